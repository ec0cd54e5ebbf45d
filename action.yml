# Generated from action-poll/action.yml by "npm run generate".
name: agent-board for coding agents
description: Merges approved, green agent pull requests, sends red ones back to an agent, and calls a person for the rest.
branding:
  icon: git-merge
  color: purple
inputs:
  operator:
    description: Whose approval and text count, as logins or `@org/team` with commas between. Required, here or in the settings file.
  agents:
    description: Logins whose pull requests get rounds and stops, such as `Copilot` or `claude[bot]`.
  apply:
    description: Takes the steps. Otherwise it is a preview, which writes nothing.
    default: 'false'
  token:
    description: Reads, and writes as the bot.
    default: ${{ github.token }}
  bot:
    description: The account that writes. Left out, the token's.
  follow:
    description: Repositories to follow, each `OWNER/REPO` or `OWNER/*`, less each `!OWNER/REPO`. Left out, this one.
  dispatch-workflow:
    description: The workflow file that runs an agent. Without it a red pull request waits.
  dispatch-repo:
    description: The repository of that workflow. Left out, this one.
  dispatch-token:
    description: Starts runs. Left out, `token`.
  mention-token:
    description: A person's token, which posts the rounds of an agent that has a `mention`.
  slack-webhook:
    description: A Slack incoming webhook, which is told once of each new stop and each new entry of the page's Needs you.
  review-workflow:
    description: The review job whose verdict counts for the bot's fork pull requests into public repositories.
  config:
    description: The settings file, which must then exist. Left out, `.github/agent-board/agent-board.json` if there is one.
  pools:
    description: The pools file. Left out, `.github/agent-board/pools.json` if there is one.
  supervisor-config:
    description: The supervisor's settings, read only under `spend`, to count its agent's runs. Left out, `.github/agent-board/supervisor.json` if there is one.
  fix-bounds:
    description: Files that say where a round may push.
  config-source:
    description: '`default-branch` reads settings through the API, so that no pull request can supply them. `workspace` reads local files.'
    default: default-branch
  state-dir:
    description: A folder that carries cursors between runs. Left out, an artifact does, where there are any.
  activity:
    description: Prints the operator's and the bot's activity, at one request a repository.
    default: 'false'
  watch:
    description: Further repositories whose activity is printed.
  project:
    description: A project board's URL, for activity and `statusReconcile`.
  snapshot:
    description: A file from `agent-board reconcile plan --save`, in place of `project`.
  max-writes:
    description: The most steps that write, in one pass.
  max-requests:
    description: The most requests in one pass.
    default: '500'
  shard:
    description: This job's share of the followed repositories, such as `2/4`.
outputs:
  report:
    description: The path of the pass's JSON report.
  merged:
    description: How many pull requests were merged or enqueued.
  started:
    description: How many agent runs and rounds were started.
  needs-human:
    description: How many pull requests were handed to a person.
  errors:
    description: How many errors the pass met.
  next-due:
    description: When the next pass is due, in RFC 3339.
runs:
  using: node20
  main: action-poll/dist/index.js
