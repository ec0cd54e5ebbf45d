name: agent-board trigger
description: Decides from a health report whether the supervisor's agent is worth waking, and writes its task.
author: agent-board
branding:
  icon: bell
  color: green

inputs:
  health:
    description: The path of this pass's `health.json`, which is the health step's `report`.
    required: true
  previous-health:
    description: The health step's `previous-report`. `agent.skipUnchangedFailures` needs it.
  prompt:
    description: The operator's request in a `workflow_dispatch` run. It makes the pass a sweep.
  executor-previews:
    description: Set it while the executor has no `apply`. A nudge that will not be made then keeps no agent asleep.
    default: 'false'
  token:
    description: Reads the supervisor's runs and issues. It needs no write permission.
    default: ${{ github.token }}
  usage-config:
    description: The file that says where the usage snapshot is. Give it if the executor has it, so that both see the same dashboard.
  config:
    description: The poll's settings. Left out, `.github/agent-board/agent-board.json`.
  supervisor-config:
    description: The supervisor's settings. Left out, `.github/agent-board/supervisor.json`.
  pools:
    description: The agent pools. Left out, `.github/agent-board/pools.json` if it exists.
  config-source:
    description: Where those files are read. `default-branch` needs no checkout; `workspace` reads local files.
    default: default-branch
  state-dir:
    description: A folder that carries the last sweep's time to the next run. Without it, the time travels as an artifact.

outputs:
  act:
    description: '`true` if the agent should run.'
  reason:
    description: Why, or why not, in one line.
  daily:
    description: '`true` if a sweep is due or the operator asked.'
  skip:
    description: '`true` if `agent.skipUnchangedFailures` is on and no check fails that did not fail before.'
  execute:
    description: '`true` if the executor has work even with no agent: a nudge, its verification, or the dashboard.'
  task:
    description: The agent's task. This output and those below are set only when `act` is `true`.
  task-file:
    description: The path of a file that holds the task.
  repo:
    description: The repository of the requests issue.
  item:
    description: The number of the requests issue.
  pool:
    description: The name of the agent's pool, `agent.pool`.
  agent:
    description: The pool's `agent`.
  model:
    description: The pool's `model`.
  command:
    description: The pool's `command`.
  install:
    description: The pool's `install`.
  args:
    description: The pool's `args`, as shell words.
  budget:
    description: The pool's `budget`, as it is written.
  budget-usd:
    description: The pool's `budgetUsd`.
  prices:
    description: The pool's `prices`, as JSON.

runs:
  using: node20
  main: dist/index.js
