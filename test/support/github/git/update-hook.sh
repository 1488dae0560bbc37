#!/bin/sh
# Judges one ref of a push. smart-http.js sets the variables, and puts the reason where GitHub reports it.
set -f
ref=$1
new=$3

refuse() {
  printf '%s %s\n' "$ref" "$1" >>"$REASONS_FILE"
  exit 1
}

# GitHub lets a workflow file through if a branch already has it, with the same path and content.
is_on_a_branch() {
  blob=$(git rev-parse --quiet --verify "$1:$2") || return 1
  for branch in $(git for-each-ref --format='%(objectname)' refs/heads); do
    [ "$(git rev-parse --quiet --verify "$branch:$2")" = "$blob" ] && return 0
  done
  return 1
}

case $ref in
  refs/heads/* | refs/tags/*) ;;
  *) [ "$CUSTOM_REFS" = true ] || refuse "deny updating a hidden ref" ;;
esac

for pattern in $REFUSED_BRANCHES; do
  case $ref in refs/heads/$pattern)
    echo "error: GH013: Repository rule violations found for $ref." >&2
    refuse "push declined due to repository rule violations"
    ;;
  esac
done

case $new in *[!0]*) ;; *) exit 0 ;; esac
[ "$MAY_PUSH_WORKFLOWS" = true ] && exit 0

IFS='
'
for commit in $(git rev-list "$new" --not --all); do
  for path in $(git -c core.quotePath=false diff-tree -r -c --root --name-only --no-commit-id "$commit" -- .github/workflows); do
    is_on_a_branch "$commit" "$path" ||
      refuse "refusing to allow $TOKEN_KIND to create or update workflow \`$path\` without $WORKFLOW_RIGHT"
  done
done
exit 0
