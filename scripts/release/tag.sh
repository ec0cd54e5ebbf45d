#!/usr/bin/env bash
# Makes the checkout a release, tags that as its package's version, moves the major tag there, and pushes both or neither.
# The job that runs this can write, so it uses nothing that would have to be installed.
set -euo pipefail

refuse() {
  echo "$1" >&2
  exit 1
}

version=$(node -p 'require("./package.json").version')
tag="v$version"
major="v${version%%.*}"

[ -z "$(git status --porcelain)" ] || refuse 'The checkout has changes that are not committed.'
newest=$(git ls-remote --tags --refs --sort=-version:refname origin "$major.*" | sed -n '1s|.*refs/tags/||p')
if [ -n "$newest" ] && [ "$(printf '%s\n' "$tag" "$newest" | sort -V | tail -n 1)" = "$newest" ]; then
  refuse "$newest is released, and $tag is no newer. Stamp a new version with \"npm run release\"."
fi

# Points the workflows' calls to this repository's actions, or to its workflows, at the commit that is checked out.
pin() {
  local kind=$1 path=$2
  sed -i -E "s|(uses: [^ /]+/agent-board/${path}[^ @]*)@$tag\$|\\1@$(git rev-parse HEAD)|" .github/workflows/*.yml
  git commit --quiet --all --message "Pin the $kind of $tag"
}

source=$(git rev-parse HEAD)
git switch --quiet --detach
trap 'git switch --quiet --detach "$source"' EXIT

# A release's package.json has nothing to build. With these keys npm would fetch every dev dependency for an install
# from git, and "npm install --global" would leave a dead link.
npm pkg delete workspaces scripts devDependencies
git commit --quiet --message "Release $tag" package.json

# A commit cannot name itself, so each level of calls names the commit before it, in which the level below is pinned.
pin actions action-
pin workflows .github/workflows/

git push --atomic origin "HEAD:refs/tags/$tag" "+HEAD:refs/tags/$major"
echo "Released $tag as $(git rev-parse HEAD), and moved $major to it."
