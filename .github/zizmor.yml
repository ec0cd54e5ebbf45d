rules:
  unpinned-uses:
    config:
      policies:
        # The templates follow a tag. So do the workflows' calls to their siblings, until a release pins them.
        org/agent-board/*: ref-pin
        '*': hash-pin
