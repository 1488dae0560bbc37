import { afterEach } from "@jest/globals";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { systemClock } from "../../src/adapters/clock.js";
import { openGit } from "../../src/adapters/git/git.js";
import { Remote } from "../../src/adapters/git/remote.js";
import { fixedToken } from "../../src/adapters/github/credentials.js";
import { createPullRequests } from "../../src/adapters/github/run-ports.js";
import { connect } from "../../src/adapters/github/client.js";
import { createInbox } from "../../src/adapters/github/inbox.js";
import { HostedJournals } from "../../src/adapters/journal/hosted.js";
import { gitRefs } from "../../src/adapters/journal/refs.js";
import { resolveSettings } from "../../src/config/settings.js";
import { createTools } from "../../src/adapters/tools.js";
import { openCheckout } from "../../src/adapters/workspace/checkout.js";
import { BUG, CI_BUG, MODEL_KEY } from "../simulation/world/content.js";
import { checkOut } from "../support/checkout.js";
import { createSafePath } from "../support/safe-path.js";
import { useGitHub } from "../support/use-github.js";

const startGitHub = useGitHub();
const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ralph-contract-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The stand-in GitHub with a labelled issue, and jobs that have the ports that the action has. */
export async function realRepository({ files, ci }) {
  const workflows = ci ? [{ job: "test", command: `! grep -rqE '${BUG}|${CI_BUG}' --exclude-dir=.git .` }] : [];
  const github = await startGitHub({ files, workflows });
  const maintainer = github.as("maintainer");
  await maintainer.openIssue({ title: "Renew a.txt", labels: ["ralph"] });
  const gone = new Set();

  return {
    secret: MODEL_KEY,
    newJob: () => realJob(github, gone),

    tip: (branch) => github.tip(branch),
    file: (branch, path) => github.file(branch, path),
    comments: (number) => github.issue(number).comments.map(({ body }) => body),
    reviews: (number) => github.pull(number).reviews.map(({ body }) => body),
    isOpen: (number) => github.issue(number).state === "open",

    push: (branch, changes) => maintainer.push(branch, changes),
    comment: (login, number, body) => github.as(login).comment(number, body),
    veto: (login, number) => github.as(login).review(number, { event: "REQUEST_CHANGES", body: "No." }),
    close: (number) => maintainer.close(number),
    unlabel: () => maintainer.unlabel(1),
    ciIdle: () => github.ciIdle(),
  };
}

async function realJob(github, gone) {
  const root = temporaryFolder();
  const [workTree, privateDir] = [join(root, "work"), join(root, "private")];
  const env = { PATH: await createSafePath(join(root, "bin")), HOME: root };
  const token = github.personalToken("admin", { actions: "write" });
  await checkOut(github, { workspace: workTree, temp: root, token, credential: "none" });

  const credentials = fixedToken(token);
  const { apiUrl, graphqlUrl, url: serverUrl, owner, repo } = github;
  const quiet = () => undefined;
  const client = connect({ apiUrl, graphqlUrl, serverUrl, owner, repo }, credentials, { mask: String, warn: quiet });
  const git = await openGit({ gitDir: join(privateDir, "git"), env });
  const remote = new Remote({ git, url: github.cloneUrl, token: credentials.token });
  const workspace = await openCheckout({
    workTree,
    git,
    remote,
    privateDir,
    maxChangeSize: Infinity,
    holdsSecret: (text) => text.includes(MODEL_KEY),
  });
  const isGone = async ({ job }) => gone.has(job);
  const refs = gitRefs(git, remote, "refs/ralph");
  const journals = new HostedJournals({ refs, clock: systemClock, me: { job: root }, isGone });
  const tools = createTools({
    ...{ env, workTree, note: quiet, warn: quiet, hidden: [], readOnly: [], secrets: () => [token] },
    settings: resolveSettings([{ sandbox: "off" }], { claude: { reports: "cost" } }),
    place: "terminal",
    scratchRoot: root,
    stateDir: join(workTree, workspace.stateDir),
  });
  cleanUps.push(() => tools.close());

  return {
    ...{ workspace, journals, agents: tools.agents, shell: tools.shell },
    pullRequests: createPullRequests({
      client,
      git,
      remote,
      workspace,
      fetchHistory: async () => {},
      lockMerges: () => journals.lockMerges(),
    }),
    inbox: createInbox({ client, remote, label: "ralph", extra: [], reviewBots: [] }),
    read: (path) => (existsSync(join(workTree, path)) ? readFileSync(join(workTree, path), "utf8") : undefined),
    write(path, content) {
      if (content === null) return rmSync(join(workTree, path));
      mkdirSync(dirname(join(workTree, path)), { recursive: true });
      writeFileSync(join(workTree, path), content);
    },
    seemGone: async () => gone.add(root),
  };
}
