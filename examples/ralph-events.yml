name: Ralph events
on:
  pull_request:
    types: [unlabeled, closed]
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
      || startsWith(github.event.pull_request.head.ref, 'ralph/') && github.event.action == 'unlabeled' && (
        startsWith(github.event.label.name, 'do') && contains(github.event.label.name, 'merge')
        || startsWith(github.event.label.name, 'hold')
        || startsWith(github.event.label.name, 'wip')
        || startsWith(github.event.label.name, 'blocked')
        || startsWith(github.event.label.name, 'needs') && contains(github.event.label.name, 'discussion')
      )
      || github.event.action == 'closed'
      && !(github.event.pull_request.merged && startsWith(github.event.pull_request.head.ref, 'ralph/'))
    runs-on: ubuntu-latest
    steps:
      - run: echo The end of this run wakes Ralph.
