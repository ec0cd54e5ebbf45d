rules:
  unpinned-uses:
    config:
      policies:
        # A release cannot name its own commit, so this repository's actions and workflows go by tag.
        org/agent-board/*: ref-pin
        '*': hash-pin
