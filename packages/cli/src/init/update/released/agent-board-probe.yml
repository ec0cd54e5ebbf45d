# Keeps an outage issue open while the command fails. A round that fails meanwhile is given back.
name: agent-board probe

on:
  schedule:
    - cron: '7,37 * * * *'
  workflow_dispatch:

permissions: {}

jobs:
  probe:
    permissions: { issues: write }
    uses: org/agent-board/.github/workflows/probe.yml@v1
    with:
      command: curl --fail --max-time 30 https://broker.example.com/health
    secrets:
      PROBE_TOKEN: ${{ secrets.PROBE_TOKEN }}
