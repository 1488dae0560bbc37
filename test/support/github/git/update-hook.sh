#!/bin/sh
# Judges one ref of a push. smart-http.js sets the variables, and puts the reason where GitHub reports it.
set -f
ref=$1
new=$3

refuse() {
  printf '%s %s\n' "$ref" "$1" >>"$REASONS_FILE"
  exit 1
}

violate() {
  echo "error: GH013: Repository rule violations found for $ref." >&2
  printf '%s\n' "$@" >&2
  refuse "push declined due to repository rule violations"
}

# Every new commit is judged, so a later one that takes the fault out does not help.
judge() {
  if [ -n "$SECRET" ] && found=$(git grep -n -E "$SECRET" "$1"); then
    violate "- GITHUB PUSH PROTECTION" "  - Push cannot contain secrets" "    path: $(echo "$found" | cut -d: -f2,3)"
  fi
  if [ -n "$MAX_FILE_BYTES" ]; then
    found=$(git ls-tree -r -l "$1" | awk -v most="$MAX_FILE_BYTES" '$4 > most { print $5 }')
    if [ -n "$found" ]; then
      echo "error: GH001: Large files detected: $found" >&2
      refuse "pre-receive hook declined"
    fi
  fi
  if [ -n "$RESTRICTED_PATHS" ] && found=$(git diff-tree -r -c --root --name-only --no-commit-id "$1" | grep -E "$RESTRICTED_PATHS"); then
    violate "- File path is restricted" "  $found"
  fi
  if [ -n "$MESSAGE_PATTERN" ] && ! git log -1 --format=%s "$1" | grep -q -E "$MESSAGE_PATTERN"; then
    violate "- Commit message must match a given regex pattern: $MESSAGE_PATTERN"
  fi
  if [ "$SIGNATURES" = true ] && ! git cat-file commit "$1" | grep -q '^gpgsig '; then
    violate "- Commits must have verified signatures."
  fi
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
  case $ref in refs/heads/$pattern) violate ;; esac
done

case $new in *[!0]*) ;; *) exit 0 ;; esac

for branch in $QUEUED_BRANCHES; do
  [ "$ref" = "refs/heads/$branch" ] || continue
  echo "error: GH006: Branches that are queued for merging cannot be updated." >&2
  refuse "protected branch hook declined"
done

case $ref in refs/heads/*)
  [ -z "$FAULT" ] || refuse "$FAULT"
  if [ -n "$SECRET$MAX_FILE_BYTES$RESTRICTED_PATHS$MESSAGE_PATTERN" ] || [ "$SIGNATURES" = true ]; then
    for commit in $(git rev-list "$new" --not --branches); do judge "$commit"; done
  fi
  ;;
*)
  if [ "$ON_ALL_REFS" = true ]; then
    for commit in $(git rev-list "$new" --not --all); do judge "$commit"; done
  fi
  ;;
esac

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
