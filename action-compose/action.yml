name: agent-board compose
description: Puts together the text that an agent starts with, from pinned and trusted parts and within size bounds.
author: agent-board
branding:
  icon: file-text
  color: green

inputs:
  task:
    description: The trigger's task, or a dispatched run's.
  task-file:
    description: In place of `task`, the path of a file that holds it.
  prompt:
    description: The operator's request in a dispatched supervisor run, or a session's opening prompt.
  pool:
    description: The pool whose settings are given as outputs. Left out, the pool of a dispatched run's kind, and else `agent.pool`.
  session:
    description: The path of a session file. With it, an operator session is composed.
  rules:
    description: The path of the session's rules. Required with `session`.
  idle-minutes:
    description: From 1 to 60, in place of the session file's `idleMinutes`.
  kind:
    description: '`fix`, `implement`, `triage`, `research`, `plan` or `review`. With it, a dispatched run is composed.'
  repo:
    description: The repository of that run's item, as `OWNER/NAME`.
  item:
    description: The number of that pull request or issue.
  operator:
    description: For a dispatched run, as for the poll. Needed where the settings do not name one.
  bot:
    description: For a dispatched run, the account whose round markers count, where the settings do not name one.
  follow:
    description: For a dispatched run, as for the poll. Left out here and in the settings, this repository.
  fix-bounds:
    description: Files that say where a dispatched run's commits may go.
  token:
    description: Reads the settings, the profile's repository and a run's item. It needs no write permission.
    default: ${{ github.token }}
  config:
    description: The poll's settings. Left out, `.github/agent-board/agent-board.json`.
  supervisor-config:
    description: The supervisor's settings. Left out, `.github/agent-board/supervisor.json`.
  pools:
    description: The agent pools. Left out, `.github/agent-board/pools.json` if it exists.
  config-source:
    description: Where those files are read. `default-branch` needs no checkout; `workspace` reads local files.
    default: default-branch

outputs:
  task:
    description: The whole text for the agent.
  task-file:
    description: The path of a file that holds it.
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
  checked-attempt:
    description: Under `spend`, this attempt of the run. A re-run of the agent's job alone must start no agent.
  repo:
    description: The repository of a session's issue.
  item:
    description: The number of a session's issue.
  idle:
    description: A session's idle minutes.
  head:
    description: The commit that a dispatched run is about. Deliver takes it as its lease.
  checkout:
    description: The commit to check out. It is `head`, but for a review the tip of the base.
  head-repo:
    description: The repository to check it out from.
  branch:
    description: The branch that the run's commits go to. For a review its base, and for any other run that only answers, the default branch.
  base:
    description: The branch that they are bound for.
  trusted-ref:
    description: The branch whose agent settings may take effect. It is `base`, or the default branch if that is another pull request's head.
  author-name:
    description: For a run that commits, the bot's login.
  author-email:
    description: The bot's noreply address.

runs:
  using: node20
  main: dist/index.js
