name: agent-board deliver
description: Delivers an agent's work as a push, a pull request or a comment, and runs nothing that the agent wrote.
author: agent-board
branding:
  icon: upload-cloud
  color: purple

inputs:
  kind:
    description: '`fix`, `implement`, `triage`, `research`, `plan` or `review`.'
    required: true
  repo:
    description: The repository of the run's item, as `OWNER/NAME`.
    required: true
  item:
    description: The number of the pull request or issue.
    required: true
  head:
    description: The `head` output of the compose job. Required for `fix`, `implement` and `review`.
  result-dir:
    description: The folder that holds the goal runner's result.
    required: true
  artifact-id:
    description: The id of the artifact that it came from. A comment on undelivered work links to it, or else to the run's artifacts.
  token:
    description: The bot's token. It needs write access to contents, issues and pull requests.
    default: ${{ github.token }}
  apply:
    description: Without it, the result is checked and nothing is written.
    default: 'false'
  operator:
    description: As for the poll. Needed where the settings do not name one.
  bot:
    description: As for the poll. The token is checked against it.
  follow:
    description: As for the poll. Left out here and in the settings, this repository.
  config:
    description: The poll's settings. Left out, `.github/agent-board/agent-board.json` if it exists.
  supervisor-config:
    description: Where `implementBranchPrefix` is read. Left out, `.github/agent-board/supervisor.json` if it exists.
  pools:
    description: The agent pools. Left out, `.github/agent-board/pools.json` if it exists.
  fix-bounds:
    description: Files that say where commits may go, and how large they may be.
  config-source:
    description: Where those files are read. `default-branch` needs no checkout; `workspace` reads local files.
    default: default-branch

outputs:
  outcome:
    description: '`pushed`, `opened`, `answered`, `unchanged`, `already-delivered`, `previewed` or `refused`.'
  url:
    description: The pull request that took the work, or else the run's comment.
  rule:
    description: The rule that refused it, such as `head-moved`.

runs:
  using: node20
  main: dist/index.js
