name: CI
on:
  push: { branches: [main] }
  pull_request:
permissions:
  contents: read
jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with: { persist-credentials: false }
      - uses: actions/setup-node@6044e13b5dc448c55e2357c09f80417699197238 # v6.2.0
        with:
          node-version: ${{ matrix.node }}
      - name: Allow user namespaces, which bubblewrap and the offline tests need
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Offer the runner's conda, which fetches act, actionlint and zizmor
        run: echo "CONDA_EXE=$CONDA/bin/conda" >> "$GITHUB_ENV"
      - run: .ci/run
