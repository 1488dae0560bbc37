import { createBaseCi } from "../../../src/adapters/github/base-ci.js";
import { createInbox } from "../../../src/adapters/github/inbox.js";
import { hasEnded } from "../../../src/adapters/github/backlog.js";
import { createJobPorts } from "../../../src/adapters/github/job-ports.js";
import { HostedJournals } from "../../../src/adapters/journal/hosted.js";
import { settingsByLabel } from "../../../src/job/profiles.js";
import { MODEL_KEY, TOKEN } from "../world/content.js";
import { BASE, LABEL } from "../world/github.js";
import { Clone } from "./clone.js";
import { explain, memoryPullRequests } from "./pull-requests.js";
import { memoryClient } from "./client.js";
import { memoryRefs } from "./refs.js";
import { memoryAgents, memoryShell } from "./tools.js";
import { MemoryWorkspace } from "./workspace.js";

const mask = (text) => text.replaceAll(TOKEN, "***").replaceAll(MODEL_KEY, "***");

/** What `openJob` gives on a fresh runner, with the world beneath it. */
export function memoryJob(job, labelEvent) {
  const { world } = job;
  const { github, clock, settings } = world;
  const log = (text) => world.tell("published", { where: "the log", text });
  const warn = (line) => {
    log(line);
    job.say(`warning: ${line}`);
  };
  const clone = new Clone(world.objects);
  const client = memoryClient(job, { mask, warn: (line) => warn(mask(line)) });
  const workspace = new MemoryWorkspace(clone);
  const remote = { tips: async ([ref]) => new Map([[ref, await branches.tip(ref.replace("refs/heads/", ""))]]) };
  const labeller = { client, label: LABEL, event: labelEvent };
  const journals = new HostedJournals({
    refs: memoryRefs(job, clone),
    clock: job.clock,
    me: { runId: job.id },
    isGone: (holder) => hasEnded(client, holder),
  });
  client.withNoticeLock = (post) => journals.withNoticeLock(post);
  const branches = {
    defaultBranch: async () => BASE,
    fetch: (branch) => job.read("fetch", () => clone.add(github.branches.get(branch))),
    tip: (branch) => job.read("list refs", () => github.branches.get(branch)),
  };
  const onStep = (decision) => job.dead || world.tell("deciding", { job, ...decision });

  const jobPorts = createJobPorts(labeller, { workspace, remote });
  const resolve = (profile) => ({ ...(world.profiles?.[profile] ?? settings), onStep });
  return {
    ...jobPorts,
    baseCi: { ...createBaseCi(client), explain: (checks) => explain(job, checks) },
    journals,
    branches,
    workspace,
    portsForRun: ({ commands, ...forRun }) => ({
      inbox: createInbox({ ...labeller, remote, extra: commands, reviewBots: settings?.reviewBots ?? [] }),
      pullRequests: memoryPullRequests({ job, client, clone, workspace, journals, fetch: branches.fetch, ...forRun }),
    }),
    settings,
    settingsKey: JSON.stringify([settings, world.profiles, world.fullLooks]),
    settingsFor: settingsByLabel(jobPorts.issues, { resolve, labelsPickProfiles: true }),
    signal: job.cancellation.signal,
    startedAt: clock.now(),
    parks: true,
    calls: [],
    ports: {
      workspace,
      mask,
      maskKnown: mask,
      agents: memoryAgents(job, workspace),
      shell: memoryShell(job, workspace),
      clock,
      observer: {
        event({ type, outcome, reason, effect, why }) {
          world.recorded++;
          world.count(`event ${type}`);
          if (reason) world.count(`reason ${reason.code}`);
          if (type === "ended" && reason.code === "error")
            world.tell("erred", { message: reason.detail ?? reason.why });
          if (world.trace) job.say(["  recorded:", type, outcome, reason?.code, effect, why].filter(Boolean).join(" "));
        },
        activity: log,
        note: log,
        warn,
      },
    },
  };
}
