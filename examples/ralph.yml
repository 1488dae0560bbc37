name: Ralph
on: # zizmor: ignore[dangerous-triggers] workflow_run only wakes a run that a writer started
  issues:
    types: [labeled, unlabeled, closed]
  issue_comment:
    types: [created]
  workflow_run:
    types: [completed]
    workflows: # your CI's name, and the workflow that hears pull requests
      - CI
      - Ralph events
  schedule:
    - cron: 17 3 * * *
  workflow_dispatch:
jobs:
  ralph: # zizmor: ignore[secrets-outside-env] free private repositories have no environments
    if: |-
      !github.event.issue && !github.event.workflow_run
      || github.event.action == 'labeled' && github.event.label.name == 'ralph'
      || github.event.action == 'unlabeled' && (
        startsWith(github.event.label.name, 'do') && contains(github.event.label.name, 'merge')
        || startsWith(github.event.label.name, 'hold')
        || startsWith(github.event.label.name, 'wip')
        || startsWith(github.event.label.name, 'blocked')
        || startsWith(github.event.label.name, 'needs') && contains(github.event.label.name, 'discussion')
      )
      || github.event.action == 'closed'
      || startsWith(github.event.comment.body, '/ralph')
      || github.event.workflow_run.name == 'Ralph events' && github.event.workflow_run.conclusion != 'skipped'
      || github.event.workflow_run.name != 'Ralph events' && (
        startsWith(github.event.workflow_run.head_branch, 'ralph/')
        || startsWith(github.event.workflow_run.head_branch, 'gh-readonly-queue/')
        || github.event.workflow_run.pull_requests[0] && github.event.workflow_run.head_commit.author.name == 'github-actions[bot]'
      )
      || github.event.workflow_run.event == 'push'
      && (github.event.workflow_run.conclusion == 'failure' || github.event.workflow_run.conclusion == 'timed_out')
      && github.event.workflow_run.head_branch == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: write
      issues: write
      pull-requests: write
      actions: write
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: your-org/ralph@v1 # zizmor: ignore[unpinned-uses] your own copy of this repository
        with:
          github-token: ${{ secrets.RALPH_TOKEN || github.token }}
          setup: npm ci
          gates: npm test
          max-cost: 10
          split: ask
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
