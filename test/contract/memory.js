import { memoryJob } from "../simulation/ports/ports.js";
import { MODEL_KEY } from "../simulation/world/content.js";
import { WRITER } from "../simulation/world/github.js";
import { Job } from "../simulation/world/job.js";
import { World } from "../simulation/world/world.js";

/** The simulation's world without its faults, behind the same handles as real.js gives. */
export async function memoryRepository({ files, script = [] }) {
  const world = new World({ seed: 1, script, files });
  const { github, objects, ci, clock } = world;
  const issue = github.openIssue({ title: "Renew a.txt", body: "" });
  github.label(issue, WRITER);
  /** Time passes only when it is told to. */
  const inTime = async (promise) => (await Promise.all([promise, clock.runOut()]))[0];

  return {
    secret: MODEL_KEY,
    async newJob() {
      const job = Object.assign(new Job(world), { target: { file: "a.txt" } });
      const { ports, journals, portsForRun } = memoryJob(job);
      const { workspace, agents, shell } = ports;
      return {
        ...ports,
        ...portsForRun({ commands: [] }),
        journals,
        agents: { call: (call) => inTime(agents.call(call)) },
        shell: { ...shell, run: (call) => inTime(shell.run(call)) },
        read: (path) => workspace.disk[path],
        write: (path, content) => (content === null ? delete workspace.disk[path] : (workspace.disk[path] = content)),
        seemGone: async () => (job.ended = true),
      };
    },

    tip: (branch) => github.branches.get(branch),
    file: async (branch, path) => objects.files(github.branches.get(branch))[path],
    comments: (number) => github.items.get(number).comments.map(({ body }) => body),
    reviews: (number) => github.items.get(number).reviews.map(({ body }) => body),
    isOpen: (number) => github.items.get(number).state === "open",

    async push(branch, changes) {
      github.push(branch, objects.edit(github.branches.get(branch) ?? github.base, changes, WRITER), WRITER);
    },
    comment: async (login, number, body) => github.comment(number, login, body),
    veto: async (login, number) => github.items.get(number).vetoes.add(login),
    close: async (number) => (github.items.get(number).state = "closed"),
    unlabel: async () => (issue.labelled = false),
    async ciIdle() {
      const open = [...github.items.values()].filter(({ head }) => head);
      const ends = open.flatMap(({ head }) => ci.all(head)).map(({ endsAt }) => endsAt);
      await inTime(clock.sleep(Math.max(...ends) - clock.now()));
    },
  };
}
