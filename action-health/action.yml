name: agent-board health
description: Checks a fleet of coding agents with no model and no write, and shows it on one page.
author: agent-board
branding:
  icon: activity
  color: green

inputs:
  token:
    description: Reads the followed repositories and their runs. It needs no write permission.
    default: ${{ github.token }}
  config:
    description: The poll's settings. Left out, `.github/agent-board/agent-board.json`.
  supervisor-config:
    description: The supervisor's settings. Left out, `.github/agent-board/supervisor.json`.
  pools:
    description: The agent pools. Left out, `.github/agent-board/pools.json` if it exists.
  usage-config:
    description: The file that says where the usage snapshot is. Without it, `pace` is not configured.
  config-source:
    description: Where those files are read. `default-branch` needs no checkout; `workspace` reads local files.
    default: default-branch
  state-dir:
    description: A folder that carries the report to the next run. Without it, the report travels as an artifact.
  fail-on:
    description: The check status that fails this step, one of `never`, `warn` and `fail`.
    default: never
  organization:
    description: Adds this organization's runner load, agent runs, pools and merge queues to the summary.
  job-limit:
    description: How many jobs the organization may run at once on GitHub's runners. Needs `organization`.
  project:
    description: A project's URL. Adds its Status counts and its P0 items that nothing works on. Needs `organization`.

outputs:
  status:
    description: The worst status of any check, one of `ok`, `warn` and `fail`.
  failing:
    description: The ids of the failing checks, as a JSON list.
  report:
    description: The path of this pass's `health.json`.
  previous-report:
    description: The path of the last pass's `health.json`. Empty if there is none.

runs:
  using: node20
  main: dist/index.js
