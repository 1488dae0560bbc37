import picomatch from "picomatch";
import { type Fields, fields, isFields, parsed, text, texts } from "./fields.js";
import type { Project } from "./project.js";

/** What matters here of a workflow that the repository already has. */
export interface Workflow {
  path: string;
  /** As `workflow_run` knows it. */
  name: string;
  unreadable: boolean;
  /** Whether it runs on the pull requests or the branches that Ralph makes. */
  isCi: boolean;
  /** Whether it leaves out drafts and does not run again when one is marked ready. */
  missesReady: boolean;
  /** Its triggers, each with its filters. */
  on: Fields;
  /** Present if it runs Ralph. */
  ralph?: { uses: string; inputs: Record<string, string>; permissions: unknown; wokenBy: string[] };
}

export async function readWorkflows(project: Project): Promise<Workflow[]> {
  const folder = await (await project.folder(".github")).folder("workflows");
  const names = folder.names.filter((name) => /\.ya?ml$/.test(name));
  return Promise.all(names.map(async (name) => describe(`.github/workflows/${name}`, parsed(await folder.read(name)))));
}

/** `workflow_run` reads each name as a pattern, in which these characters have a meaning. */
export function asPattern(name: string): string {
  return name.replace(/[\\*?+![\]]/g, "\\$&");
}

function describe(path: string, workflow: Fields): Workflow {
  const on = isFields(workflow.on) ? workflow.on : Object.fromEntries(texts(workflow.on).map((name) => [name, {}]));
  const jobs = Object.values(fields(workflow.jobs)).map(fields);
  const [ralph] = jobs.flatMap((job) =>
    [job.steps]
      .flat()
      .map(fields)
      .filter(runsRalph)
      .map((step) => ({
        uses: text(step.uses),
        inputs: Object.fromEntries(Object.entries(fields(step.with)).map(([key, value]) => [key, text(value)])),
        permissions: job.permissions ?? workflow.permissions,
        wokenBy: texts(fields(on.workflow_run).workflows),
      })),
  );
  const types = "pull_request" in on ? texts(fields(on.pull_request).types ?? "synchronize") : [];
  const onPulls = types.some((type) => ["opened", "synchronize", "ready_for_review"].includes(type));
  const skipsDrafts = jobs.some((job) => /pull_request\.draft\b/.test(text(job.if)));
  return {
    path,
    ralph,
    on,
    name: text(workflow.name).trim() || path,
    unreadable: jobs.length === 0,
    isCi: !ralph && (onPulls || ("push" in on && coversRalphsBranches(fields(on.push)))),
    missesReady: onPulls && skipsDrafts && !types.includes("ready_for_review"),
  };
}

function runsRalph(step: Fields): boolean {
  const inputs = fields(step.with);
  const hasToken = text(inputs["github-token"]).includes("RALPH_TOKEN");
  return /^[^/]+\/[^/@]*ralph[^/@]*@/i.test(text(step.uses)) || hasToken || "gates" in inputs || "worker" in inputs;
}

function coversRalphsBranches(push: Fields): boolean {
  const matches = (glob: string): boolean => glob !== "" && picomatch.isMatch("ralph/issue-1", glob);
  if (push.branches) {
    const last = texts(push.branches).findLast((glob) => matches(glob.replace(/^!/, "")));
    return last !== undefined && !last.startsWith("!");
  }
  if (push["branches-ignore"]) return !texts(push["branches-ignore"]).some(matches);
  return !push.tags && !push["tags-ignore"];
}
