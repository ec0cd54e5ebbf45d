#!/usr/bin/env bash
# Tags the checkout as its package's version, moves the major tag there, and pushes both or neither.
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

# The tags go on a commit of their own, whose package.json has nothing to build. With these keys npm would fetch every
# dev dependency for an install from git, and "npm install --global" would leave a dead link.
git switch --quiet --detach
npm pkg delete workspaces scripts devDependencies
git commit --quiet --message "Release $tag" package.json
git push --atomic origin "HEAD:refs/tags/$tag" "+HEAD:refs/tags/$major"
git switch --quiet --detach HEAD^
echo "Released $tag, and moved $major to it."
