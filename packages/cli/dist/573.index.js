export const id = 573;
export const ids = [573];
export const modules = {
  /***/
  9176: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        Q: () => (
          /* binding */
          TEMPLATES
        )
        /* harmony export */
      });
      const TEMPLATES = {
        "poll": "# Merges what is approved and green, and sends what is red back to an agent.\n# It only previews until the variable AGENT_BOARD_APPLY is \"true\".\nname: agent-board poll\n\n# Each trigger runs the default branch's copy of this file, and nothing of a pull request's is checked out.\non: # zizmor: ignore[dangerous-triggers]\n  workflow_run:\n    workflows: [CI, agent-board relay, agent-board run]\n    types: [completed]\n  issue_comment:\n    types: [created]\n  issues:\n    types: [labeled, unlabeled, closed]\n  # Checks from outside Actions.\n  check_suite:\n    types: [completed]\n  status:\n  workflow_dispatch:\n  schedule:\n    - cron: '17 */2 * * *'\n\npermissions: {}\n\njobs:\n  poll:\n    # This only saves minutes: the poll itself judges who may say what. A quoted footer is a person's reply.\n    # An event calls a member whose membership is private a contributor, or nothing.\n    # The pass that finishes an issue of the backlog also starts those that waited for it, so that wakes no other.\n    if: |\n      (github.event.workflow_run.conclusion != 'skipped' ||\n      github.event.workflow_run.display_title == 'Wake the poll') && github.event.state != 'pending' &&\n      (github.event_name != 'issues' || github.event.sender.type != 'Bot' || (github.event.action == 'closed' &&\n      (github.event.issue.state_reason != 'completed' || !contains(github.event.issue.labels.*.name, 'agent') ||\n      github.event.sender.login == 'github-merge-queue[bot]'))) &&\n      (github.event_name != 'issue_comment' || (github.event.comment.user.type != 'Bot' &&\n      (contains(github.event.comment.body, '/bot') || github.event.repository.private ||\n      contains('OWNER MEMBER COLLABORATOR CONTRIBUTOR', github.event.comment.author_association)) &&\n      (!contains(github.event.comment.body, 'Generated-by: agent-board') ||\n      contains(github.event.comment.body, '> Generated-by: agent-board'))))\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/poll.yml@v1\n    with:\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_MENTION_TOKEN: ${{ secrets.AGENT_BOARD_MENTION_TOKEN }}\n      AGENT_BOARD_SLACK_WEBHOOK: ${{ secrets.AGENT_BOARD_SLACK_WEBHOOK }}\n",
        "preview": "name: agent-board preview\non:\n  workflow_dispatch:\n  push:\n    paths: [.github/workflows/agent-board-preview.yml]\npermissions:\n  { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\njobs:\n  preview:\n    runs-on: ubuntu-latest\n    timeout-minutes: 10\n    steps:\n      - uses: org/agent-board/action-poll@v1\n        with:\n          operator: ${{ github.actor }}\n          agents: Copilot, claude[bot], anthropic-code-agent[bot], openai-code-agent[bot], ${{ github.actor }}\n",
        "probe": "# Keeps an outage issue open while the command fails. A round that fails meanwhile is given back.\nname: agent-board probe\n\non:\n  schedule:\n    - cron: '7,37 * * * *'\n  workflow_dispatch:\n\npermissions: {}\n\njobs:\n  probe:\n    permissions: { issues: write }\n    uses: org/agent-board/.github/workflows/probe.yml@v1\n    with:\n      command: curl --fail --max-time 30 https://broker.example.com/health\n    secrets:\n      PROBE_TOKEN: ${{ secrets.PROBE_TOKEN }}\n",
        "relay": `# These events run a pull request's own copy of this file, so it must never get a secret. Its end wakes the poll.
# Keep "agent-board *" in the setting ignoreChecks, or this job could be the one check that makes a head green.
name: agent-board relay
# The poll's caller reads this title. A quoted footer is a person's reply.
run-name: >-
  \${{ (github.event.action != 'labeled' || github.event.sender.type != 'Bot') &&
  (github.event.action != 'edited' || github.event.changes.title && github.event.sender.type != 'Bot') &&
  (github.event.action != 'closed' || !github.event.pull_request.merged && github.event.sender.type != 'Bot') &&
  (!contains(github.event.review.body, 'Generated-by: agent-board') ||
  contains(github.event.review.body, '> Generated-by: agent-board'))
  && 'Wake the poll' || 'Nothing for the poll' }}

on:
  pull_request_review:
    types: [submitted, dismissed]
  pull_request:
    types: [ready_for_review, labeled, unlabeled, edited, closed]

permissions: {}

jobs:
  relay:
    # A run whose job is skipped still ends, and bills no minute.
    if: github.event_name == 'never'
    runs-on: ubuntu-latest
    timeout-minutes: 2
    steps:
      - run: echo 'A workflow must have a step.'
`,
        "run": "# Runs an agent on one pull request or issue. The poll and the supervisor start it, and find it again by its title.\nname: agent-board run\nrun-name: ${{ inputs.kind }} ${{ inputs.repo }}#${{ inputs.item }}${{ inputs.pool && format(' ({0})', inputs.pool) || '' }}\n\non:\n  workflow_dispatch:\n    inputs:\n      kind:\n        { description: What to do, type: choice, options: [fix, implement, triage, research, plan, review] }\n      repo: { description: OWNER/NAME, required: true }\n      item: { description: The number of the pull request or issue, required: true }\n      task: { description: What to tell the agent }\n      pool: { description: A pool of pools.json }\n\npermissions: {}\n\njobs:\n  run:\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/agent-run.yml@v1\n    with:\n      kind: ${{ inputs.kind }}\n      repo: ${{ inputs.repo }}\n      item: ${{ inputs.item }}\n      task: ${{ inputs.task }}\n      pool: ${{ inputs.pool }}\n      setup: '' # such as: npm ci\n      gates: '' # such as: npm test\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n      read-app-client-id: ${{ vars.AGENT_BOARD_READ_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_READ_TOKEN: ${{ secrets.AGENT_BOARD_READ_TOKEN }}\n      AGENT_BOARD_READ_APP_KEY: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}\n      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}\n      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}\n      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}\n      AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}\n      SETUP_TOKEN: ${{ secrets.SETUP_TOKEN }}\n",
        "supervisor": "# Checks the fleet's health, and wakes an agent for a failure, a sweep or your request.\n# That agent's requests are only previewed until the variable AGENT_BOARD_APPLY is \"true\".\nname: agent-board supervisor\n\non:\n  schedule:\n    - cron: '43 * * * *'\n  issue_comment:\n    types: [created]\n  workflow_dispatch:\n    inputs:\n      prompt: { description: A request for the agent }\n\npermissions: {}\n\njobs:\n  supervisor:\n    # Only those who can push can comment on a locked issue, and the trigger listens to the operator alone.\n    if: |\n      github.event_name != 'issue_comment' ||\n      (github.event.comment.user.type != 'Bot' && github.event.issue.locked &&\n      !contains(github.event.comment.body, 'Generated-by: agent-board'))\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/supervisor.yml@v1\n    with:\n      prompt: ${{ inputs.prompt }}\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n      read-app-client-id: ${{ vars.AGENT_BOARD_READ_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_READ_TOKEN: ${{ secrets.AGENT_BOARD_READ_TOKEN }}\n      AGENT_BOARD_READ_APP_KEY: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}\n      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}\n      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}\n      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}\n      AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}\n      SETUP_TOKEN: ${{ secrets.SETUP_TOKEN }}\n",
        "wake": "# For a repository that is followed from another: wakes the poll there when something happens here.\nname: agent-board wake\n\n# Each trigger runs the default branch's copy of this file, and nothing of a pull request's is checked out.\non: # zizmor: ignore[dangerous-triggers]\n  workflow_run:\n    workflows: [CI, agent-board relay]\n    types: [completed]\n  issue_comment:\n    types: [created]\n  issues:\n    types: [labeled, unlabeled, closed]\n  # Checks from outside Actions.\n  check_suite:\n    types: [completed]\n  status:\n\npermissions: {}\n\njobs:\n  wake:\n    # This only saves minutes: the poll itself judges who may say what. A quoted footer is a person's reply.\n    # An event calls a member whose membership is private a contributor, or nothing.\n    # The pass that finishes an issue of the backlog also starts those that waited for it, so that wakes no other.\n    if: |\n      (github.event.workflow_run.conclusion != 'skipped' ||\n      github.event.workflow_run.display_title == 'Wake the poll') && github.event.state != 'pending' &&\n      (github.event_name != 'issues' || github.event.sender.type != 'Bot' || (github.event.action == 'closed' &&\n      (github.event.issue.state_reason != 'completed' || !contains(github.event.issue.labels.*.name, 'agent') ||\n      github.event.sender.login == 'github-merge-queue[bot]'))) &&\n      (github.event_name != 'issue_comment' || (github.event.comment.user.type != 'Bot' &&\n      (contains(github.event.comment.body, '/bot') || github.event.repository.private ||\n      contains('OWNER MEMBER COLLABORATOR CONTRIBUTOR', github.event.comment.author_association)) &&\n      (!contains(github.event.comment.body, 'Generated-by: agent-board') ||\n      contains(github.event.comment.body, '> Generated-by: agent-board'))))\n    permissions: {}\n    uses: org/agent-board/.github/workflows/wake.yml@v1\n    with:\n      repository: OWNER/REPO\n      app-client-id: ${{ vars.AGENT_BOARD_WAKE_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_WAKE_TOKEN: ${{ secrets.AGENT_BOARD_WAKE_TOKEN }}\n      AGENT_BOARD_WAKE_APP_KEY: ${{ secrets.AGENT_BOARD_WAKE_APP_KEY }}\n"
      };
    })
  ),
  /***/
  8963: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        F: () => (
          /* binding */
          survey
        ),
        /* harmony export */
        c: () => (
          /* binding */
          workflowsIn
        )
        /* harmony export */
      });
      var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
      var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /* @__PURE__ */ __webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
      var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
      var node_path__WEBPACK_IMPORTED_MODULE_1___default = /* @__PURE__ */ __webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
      var _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3819);
      var _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3430);
      var _agent_board_core_text_decode__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7603);
      var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
      var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2047);
      var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9567);
      var _recipes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4002);
      const PULL_REQUEST_EVENTS = ["pull_request", "pull_request_target", "merge_group"];
      const OUTSIDE_CI = [
        ".circleci/config.yml",
        ".buildkite/pipeline.yml",
        ".travis.yml",
        ".drone.yml",
        ".cirrus.yml",
        "azure-pipelines.yml",
        "Jenkinsfile"
      ];
      const filters = zod__WEBPACK_IMPORTED_MODULE_3__.g1P(zod__WEBPACK_IMPORTED_MODULE_3__.YjP(), zod__WEBPACK_IMPORTED_MODULE_3__.L5J()).catch({});
      const events = zod__WEBPACK_IMPORTED_MODULE_3__.KCZ([zod__WEBPACK_IMPORTED_MODULE_3__.YjP(), zod__WEBPACK_IMPORTED_MODULE_3__.YOg(zod__WEBPACK_IMPORTED_MODULE_3__.YjP())]);
      const workflow = zod__WEBPACK_IMPORTED_MODULE_3__.Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_4__.Yj().nullish(),
        on: zod__WEBPACK_IMPORTED_MODULE_3__.KCZ([
          events.transform((names) => Object.fromEntries([names].flat().map((name) => [name, {}]))),
          zod__WEBPACK_IMPORTED_MODULE_3__.g1P(zod__WEBPACK_IMPORTED_MODULE_3__.YjP(), filters)
        ])
      });
      function survey(root) {
        const has = (path) => (0, node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0, node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
        const found = {
          ci: [],
          ciText: "",
          hasOutsideCi: OUTSIDE_CI.some(has),
          agents: [],
          secrets: [],
          hasDependabot: has(".github/dependabot.yml") || has(".github/dependabot.yaml"),
          warnings: []
        };
        for (const path of workflowsIn(root).filter((one) => !one.startsWith((0, _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_5__.RB)("agent-board-")))) {
          try {
            const text = (0, _agent_board_core_text_decode__WEBPACK_IMPORTED_MODULE_6__.g)((0, node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0, node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
            const read = workflow.safeParse((0, yaml__WEBPACK_IMPORTED_MODULE_2__.qg)(text, { logLevel: "error" })).data;
            if (!read)
              throw new Error('it has no "on"');
            if (checksPullRequests(read.on)) {
              found.ci.push(read.name || path);
              found.ciText += `${text.replace(/(^|\s)#.*/g, "$1")}
`;
            }
            found.agents.push(..._recipes_js__WEBPACK_IMPORTED_MODULE_7__.RO.filter((name) => _recipes_js__WEBPACK_IMPORTED_MODULE_7__.IF[name].sign.test(`${path}
${text}`)));
            found.secrets.push(...text.match(/(?<=^[^#\n]*\bsecrets\.)\w+/gm) ?? []);
          } catch (thrown) {
            found.warnings.push(`${path} is left out: ${(0, _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_8__.bD)(thrown).replace(/:?\n.*/s, "")}`);
          }
        }
        return { ...found, ci: [...new Set(found.ci)], agents: [...new Set(found.agents)] };
      }
      function workflowsIn(root) {
        const folder = (0, node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, (0, _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_5__.RB)(""));
        const files = (0, node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0, node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort() : [];
        return files.filter((file) => /\.ya?ml$/.test(file)).map(_agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_5__.RB);
      }
      function checksPullRequests(on) {
        if (PULL_REQUEST_EVENTS.some((event) => event in on))
          return true;
        const { push } = on;
        if (!push)
          return false;
        if ("branches" in push)
          return JSON.stringify(push.branches).includes("*");
        return "branches-ignore" in push || !("tags" in push || "tags-ignore" in push);
      }
    })
  ),
  /***/
  3573: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        update: () => (
          /* binding */
          update
        )
      });
      var external_node_buffer_ = __webpack_require__(4573);
      var external_node_fs_ = __webpack_require__(3024);
      var external_node_path_ = __webpack_require__(6760);
      var mistake = __webpack_require__(3819);
      var decode = __webpack_require__(7603);
      var create = __webpack_require__(6563);
      var environment = __webpack_require__(7099);
      ;
      /*! ./packages/cli/src/init/generated/released.ts */
      const RELEASED = {
        "poll": "# Merges what is approved and green, and sends what is red back to an agent.\n# It only previews until the variable AGENT_BOARD_APPLY is \"true\".\nname: agent-board poll\n\n# Each trigger runs the default branch's copy of this file, and nothing of a pull request's is checked out.\non: # zizmor: ignore[dangerous-triggers]\n  workflow_run:\n    workflows: [CI, agent-board relay, agent-board run]\n    types: [completed]\n  issue_comment:\n    types: [created]\n  workflow_dispatch:\n  schedule:\n    - cron: '17 */2 * * *'\n\npermissions: {}\n\njobs:\n  poll:\n    if: |\n      github.event.workflow_run.conclusion != 'skipped' && (github.event_name != 'issue_comment' ||\n      (github.event.comment.user.login == 'YOUR-LOGIN' &&\n      !contains(github.event.comment.body, 'Generated-by: agent-board')))\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/poll.yml@v1\n    with:\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_MENTION_TOKEN: ${{ secrets.AGENT_BOARD_MENTION_TOKEN }}\n",
        "probe": "# Keeps an outage issue open while the command fails. A round that fails meanwhile is given back.\nname: agent-board probe\n\non:\n  schedule:\n    - cron: '7,37 * * * *'\n  workflow_dispatch:\n\npermissions: {}\n\njobs:\n  probe:\n    permissions: { issues: write }\n    uses: org/agent-board/.github/workflows/probe.yml@v1\n    with:\n      command: curl --fail --max-time 30 https://broker.example.com/health\n    secrets:\n      PROBE_TOKEN: ${{ secrets.PROBE_TOKEN }}\n",
        "relay": `# These events run a pull request's own copy of this file, so it must never get a secret. Its end wakes the poll.
# Keep "agent-board *" in the setting ignoreChecks, or this job could be the one check that makes a head green.
name: agent-board relay

on:
  pull_request_review:
    types: [submitted, dismissed]
  pull_request:
    types: [ready_for_review, unlabeled]

permissions: {}

jobs:
  relay:
    if: github.event.review.state != 'commented' || contains(github.event.review.body, '/approve')
    runs-on: ubuntu-latest
    timeout-minutes: 2
    steps:
      - run: echo 'The end of this run wakes the poll.'
`,
        "run": "# Runs an agent on one pull request or issue. The poll and the supervisor start it, and find it again by its title.\nname: agent-board run\nrun-name: ${{ inputs.kind }} ${{ inputs.repo }}#${{ inputs.item }}${{ inputs.pool && format(' ({0})', inputs.pool) || '' }}\n\non:\n  workflow_dispatch:\n    inputs:\n      kind: { description: What to do, type: choice, options: [fix, implement, triage, research] }\n      repo: { description: OWNER/NAME, required: true }\n      item: { description: The number of the pull request or issue, required: true }\n      task: { description: What to tell the agent }\n      pool: { description: A pool of pools.json }\n\npermissions: {}\n\njobs:\n  run:\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/agent-run.yml@v1\n    with:\n      kind: ${{ inputs.kind }}\n      repo: ${{ inputs.repo }}\n      item: ${{ inputs.item }}\n      task: ${{ inputs.task }}\n      pool: ${{ inputs.pool }}\n      setup: '' # such as: npm ci\n      gates: '' # such as: npm test\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n      read-app-client-id: ${{ vars.AGENT_BOARD_READ_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_READ_TOKEN: ${{ secrets.AGENT_BOARD_READ_TOKEN }}\n      AGENT_BOARD_READ_APP_KEY: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}\n      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}\n      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}\n      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}\n      AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}\n",
        "supervisor": "# Checks the fleet's health, and wakes an agent for a failure, the daily sweep or your request.\n# That agent's requests are only previewed until the variable AGENT_BOARD_APPLY is \"true\".\nname: agent-board supervisor\n\non:\n  schedule:\n    - cron: '43 * * * *'\n  issue_comment:\n    types: [created]\n  workflow_dispatch:\n    inputs:\n      prompt: { description: A request for the agent }\n\npermissions: {}\n\njobs:\n  supervisor:\n    if: |\n      github.event_name != 'issue_comment' ||\n      (github.event.comment.user.login == 'YOUR-LOGIN' && github.event.issue.locked &&\n      !contains(github.event.comment.body, 'Generated-by: agent-board'))\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/supervisor.yml@v1\n    with:\n      prompt: ${{ inputs.prompt }}\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n      read-app-client-id: ${{ vars.AGENT_BOARD_READ_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_READ_TOKEN: ${{ secrets.AGENT_BOARD_READ_TOKEN }}\n      AGENT_BOARD_READ_APP_KEY: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}\n      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}\n      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}\n      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}\n      AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}\n",
        "wake": "# For a repository that is followed from another: wakes the poll there when something happens here.\nname: agent-board wake\n\n# Each trigger runs the default branch's copy of this file, and nothing of a pull request's is checked out.\non: # zizmor: ignore[dangerous-triggers]\n  workflow_run:\n    workflows: [CI, agent-board relay]\n    types: [completed]\n  issue_comment:\n    types: [created]\n\npermissions: {}\n\njobs:\n  wake:\n    if: |\n      github.event.workflow_run.conclusion != 'skipped' && (github.event_name != 'issue_comment' ||\n      (github.event.comment.user.login == 'YOUR-LOGIN' &&\n      !contains(github.event.comment.body, 'Generated-by: agent-board')))\n    permissions: {}\n    uses: org/agent-board/.github/workflows/wake.yml@v1\n    with:\n      repository: OWNER/REPO\n      app-client-id: ${{ vars.AGENT_BOARD_WAKE_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_WAKE_TOKEN: ${{ secrets.AGENT_BOARD_WAKE_TOKEN }}\n      AGENT_BOARD_WAKE_APP_KEY: ${{ secrets.AGENT_BOARD_WAKE_APP_KEY }}\n"
      };
      var templates = __webpack_require__(9176);
      var survey = __webpack_require__(8963);
      var external_node_util_ = __webpack_require__(7975);
      var line = __webpack_require__(4891);
      var dist = __webpack_require__(8815);
      ;
      /*! ./packages/cli/src/init/update/changes.ts */
      function changes(was, now, path = []) {
        if ((0, external_node_util_.isDeepStrictEqual)(was, now))
          return [];
        if (isWords(was) && isWords(now)) {
          const entry = (word) => ({ path: [...path, word], isEntry: true });
          return [
            ...now.filter((word) => !was.includes(word)).map((word) => ({ ...entry(word), now: word })),
            ...was.filter((word) => !now.includes(word)).map((word) => ({ ...entry(word), was: word }))
          ];
        }
        const [before, after] = [mapOf(was), mapOf(now)];
        if (!before || !after)
          return [{ path, was, now }];
        return Object.keys({ ...after, ...before }).flatMap((key) => changes(before[key], after[key], [...path, key]));
      }
      function parsed(text) {
        return (0, dist.qg)(text, { logLevel: "error" });
      }
      function at(value, ...path) {
        return path.reduce((parent, key) => mapOf(parent)?.[key], value);
      }
      function mapOf(value) {
        const isMap = typeof value === "object" && value !== null && !Array.isArray(value);
        return isMap ? value : void 0;
      }
      function squeezed(value) {
        return (typeof value === "string" ? value : JSON.stringify(value ?? null)).replace(/\s+/g, " ").trim();
      }
      function isWords(value) {
        return Array.isArray(value) && value.every((entry) => typeof entry === "string");
      }
      ;
      /*! ./packages/cli/src/init/update/yaml-edit.ts */
      function copyMember(text, path, source, from) {
        const parent = collectionAt(text, path);
        const origin = collectionAt(source, from);
        const members = membersOf(text, parent);
        const originals = membersOf(source, origin);
        const index = originals.findIndex(({ name }) => name === from.at(-1));
        const [original, first] = [originals[index], members[0]];
        if (!original || !parent || !origin)
          return text;
        const named = (name) => members.find((member) => member.name === name);
        const old = named(original.name);
        const neighbour = originals.slice(0, index).flatMap(({ name }) => named(name) ?? []).at(-1) ?? members.at(-1);
        const written = parent.flow ? inFlow(origin, original.name) : source.slice(original.start, original.end);
        if (parent.flow) {
          if (old)
            return splice(text, old.start, old.end, written);
          const at3 = neighbour?.end ?? (parent.range?.[0] ?? 0) + 1;
          return splice(text, at3, at3, neighbour ? `, ${written}` : written);
        }
        if (!first || !neighbour)
          return text;
        const lead = text.slice(lineStart(text, first.start), first.start);
        const indent = lead.replace(/-.*/, "");
        const depth = original.start - lineStart(source, original.start);
        const body = lead + written.replace(new RegExp(`\\n {0,${depth}}`, "g"), `
${indent}`);
        const comments = [
          ...commentsAbove(source, original.start).filter((comment) => !text.includes(comment)),
          ...old ? commentsWithin(parent, old.name) : []
        ];
        const lines = [...comments.map((comment) => indent + comment), body].join("\n");
        if (old)
          return splice(text, lineStart(text, old.start), lineEnd(text, old.end), lines);
        const at2 = lineEnd(text, neighbour.end);
        return splice(text, at2, at2, `
${lines}`);
      }
      function removeMember(text, path) {
        const parent = collectionAt(text, path);
        const members = membersOf(text, parent);
        const index = members.findIndex(({ name }) => name === path.at(-1));
        const member = members[index];
        if (!parent || !member)
          return text;
        if (parent.flow) {
          const comma = /^\s*, */.exec(text.slice(member.end))?.[0];
          if (comma)
            return splice(text, member.start, member.end + comma.length, "");
          return splice(text, text.slice(0, member.start).replace(/, *$/, "").length, member.end, "");
        }
        const start = lineStart(text, member.start);
        const indent = /^ */.exec(text.slice(start))?.[0] ?? "";
        const comments = commentsWithin(parent, member.name).map((comment) => `${indent}${comment}
`);
        return splice(text, start, lineEnd(text, member.end) + 1, comments.join(""));
      }
      function collectionAt(text, path) {
        const document = (0, dist.Tp)(text);
        const node = path.length > 1 ? document.getIn(path.slice(0, -1), true) : document.contents;
        return (0, dist.P3)(node) ? node : void 0;
      }
      function nodesOf(item) {
        return ((0, dist.tO)(item) ? [item.key, item.value] : [item]).filter(dist.Ll);
      }
      function nameOf(item) {
        const [first] = nodesOf(item);
        return (0, dist.jn)(first) ? String(first.value) : "";
      }
      function membersOf(text, collection) {
        return (collection?.items ?? []).map((item) => {
          const start = nodesOf(item)[0]?.range?.[0] ?? 0;
          return { name: nameOf(item), start, end: text.slice(0, endOf(item)).trimEnd().length };
        });
      }
      function endOf(item) {
        const last = nodesOf(item).at(-1);
        return (0, dist.P3)(last) && !last.flow ? endOf(last.items.at(-1)) : last?.range?.[1] ?? 0;
      }
      function inFlow(origin, name) {
        const value = (0, dist.jh)(origin) ? { [name]: origin.toJSON()[name] } : [name];
        const options = { collectionStyle: "flow", lineWidth: 0, doubleQuotedAsJSON: true };
        return (0, dist.As)(value, options).trim().slice(1, -1).trim();
      }
      function commentsAbove(text, at2) {
        const [above = ""] = /(?<=^|\n)(?: *#.*\n)*$/.exec(text.slice(0, lineStart(text, at2))) ?? [];
        return above.match(/#.*/g) ?? [];
      }
      function commentsWithin(parent, name) {
        const last = nodesOf(parent.items.find((item) => nameOf(item) === name)).at(-1) ?? null;
        const comments = [];
        (0, dist.YR)(last, {
          Node(_key, { commentBefore, comment }) {
            comments.push(...[commentBefore, comment].flatMap((lines) => lines?.split("\n") ?? []));
          }
        });
        return comments.filter(Boolean).map((comment) => `#${comment}`);
      }
      function lineStart(text, at2) {
        return text.slice(0, at2).lastIndexOf("\n") + 1;
      }
      function lineEnd(text, at2) {
        return `${text}
`.indexOf("\n", at2);
      }
      function splice(text, start, end, inserted) {
        return text.slice(0, start) + inserted + text.slice(end);
      }
      ;
      /*! ./packages/cli/src/init/update/caller.ts */
      function jobsOf(workflow, { name, current }) {
        const template = parsed(current);
        const fileCalled = (job) => /\/agent-board\/\.github\/workflows\/([^@]+)@/i.exec(squeezed(at(job, "uses")))?.[1];
        const called = fileCalled(at(template, "jobs", name));
        const jobs = jobsIn(workflow);
        const isOurs = ([id2, job]) => called ? fileCalled(job) === called : at(workflow, "name") === at(template, "name") && (id2 === name || jobs.length === 1);
        return jobs.filter(isOurs).map(([id2]) => id2);
      }
      function renew(original, versions) {
        const workflow = parsed(original);
        const template = parsed(versions.current);
        const jobs = jobsOf(workflow, versions);
        const due = changes(parsed(versions.released), template).flatMap((change) => placed(change, jobs)).flatMap((edit) => dueOf(edit, workflow));
        const uses = at(template, "jobs", versions.name, "uses");
        const held = due.filter(({ path, now }) => isPassed(path) && now !== void 0 && at(workflow, ...path.slice(0, 2), "uses") !== uses);
        const conflicts = due.filter(({ isConflict }) => isConflict);
        const edits = due.filter((edit) => !held.includes(edit) && !conflicts.includes(edit));
        const own = (0, line.KE)(conflicts.map(({ path }) => `"${path.join(".")}"`));
        if (own && edits.length > 0) {
          return {
            refused: `both you and this release have changed ${own}. Take yours out, run this again, and make your change to the new one.`
          };
        }
        const refused = refusalOfEvents(edits, workflow, jobs);
        if (refused)
          return { refused };
        let text = original;
        for (const edit of edits) {
          const edited = make(text, edit, versions.current);
          if (!isAsMeant(text, edited, edit))
            return { refused: unwritable(edit) };
          text = edited;
        }
        const lines = (0, line.KE)([...new Set(held.map(({ path, now }) => `"${path.at(-1)}: ${squeezed(now)}"`))]);
        const hasOwnTerms = edits.some(({ from, now }) => from.at(-1) === "if" && now !== at(template, ...from));
        const notes = [
          versions.name === "relay" && hasOwnTerms && 'your own terms in its "if" are kept, but "run-name" now decides what wakes the poll. Move them there.',
          own && `your own ${own} is kept. To get this release's, take yours out and run this again.`,
          lines && `it does not call ${squeezed(uses)}. Once what it calls is as new as this command, pass it ${lines}.`
        ];
        return { text, notes: notes.filter((note) => Boolean(note)) };
      }
      function jobsIn(workflow) {
        return Object.entries(mapOf(at(workflow, "jobs")) ?? {});
      }
      function placed(change, jobs) {
        const { path } = change;
        const paths = path[0] === "jobs" ? jobs.map((job) => ["jobs", job, ...path.slice(2)]) : [path];
        return paths.map((own) => ({ ...change, path: own, from: path }));
      }
      function isPassed([top, , key]) {
        return top === "jobs" && (key === "with" || key === "secrets");
      }
      function dueOf(edit, workflow) {
        const { path, isEntry, was, now } = edit;
        const parent = at(workflow, ...path.slice(0, -1));
        const own = at(workflow, ...path);
        const isEvent = path[0] === "on";
        if (isEntry) {
          const isThere = [parent].flat().includes(was ?? now);
          return parent && isThere === (now === void 0) ? [edit] : [];
        }
        if (!mapOf(parent))
          return isEvent && path.length === 2 ? [edit] : [];
        if ((0, external_node_util_.isDeepStrictEqual)(own, now))
          return [];
        if ((0, external_node_util_.isDeepStrictEqual)(own, was))
          return [edit];
        if (now === void 0 || isPassed(path) || path[1] === "schedule")
          return [];
        if (own === void 0)
          return [edit];
        if (isEvent) {
          const lacking = changes(own, now, path).filter((change) => change.isEntry && change.now);
          return lacking.map((change) => ({ ...change, from: change.path }));
        }
        if (squeezed(own).includes(squeezed(now)))
          return [];
        const merged = path.at(-1) === "if" ? condition(own, edit) : void 0;
        return [merged ? { ...edit, now: merged } : { ...edit, isConflict: true }];
      }
      function condition(own, { was, now }) {
        const escaped = squeezed(was).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
        const released = new RegExp(escaped.replace("YOUR-LOGIN", "[\\w-]+").replaceAll(" ", "\\s+"));
        const bare = String(own).replace(/^\s*\$\{\{(.*)\}\}\s*$/s, "$1").trim();
        const [found] = released.exec(bare) ?? [];
        if (!found)
          return void 0;
        return found === bare ? now : `${bare.replace(found, () => `(${String(now).trim()})`)}
`;
      }
      function refusalOfEvents(edits, workflow, ours) {
        const hasNewEvents = edits.some(({ path: [top, event], now }) => top === "on" && event !== "workflow_dispatch" && now !== void 0);
        const others = jobsIn(workflow).flatMap(([id2, job]) => ours.includes(id2) || at(job, "needs") ? [] : `"${id2}"`);
        if (!hasNewEvents || others.length === 0)
          return void 0;
        return `its new events would also start ${(0, line.KE)(others)}. Move that to a workflow of its own.`;
      }
      function make(text, { path, from, isEntry, now }, template) {
        if (now === void 0)
          return removeMember(text, path);
        if (isEntry || (0, external_node_util_.isDeepStrictEqual)(now, at(parsed(template), ...from)))
          return copyMember(text, path, template, from);
        const merged = (0, dist.Tp)(template);
        merged.setIn(from, Object.assign(new dist.X5(now), { type: dist.X5.BLOCK_LITERAL }));
        return copyMember(text, path, merged.toString({ lineWidth: 0 }), from);
      }
      function isAsMeant(before, after, { path, isEntry, now }) {
        if ((0, dist.Tp)(after).errors.length > 0)
          return false;
        const made = changes(parsed(before), parsed(after)).map((one) => [
          one.path,
          one.isEntry,
          squeezed(one.now)
        ]);
        return (0, external_node_util_.isDeepStrictEqual)(made, [[path, isEntry, squeezed(now)]]);
      }
      function unwritable({ path, isEntry }) {
        const form = isEntry ? "as a list" : "with one key a line";
        return `"${path.join(".")}" cannot be put into it as it is written. Write "${path.at(-2) ?? path[0]}" ${form}, and with no anchor.`;
      }
      ;
      /*! ./packages/cli/src/init/update/update.ts */
      const VERSIONS = Object.keys(RELEASED).map((name) => ({
        name,
        released: RELEASED[name],
        current: templates.Q[name]
      }));
      function update(root = (0, environment.wg)()) {
        const callers = [];
        const refusals = [];
        for (const path of (0, survey.c)(root)) {
          try {
            const caller = renewed(path, (0, external_node_fs_.readFileSync)((0, external_node_path_.join)(root, path)));
            if (caller)
              callers.push(caller);
          } catch (thrown) {
            refusals.push(`${path} cannot be updated: ${(0, mistake.bD)(thrown).replace(/:?\n.*/s, ".")}`);
          }
        }
        if (refusals.length > 0)
          throw new mistake.Fp([...refusals, "Nothing was written."].join("\n"));
        const found = callers.flatMap(({ templates: templates2 }) => templates2);
        if (found.length === 0 || found.includes("relay") && !found.includes("poll") && !found.includes("wake")) {
          throw new mistake.Fp(`No workflow in ${root} calls agent-board's poll.yml or wake.yml, so there is nothing to update. "agent-board init" writes one.`);
        }
        const isRelay = ({ templates: templates2 }) => Number(templates2.includes("relay"));
        for (const caller of [...callers].sort((a, b) => isRelay(a) - isRelay(b)))
          save(root, caller);
        return {
          root,
          files: callers.map(fileReport),
          warnings: callers.flatMap(({ path, notes }) => notes.map((note) => `${path}: ${note}`))
        };
      }
      function renewed(path, bytes) {
        const text = (0, decode.g)(bytes);
        if (!/agent-board(\/\.github\/workflows\/| relay)/i.test(text))
          return void 0;
        const before = text.replace(/\r\n?/g, "\n");
        const workflow = parsed(before);
        const templates2 = VERSIONS.filter((versions) => jobsOf(workflow, versions).length > 0);
        if (templates2.length === 0)
          return void 0;
        let after = before;
        const notes = [];
        for (const versions of templates2) {
          const renewal = renew(after, versions);
          if ("refused" in renewal)
            throw new mistake.Fp(renewal.refused);
          after = renewal.text;
          notes.push(...renewal.notes);
        }
        if (after !== before && (!(0, external_node_buffer_.isUtf8)(bytes) || bytes.includes(0)))
          throw new mistake.Fp("it is not UTF-8 text. Save it as UTF-8.");
        const mark = bytes.toString().startsWith("\uFEFF") ? "\uFEFF" : "";
        const saved = mark + (text.includes("\r\n") ? after.replaceAll("\n", "\r\n") : after);
        return { path, templates: templates2.map(({ name }) => name), before, after, saved, notes };
      }
      function save(root, { path, before, after, saved }) {
        try {
          if (after !== before)
            (0, external_node_fs_.writeFileSync)((0, external_node_path_.join)(root, path), saved);
        } catch (thrown) {
          throw new mistake.Fp(`${path} cannot be written: ${(0, mistake.bD)(thrown)}. Mend that, and run this again.`);
        }
      }
      function fileReport({ path, before, after }) {
        if (after === before)
          return { path, state: "current", difference: "" };
        const options = { context: 2, headerOptions: create.jr };
        const difference = (0, create.ss)(`a/${path}`, `b/${path}`, before, after, void 0, void 0, options);
        return { path, state: "updated", difference };
      }
    })
  )
};
