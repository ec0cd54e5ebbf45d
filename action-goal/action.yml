name: agent-board goal
description: Keeps one coding agent at its goal until gates prove the work done, within a budget and a deadline.
branding:
  icon: target
  color: purple

inputs:
  goal:
    description: The goal file, from the workspace or the working directory. Give one of `goal`, `task` and `advisors`.
  task:
    description: The goal as text.
  advisors:
    description: Up to three goal files, run at once, each in its own git worktree and branch.
  agent:
    description: '`claude`, `codex`, `acp` or `command`. Left out, it is `command` if one is given, and else `claude`.'
  command:
    description: Run by `sh` in the working directory. It starts an `acp` agent, or any other with the prompt on standard input.
  model:
    description: The model, as the agent names it.
  permission-mode:
    description: The agent's permission mode. Left out, `acceptEdits`, or `bypassPermissions` for a workflow, advisors or `acp`.
  args:
    description: More arguments for the agent's program, split and quoted as in a shell. Nothing is expanded.
  mode:
    description: "`goal`, or `workflow` to host the script that `goal` names with Claude Code's Workflow tool."
    default: goal
  working-directory:
    description: Where the agent works and `.supervisor/` is kept. It need not be a git repository.
    default: .
  gates:
    description: Shell commands, one a line, that must all pass before the work counts as done.
  max-restarts:
    description: How many restarts are allowed within `window`. The first launch is not one.
    default: '10'
  window:
    description: The span that `max-restarts` counts over, in seconds.
    default: '3600'
  backoff:
    description: Seconds before a restart. It doubles with each short turn in a row, up to 300.
    default: '5'
  stall:
    description: Seconds with no activity after which an agent or a gate is ended. 0 is never.
    default: '3600'
  budget-usd:
    description: Pauses when this job's turns have together cost this much.
  prices:
    description: 'Dollars a million tokens, for Codex and `acp` agents that report only tokens: `{"input": 1.25, "cachedInput": 0.125, "output": 10}`.'
  deadline-minutes:
    description: Pauses after this long. Keep it a few minutes under the job's timeout.
  context-window:
    description: The model's context in tokens, where the agent's own figure or the runner's guess is wrong.
  fresh:
    description: Discards the session, the sentinels and the counts. The checkpoint and the commits stay.
    default: 'false'
  trusted-ref:
    description: A commit or branch whose agent settings, hooks, MCP servers and instructions take effect in place of the checkout's.
  state-key:
    description: Carries the state and unfinished commits to the next job with this key. Without it nothing is carried.
  carry-transcripts:
    description: Carries the session's transcript too, so that the next job resumes it. It holds all that the agent read.
    default: 'false'
  state-dir:
    description: A folder that outlives the job, to carry the state in. Without it the state travels as an artifact.
  token:
    description: 'Reads the artifact of `state-key`, for which it needs `actions: read`. The agent is not given it.'
    default: ${{ github.token }}
  slack-webhook:
    description: A Slack incoming webhook for escalations.

outputs:
  outcome:
    description: '`done`, `paused`, `blocked` or `gave-up`. With advisors, the worst of theirs.'
  reason:
    description: Why it stopped, in one line. It may quote the agent.
  restarts:
    description: How many restarts there were.
  cost-usd:
    description: What the agent cost in this job. `result.json` says whether the figure is partial.
  result-dir:
    description: The folder with `result.json`, `result.md` and, if there are changes, `changes.bundle`.
  result-file:
    description: The path of `result.md`, the agent's answer.

runs:
  using: node20
  main: dist/index.js
