# Works through the backlog at night, four issues at a time. Their merges still land one by one.
# It stands alone, or beside ralph.yml: a run that one job holds is skipped by any other.
name: Ralph backlog
on:
  schedule: [{ cron: "17 1 * * *" }]
  workflow_dispatch:
permissions: {}
jobs:
  list:
    runs-on: ubuntu-latest
    permissions: { contents: read, issues: read, pull-requests: read }
    outputs:
      issues: ${{ steps.due.outputs.issues }}
    steps:
      - id: due
        uses: your-org/ralph@v1 # zizmor: ignore[unpinned-uses] your own copy of this repository
        with:
          mode: list
          max-issues: 20

  ralph: # zizmor: ignore[secrets-outside-env] free private repositories have no environments
    needs: list
    if: needs.list.outputs.issues != '[]' # An empty matrix is an error.
    strategy:
      fail-fast: false
      max-parallel: 4
      matrix:
        issue: ${{ fromJSON(needs.list.outputs.issues) }}
    runs-on: ubuntu-latest
    permissions: { contents: write, issues: write, pull-requests: write, actions: write, checks: read, statuses: read }
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with: { persist-credentials: false }
      - uses: your-org/ralph@v1 # zizmor: ignore[unpinned-uses] your own copy of this repository
        with:
          github-token: ${{ secrets.RALPH_TOKEN || github.token }}
          issue: ${{ matrix.issue }}
          setup: npm ci
          gates: npm test
          max-cost: 10
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
