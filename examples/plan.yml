# Each night, a pull request for each open story of a plan on the base branch. Each one ticks its own story.
# After a story that did not merge, run the workflow by hand to go on.
name: Ralph plan
on:
  schedule: [{ cron: "17 3 * * *" }]
  workflow_dispatch:
jobs:
  ralph: # zizmor: ignore[secrets-outside-env] free private repositories have no environments
    runs-on: ubuntu-latest
    permissions: { contents: write, issues: write, pull-requests: write, actions: write, checks: read, statuses: read }
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with: { persist-credentials: false }
      - uses: your-org/ralph@v1 # zizmor: ignore[unpinned-uses] your own copy of this repository
        with:
          # With the job's token, each pull request's CI waits for a person's approval.
          github-token: ${{ secrets.RALPH_TOKEN || github.token }}
          plan: prd.json
          max-prs: 5
          max-total-cost: 20
          setup: npm ci
          gates: npm test
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
