name: agent-board execute
description: Applies the supervisor agent's requests under daily caps, or refuses them all, and logs which.
author: agent-board
branding:
  icon: check-square
  color: green

inputs:
  result-url:
    description: The URL of the agent's comment on the requests issue.
  result-file:
    description: In place of `result-url`, a file that holds the agent's answer. The agent then needs no write token.
  health:
    description: The path of this pass's `health.json`. With it, nudges are made and verified, and the dashboard is updated.
  apply:
    description: Writes to GitHub. Otherwise every request is checked and nothing is written, not even the log.
    default: 'false'
  token:
    description: The bot's token. To apply, it must act as the `bot` of the settings.
    default: ${{ github.token }}
  dispatch-token:
    description: Starts runs. Left out, `token`.
  config:
    description: The poll's settings. Left out, `.github/agent-board/agent-board.json`.
  supervisor-config:
    description: The supervisor's settings. Left out, `.github/agent-board/supervisor.json`.
  pools:
    description: The agent pools. Left out, `.github/agent-board/pools.json` if it exists.
  usage-config:
    description: The file that says where the holds snapshot is. With it, a status update has a Needs human line.
  config-source:
    description: Where those files are read. `default-branch` needs no checkout; `workspace` reads local files.
    default: default-branch

outputs:
  outcome:
    description: One of `none`, `previewed`, `refused`, `done` and `failed`. The step fails on `refused` and `failed`.
  report:
    description: The path of a JSON report of each batch and request.
  log-url:
    description: The entry on the log issue. Empty if none was written.

runs:
  using: node20
  main: dist/index.js
