name: Ralph Issue to Merge
description: Turns a labelled issue into a merged pull request, with a worker agent, your checks and an independent reviewer.
branding:
  icon: refresh-cw
  color: yellow

inputs:
  github-token:
    description: The job's token or a personal access token. With the job's token a person must approve each CI run.
    default: ${{ github.token }}
  job-token:
    description: Reads CI where the other token is refused, as a fine-grained personal token is for checks.
    default: ${{ github.token }}
  app-id:
    description: A GitHub App to act as, in place of github-token. Ralph renews its tokens.
  private-key:
    description: The App's private key, as a PEM file's content.
  signing-key:
    description: An SSH private key, without a passphrase, that signs Ralph's commits. It must be a signing key of github-token's owner.
  # generated: inputs, from src/config/table.ts by `npm run settings`
  worker:
    description: Agents that do the work; several rotate by iteration. One a line. By default claude:sonnet.
  reviewer:
    description: Agents that judge the work; several rotate by iteration. One a line. By default claude:opus.
  gates:
    description: Shell commands that must pass before a review. One a line.
  setup:
    description: A shell command that prepares a fresh tree.
  max-iterations:
    description: The most iterations of one run. By default 10.
  max-cost:
    description: The most that one run spends, in US dollars. Behind the gateway, one request can pass it.
  max-duration:
    description: The most time that one run spends in its phases.
  max-calls-per-hour:
    description: The most agent calls in any hour; 0 for no limit. By default 100.
  prices:
    description: AGENT INPUT OUTPUT [CACHED], in dollars a million tokens, in place of the price list. One a line.
  min-score:
    description: The lowest score, out of 100, with which a SHIP counts.
  approvals:
    description: How many different reviewers must SHIP the same tree. By default 1.
  cross-examine:
    description: Run the new tests on the old code, and the old tests on the new. By default true.
  agent-args:
    description: "AGENT ARGUMENTS: extra arguments for an agent's command line. One a line."
  worker-rules:
    description: Text added to the worker's prompt, beside the base's .ralph/worker.md.
  reviewer-rules:
    description: Text added to the reviewer's prompt, beside the base's .ralph/reviewer.md.
  work-timeout:
    description: How long one worker may run. By default 30m.
  review-timeout:
    description: How long one reviewer may run. By default 15m.
  gate-timeout:
    description: How long one gate, or setup, may run. By default 15m.
  sandbox:
    description: required, auto (warns without one) or off. By default required.
  gateway:
    description: auto keeps API keys from agents and makes max-cost hard; off hands agents their keys. By default auto.
  network:
    description: "open, or closed: agents, gates and setup reach only models, package registries and allowed-hosts. By default open."
  allowed-hosts:
    description: Further hosts for a closed network, such as example.com, *.example.com or localhost:5432. One a line.
  writable-paths:
    description: Further paths that agents and gates may write in the sandbox. Toolchains need none. One a line.
  agent-env:
    description: Names or globs of secret-looking variables that agents may see. One a line.
  gate-env:
    description: Names or globs of secret-looking variables that gates and setup may see. One a line.
  label:
    description: The label that starts a run. By default ralph.
  base-branch:
    description: The branch to merge into; by default the repository's default branch.
  merge:
    description: squash, merge, rebase, or none to stop at ready. By default squash.
  on-broken-base:
    description: "When CI on the base fails after Ralph's merge: report it, also revert it and try once more, or off. By default report."
  split:
    description: "Whether a worker may split a large issue into sub-issues: ask (once a writer approves), auto or off. By default off."
  ci-wait:
    description: How long this job waits for CI before it parks the run. By default 30m.
  ci-settle:
    description: No merge until this long after the last push and after marking ready. By default 30s.
  require-ci:
    description: "When no check has succeeded: true leaves the merge to a person, false merges. By default true."
  protected-paths:
    description: Globs, added to the default, whose change a person must merge. One a line.
  hold-labels:
    description: Labels that hold a run until a writer takes them off, or none. One a line. By default do-not-merge, hold, wip, blocked, needs-discussion.
  hold-on-comments:
    description: A writer's comment holds the merge until an approval or /ralph resume, instead of going to the reviewer. By default false.
  review-bots:
    description: Bots whose unresolved review comments go to the reviewer, as claims to check. One a line.
  max-change-size:
    description: A change that adds more than this is not pushed, and the worker is told which files. By default 25MB.
  sign-off:
    description: Add a Signed-off-by line to Ralph's commits, for a DCO check. By default false.
  job-time:
    description: Park rather than start a phase that cannot end within this time. By default 5h30m.
  journal-refs:
    description: "Where journals are pushed: a ref prefix or a branch prefix. By default refs/ralph."
  issue:
    description: Work on this issue alone.
  max-issues:
    description: How many issues a sweep starts. By default 5.
  max-total-cost:
    description: Start no further issue, story or step after spending this, in US dollars. A split issue counts across jobs.
  max-total-duration:
    description: Start no further issue, story or step after running this long.
  mode:
    description: run, or list to output the backlog of issues for a job matrix and do nothing else. By default run.
  task:
    description: A standing task, done as one small pull request after another.
  task-file:
    description: A file on the base branch that holds the standing task.
  plan:
    description: A plan file on the base branch; each story becomes a pull request.
  max-prs:
    description: How many pull requests one job makes for a standing task or a plan. By default 5.
  # end generated

outputs:
  outcome:
    description: merged, shipped, waiting, stopped, skipped, blocked, stuck, exhausted or failed. After several runs, the one that comes last here; skipped only if all were.
  pull-request:
    description: The number of the pull request; after several runs, the last one.
  iterations:
    description: How many iterations the runs have had.
  cost-usd:
    description: What the runs are known to have cost, in US dollars. Empty when nothing is known.
  runs:
    description: A JSON array with one object for each run.
  issues:
    description: With mode list, the due issues as a JSON array of numbers.

runs:
  using: node24
  main: dist/action.js
