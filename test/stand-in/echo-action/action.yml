name: Echo
description: Reports what the runner gave it.
inputs:
  github-token:
    description: A token.
    default: ${{ github.token }}
  wait-for-signal:
    description: Whether to stay alive until it is signalled.
    default: false
runs:
  using: node24
  main: main.js
