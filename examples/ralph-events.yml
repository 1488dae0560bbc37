name: Ralph events
on:
  pull_request_review:
    types: [submitted, dismissed]
  pull_request_review_comment:
    types: [created]
permissions: {}
jobs:
  ralph-events:
    if: |-
      startsWith(github.event.review.body, '/ralph')
      || startsWith(github.event.comment.body, '/ralph')
      || github.event.review && startsWith(github.event.pull_request.head.ref, 'ralph/')
      && github.event.sender.type != 'Bot' && !contains(github.event.review.body, '<!-- ralph:review-')
    runs-on: ubuntu-latest
    steps:
      - run: echo The end of this run wakes Ralph.
