const COMMANDS = `| Command | What it does |
|---|---|
| \`/ralph revise [what]\` | Starts another round with your words first. Without words, takes the unresolved review threads. |
| \`/ralph stop\` | Ends the phase in flight and stops. The work so far is kept. |
| \`/ralph resume [answer]\` | Goes on after any ending, with a new budget, or approves a plan. Add words to answer a question. |
| \`/ralph plan [guidance]\` | On an issue: asks for a plan that splits it into stories, or for a better one. |
| \`/ralph ask QUESTION\` | Has the reviewer read the code and answer. It changes nothing. |
| \`/ralph review [what to look at]\` | On a person's pull request: runs the gates and posts one verdict. It pushes nothing. |
| \`/ralph help\` | Shows this list. |

A command is the first line of a new comment, review or reply by someone with write access. Edited ones are ignored. On Ralph's own pull request, requesting changes starts a round too.`;

/** What Ralph answers to a command that it does not simply obey. */
export const replies = {
  help: `Ralph takes these commands:\n\n${COMMANDS}`,
  unknown: `That is not a command that Ralph knows. It takes these:\n\n${COMMANDS}`,
  notRunning: "Ralph is not working on this, so there is nothing to stop.",
  notRestarting:
    "Ralph is not working on this, so there is nothing to stop now. A request for changes will not start it again: `/ralph resume` does.",
  notReverting: "Ralph is not working on this, so there is nothing to stop now. It will not revert this merge.",
  noRun: (label: string): string =>
    `Ralph has no run here. To start one, add the \`${label}\` label to an issue, or comment \`/ralph revise\` and what to change on a pull request.`,
  merged:
    "The pull request is already merged, so Ralph cannot change it. Open a new issue for the change and label it, or reopen the old one and label it again.",
  closed:
    "The pull request is closed, so Ralph will not change it. Reopen it and give the command again, or label the issue again to start afresh.",
  issueClosed: "The issue is closed, so Ralph will not work on it. Reopen it and give the command again.",
  fork: "This pull request comes from a fork, which Ralph cannot push to, and its code must not run with this repository's keys. Push the branch to this repository, open a pull request from it, and give the command there.",
  sharedBranch:
    "This pull request comes from a branch that Ralph merges into, and Ralph never pushes unreviewed work there. Make a branch from it, open a pull request from that, and give the command there.",
  onlyReverts:
    "Ralph's pull request only undoes a merge, and no agent works on it, so Ralph has stopped. To have it merged as it is, comment `/ralph resume`. To keep that change, close it.",
  planWhat: "`/ralph plan` is for an issue, and a story is not split again. To change this one, use `/ralph revise`.",
  alreadySplit:
    "This issue is already split. To change a story that has not started, edit it; to drop one, close it; to add one, attach a sub-issue and label this issue again.",
  askWhat: "Say what you want to know: `/ralph ask` and then your question.",
  editedSince:
    "Someone without write access has edited the issue since you asked. Read it as it is now, and ask again.",
  reviewWhat: "`/ralph review` is for an open pull request. To have the code looked at from here, use `/ralph ask`.",
  reviewsItsOwn:
    "Ralph reviews its own pull requests as it works on them. To have something looked at again, use `/ralph ask`; to have it changed, `/ralph revise`.",
  reviseWhat:
    "There is no unresolved review thread from someone with write access that Ralph has not taken up. Say what to change: `/ralph revise` and then your words.",
} as const;
