export const id = 934;
export const ids = [934, 171];
export const modules = {
  /***/
  7633: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        K: () => (
          /* binding */
          environmentOfPoll
        ),
        /* harmony export */
        Q: () => (
          /* binding */
          earlierAnswers
        )
        /* harmony export */
      });
      var _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3430);
      var _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3819);
      var _agent_board_core_settings_fields__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2282);
      var _agent_board_core_settings_file__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1);
      var _agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7537);
      var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
      var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
      var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
      var _answers_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(62);
      var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(530);
      var _recipes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4002);
      var _workflows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6839);
      const words = zod__WEBPACK_IMPORTED_MODULE_2__.KCZ([zod__WEBPACK_IMPORTED_MODULE_2__.YjP(), zod__WEBPACK_IMPORTED_MODULE_2__.YOg(zod__WEBPACK_IMPORTED_MODULE_2__.YjP())]).transform((value) => [value].flat()).catch([]);
      const FLAG_KEYS = ["operator", "bot", "follow", "approvers"];
      const otherKeys = zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({
        fixPools: words,
        agents: zod__WEBPACK_IMPORTED_MODULE_2__.YOg(zod__WEBPACK_IMPORTED_MODULE_2__.Ikc({ mention: zod__WEBPACK_IMPORTED_MODULE_2__.YjP().optional() }).catch({})).catch([]),
        page: _agent_board_core_settings_fields__WEBPACK_IMPORTED_MODULE_3__.Gi.optional().catch(void 0)
      });
      function earlierAnswers(root) {
        const settings = settingsIn(root);
        const { fixPools, agents, page } = otherKeys.parse(settings);
        const agent = _recipes_js__WEBPACK_IMPORTED_MODULE_4__.RO.filter((name) => fixPools.includes(name) || agents.some(({ mention }) => mention === `@${name}`));
        const environment = environmentOfPoll(root);
        return {
          ...Object.fromEntries(FLAG_KEYS.flatMap((key) => asFlag(key, words.parse(settings[key])))),
          ...agent.length > 0 && { agent },
          ...environment && { environment },
          ...page && { page }
        };
      }
      function environmentOfPoll(root) {
        const caller = (0, yaml__WEBPACK_IMPORTED_MODULE_1__.Tp)((0, _files_js__WEBPACK_IMPORTED_MODULE_5__.$6)(root, (0, _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_6__.RB)((0, _workflows_js__WEBPACK_IMPORTED_MODULE_7__.W)("poll"))) ?? "");
        return zod__WEBPACK_IMPORTED_MODULE_2__.YjP().min(1).safeParse(caller.getIn(["jobs", "poll", "with", "environment"])).data;
      }
      function settingsIn(root) {
        try {
          const { data } = (0, _agent_board_core_settings_file__WEBPACK_IMPORTED_MODULE_8__.d_)(_agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_9__.nd.config, (0, _files_js__WEBPACK_IMPORTED_MODULE_5__.$6)(root, _agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_9__.nd.config) ?? "{}");
          return zod__WEBPACK_IMPORTED_MODULE_2__.g1P(zod__WEBPACK_IMPORTED_MODULE_2__.YjP(), zod__WEBPACK_IMPORTED_MODULE_2__.L5J()).catch({}).parse(data);
        } catch (thrown) {
          if (thrown instanceof _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_10__.Fp)
            return {};
          throw thrown;
        }
      }
      function asFlag(key, values) {
        const { parse } = _answers_js__WEBPACK_IMPORTED_MODULE_11__.pO.find((topic) => topic.key === key) ?? {};
        try {
          return parse && values.length > 0 ? [[key, parse(values.join(","), void 0)]] : [];
        } catch (thrown) {
          if (thrown instanceof commander__WEBPACK_IMPORTED_MODULE_0__.Di)
            return [];
          throw thrown;
        }
      }
    })
  ),
  /***/
  530: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        $6: () => (
          /* binding */
          textAt
        ),
        /* harmony export */
        L4: () => (
          /* binding */
          stateOf
        ),
        /* harmony export */
        vt: () => (
          /* binding */
          create
        )
        /* harmony export */
      });
      var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
      var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /* @__PURE__ */ __webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
      var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
      var node_path__WEBPACK_IMPORTED_MODULE_1___default = /* @__PURE__ */ __webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
      var _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3819);
      var _agent_board_core_text_decode__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7603);
      var _agent_board_core_text_line__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4891);
      function textAt(root, path) {
        const file = (0, node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        try {
          return (0, node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0, _agent_board_core_text_decode__WEBPACK_IMPORTED_MODULE_2__.g)((0, node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) : void 0;
        } catch (thrown) {
          throw new _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_3__.Fp(`${path} cannot be read: ${(0, _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_3__.bD)(thrown)}`);
        }
      }
      function stateOf(root, path, text) {
        const found = textAt(root, path);
        if (found === void 0)
          return "written";
        return (0, _agent_board_core_text_line__WEBPACK_IMPORTED_MODULE_4__.cK)(found) === text ? "kept" : "differs";
      }
      function create(root, path, text) {
        const state = stateOf(root, path, text);
        if (state !== "written")
          return state;
        const file = (0, node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        try {
          (0, node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0, node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
          (0, node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text, { flag: "wx" });
          return state;
        } catch (thrown) {
          throw new _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_3__.Fp(`${path} cannot be written: ${(0, _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_3__.bD)(thrown)}`);
        }
      }
    })
  ),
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
  934: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        init: () => (
          /* binding */
          init
        )
      });
      var mistake = __webpack_require__(3819);
      var run = __webpack_require__(3430);
      var context = __webpack_require__(762);
      var load = __webpack_require__(7537);
      var environment = __webpack_require__(7099);
      var init_answers = __webpack_require__(62);
      var init_earlier = __webpack_require__(7633);
      var init_files = __webpack_require__(530);
      var promises_ = __webpack_require__(6848);
      var esm = __webpack_require__(8179);
      var terminal = __webpack_require__(832);
      ;
      /*! ./packages/cli/src/init/interview.ts */
      async function interview(given, guesses) {
        const terminal2 = (0, promises_.createInterface)({ input: process.stdin, output: process.stderr });
        const closed = new AbortController();
        terminal2.on("close", () => closed.abort());
        const ask = (prompt) => terminal2.question(prompt, { signal: closed.signal }).catch(() => {
          throw new mistake.Fp("Stopped. Nothing was written.");
        });
        const answers = { ...guesses, ...given };
        try {
          for (const topic of init_answers.pO) {
            if (!topic.question || topic.key in given || topic.askIf?.(answers) === false)
              continue;
            Object.assign(answers, { [topic.key]: await answerTo(topic, answers[topic.key], ask) });
          }
        } finally {
          terminal2.close();
        }
        return answers;
      }
      async function answerTo(topic, guess, ask) {
        const hint = guess === void 0 ? "" : ` [${[guess].flat().join(", ").replaceAll("\n", "; ")}]`;
        const parse = topic.parse ?? (topic.flag.includes("<") ? String : yesOrNo);
        for (; ; ) {
          const reply = (await ask(`${topic.question ?? ""}${hint}: `)).trim();
          if (reply === "" && guess === void 0 && topic.required)
            continue;
          try {
            return reply === "" ? guess : parse(reply, void 0);
          } catch (thrown) {
            if (!(thrown instanceof esm.Di))
              throw thrown;
            terminal.Rm.info(`  ${thrown.message}`);
          }
        }
      }
      function yesOrNo(reply) {
        if (/^(y|yes|n|no)$/i.test(reply))
          return /^y/i.test(reply);
        throw new esm.Di("Answer y or n.");
      }
      var next = __webpack_require__(4012);
      var to_add = __webpack_require__(402);
      var workflows = __webpack_require__(6839);
      ;
      /*! ./packages/cli/src/init/run-commands.ts */
      const LOSSES = {
        setup: "an agent starts with no dependencies installed",
        gates: "nothing tests an agent's work before it is pushed"
      };
      const KEYS = ["setup", "gates"];
      function asInputs({ setup, gates }) {
        return { setup: setup.join("\n") || void 0, gates: gates.join("\n") || void 0 };
      }
      function placeCommands(answers, given, found) {
        if (!(0, to_add.w2)(answers))
          return answers;
        const { repository } = answers;
        const own = Object.fromEntries(KEYS.flatMap((key) => key in given || !found[key] ? [] : [[key, found[key]]]));
        const isUsed = repository && (0, to_add.bJ)(answers) && Object.keys(own).length > 0;
        return {
          ...answers,
          setup: given.setup,
          gates: given.gates,
          byRepository: isUsed ? { [repository]: own } : void 0
        };
      }
      function commandWarnings(answers, given, { warnings = [] }) {
        const open = KEYS.filter((key) => !(key in given));
        const empty = open.filter((key) => !answers[key]);
        const names = empty.map((key) => `"${key}"`).join(" and ");
        const loss = empty.map((key) => LOSSES[key]).join(", and ");
        const lack = (0, to_add.w2)(answers) ? `The other repositories have no ${names}, so ${loss}. Give each its own under "by-repository" in ${(0, workflows.W)("run")}; "agent-board init --wake" prints its entry.` : `No command was found for ${names}, so ${loss}. Write your own in ${(0, workflows.W)("run")}.`;
        return [...open.length > 0 ? warnings : [], ...empty.length > 0 ? [lack] : []];
      }
      var settings = __webpack_require__(2168);
      var survey = __webpack_require__(8963);
      var external_node_fs_ = __webpack_require__(3024);
      var external_node_path_ = __webpack_require__(6760);
      var line = __webpack_require__(4891);
      var shlex = __webpack_require__(5637);
      var schemas = __webpack_require__(2047);
      ;
      /*! ./packages/cli/src/init/toolchains/node.ts */
      const optionalText = schemas.YjP().optional().catch(void 0);
      const engine = schemas.Ikc({ name: schemas.YjP(), version: optionalText });
      const manifest = schemas.Ikc({
        packageManager: optionalText,
        devEngines: schemas.Ikc({ packageManager: schemas.KCZ([engine, schemas.YOg(engine)]) }).optional().catch(void 0),
        scripts: schemas.g1P(schemas.YjP(), optionalText).catch({}),
        workspaces: schemas.L5J().optional()
      }).catch({ scripts: {} });
      const LOCK_FILES = {
        "pnpm-lock.yaml": "pnpm",
        "yarn.lock": "yarn",
        "bun.lock": "bun",
        "bun.lockb": "bun",
        "package-lock.json": "npm",
        "npm-shrinkwrap.json": "npm"
      };
      const node = (folder, ci) => {
        const read = folder.parsed("package.json", (text) => manifest.parse(JSON.parse(text)));
        if (!read)
          return void 0;
        const locks = Object.entries(LOCK_FILES).filter(([file]) => folder.has(file));
        const locked = [...new Set(locks.map(([, name2]) => name2))];
        const declared = declaredIn(read);
        const name = declared?.name ?? locked.find((one) => new RegExp(`\\b${one} (ci|install|run|test)\\b`).test(ci)) ?? locked[0] ?? (folder.has("pnpm-workspace.yaml") ? "pnpm" : "npm");
        const setup = installing({ name, version: declared?.version, isLocked: locked.includes(name) }, folder);
        const { gates, warnings = [] } = checking(name, read.scripts, folder, ci);
        if (!declared && locked.length > 1) {
          const files = (0, line.KE)(locks.map(([file]) => folder.pathOf(file)));
          warnings.push(`${files} are of different package managers. "setup" uses ${name}.`);
        }
        const runtime = choosingNode(folder);
        return { setup: [...runtime.setup, ...setup], gates, warnings: [...warnings, ...runtime.warnings] };
      };
      const VERSION_FILES = [".nvmrc", ".node-version"];
      const NODE_VERSION = /^(v?\d+(\.\d+){0,2}|lts\/(\*|[a-z]+)|node|stable)$/i;
      function choosingNode(project) {
        const [found] = [project, project.top].flatMap((folder2) => VERSION_FILES.filter((file2) => folder2.has(file2)).map((file2) => ({ folder: folder2, file: file2 })));
        if (!found)
          return { setup: [], warnings: [] };
        const { folder, file } = found;
        const version = folder.text(file).replace(/#.*/g, "").trim().replace(/(\.x)+$/, "");
        if (!NODE_VERSION.test(version)) {
          const warning = `${folder.pathOf(file)} names no version that init knows, so the runner's own Node is used.`;
          return { setup: [], warnings: [warning] };
        }
        const line2 = `source ~/.nvm/nvm.sh --no-use; nvm install ${(0, shlex.hD)(version.toLowerCase())}; echo "$NVM_BIN" >> "$GITHUB_PATH"`;
        return { setup: [line2], warnings: [] };
      }
      function declaredIn({ packageManager, devEngines }) {
        const [named2] = [devEngines?.packageManager ?? []].flat();
        const [name, version] = packageManager?.split("@") ?? [named2?.name, named2?.version];
        if (!name)
          return void 0;
        const [exact] = /^\d+\.\d+\.\d+(-[\w.]+)?/.exec(version ?? "") ?? [];
        return { name: name.trim(), version: exact ?? /(?<=^[\^~>= ]*)\d+/.exec(version ?? "")?.[0] };
      }
      function installing(manager, folder) {
        const { name, version, isLocked } = manager;
        if (name === "npm")
          return [isLocked ? "npm ci" : "npm install --no-package-lock"];
        if (name === "yarn")
          return installingWithYarn(manager, folder);
        if (name !== "pnpm")
          throw new mistake.Fp(`${folder.pathOf("package.json")} is for ${name}, which init does not know.`);
        return [
          `npm install --global pnpm@${version ?? pnpmThatWrote(folder.text("pnpm-lock.yaml"))}`,
          `pnpm install ${isLocked ? "--frozen-lockfile" : "--no-lockfile"}`
        ];
      }
      function pnpmThatWrote(lock) {
        const [, format = ""] = /^lockfileVersion: *['"]?([\d.]+)/m.exec(lock) ?? [];
        return { "5.3": "6", "5.4": "7", "6.0": "8", "6.1": "8" }[format] ?? "10";
      }
      function installingWithYarn({ version, isLocked }, folder) {
        const isKept = /^yarnPath:/m.test(folder.text(".yarnrc.yml"));
        const isBerry = isKept || (version ? parseInt(version) > 1 : /^__metadata:/m.test(folder.text("yarn.lock")));
        if (!isBerry)
          return [`yarn install ${isLocked ? "--frozen-lockfile" : "--no-lockfile"}`];
        if (!isKept && !version) {
          throw new mistake.Fp(`${folder.pathOf("package.json")} has no "packageManager" to say which Yarn wrote its lock file.`);
        }
        return [
          ...isKept ? [] : ["corepack enable"],
          `yarn install ${isLocked ? "--immutable" : "--no-immutable"}`
        ];
      }
      const TESTS = ["test", "test:ci", "test:run", "test:once", "test:unit"];
      const CHECKS = [["build"], ["typecheck", "type-check", "check-types", "check"], ["lint"]];
      const DOES_NOTHING = /^\s*(echo\b[^&|;]*)?(&&|;)?\s*(exit \d+|true)?\s*$/;
      const REWRITES = /--(fix|write)(?![\w-])/;
      const NEVER_ENDS = [
        /--watch(All)?(?![\w-]|[= ]false)/,
        /\b(mocha|vitest|ava|tsc)\b[^&|;]* -w\b/,
        /\b(nodemon|vitest (watch|dev)|cypress open|playwright test [^&|;]*--ui)\b/,
        /\bng test\b(?![^&|;]*(--no-watch|--watch[= ]false))/
      ];
      function checking(manager, scripts, folder, ci) {
        const exists = (name) => !DOES_NOTHING.test(scripts[name] ?? "");
        const watches = (name) => NEVER_ENDS.some((sign) => sign.test(expanded(name, scripts)));
        const ends = (name) => exists(name) && !watches(name);
        const isInCi = (name) => calledIn(ci).includes(name);
        const tests = TESTS.filter(ends);
        const test = tests.find(isInCi) ?? tests[0];
        const checks = CHECKS.flatMap((names) => names.find((name) => ends(name) && !REWRITES.test(expanded(name, scripts)) && (isInCi(name) || !test)) ?? []);
        const gates = [...checks, ...test ? [test] : []].map((name) => name === "test" ? `${manager} test` : `${manager} run ${name}`);
        const lack = watches("test") ? 'a "test" script that watches and never ends' : 'no "test" script that tests';
        return {
          gates,
          warnings: test ? [] : [`${folder.pathOf("package.json")} has ${lack}, so no gate runs its tests.`]
        };
      }
      function expanded(name, scripts) {
        const names = /* @__PURE__ */ new Set([name]);
        for (const one of names)
          for (const called of calledIn(scripts[one] ?? ""))
            names.add(called);
        return [...names].map((one) => scripts[one] ?? "").join(" ; ");
      }
      function calledIn(commands) {
        const calls = commands.matchAll(/\b(?:npm|pnpm|yarn)(?: +(?:run|-[\w-]+))* +([\w:-]+)/g);
        return [...calls].map(([, name = ""]) => name);
      }
      var decode = __webpack_require__(7603);
      ;
      /*! ./packages/cli/src/init/toolchains/project.ts */
      class Folder {
        root;
        name;
        constructor(root, name = "") {
          this.root = root;
          this.name = name;
        }
        get top() {
          return new Folder(this.root);
        }
        pathOf(file) {
          return this.name ? `${this.name}/${file}` : file;
        }
        has(file) {
          return (0, external_node_fs_.existsSync)((0, external_node_path_.join)(this.root, this.pathOf(file))) && !(0, environment.pi)(this.root, this.pathOf(file));
        }
        /** A file that is not there is empty. */
        text(file) {
          return this.parsed(file, String) ?? "";
        }
        parsed(file, parse) {
          if (!this.has(file))
            return void 0;
          try {
            return parse((0, decode.g)((0, external_node_fs_.readFileSync)((0, external_node_path_.join)(this.root, this.pathOf(file)))));
          } catch (thrown) {
            throw new mistake.Fp(`${this.pathOf(file)} cannot be read: ${(0, mistake.bD)(thrown).replace(/\n.*/s, "")}`);
          }
        }
      }
      var dist = __webpack_require__(3292);
      ;
      /*! ./packages/cli/src/init/toolchains/python.ts */
      const requirements = schemas.YOg(schemas.YjP().catch("")).catch([]);
      const named = schemas.g1P(schemas.YjP(), requirements).catch({});
      const uvSettings = schemas.Ikc({
        "dev-dependencies": requirements,
        "required-version": schemas.YjP().optional().catch(void 0),
        workspace: schemas.L5J().optional()
      });
      const pyproject = schemas.Ikc({
        project: schemas.Ikc({ dependencies: requirements, "optional-dependencies": named }).optional().catch(void 0),
        "dependency-groups": named,
        tool: schemas.Ikc({ uv: uvSettings.optional() }).catch({})
      });
      const OTHERS_LOCK_FILES = ["poetry.lock", "pdm.lock", "Pipfile.lock", "pixi.lock"];
      const uv = (folder, ci) => {
        const read = folder.parsed("pyproject.toml", (text) => pyproject.parse((0, dist.qg)(text)));
        if (!read)
          return void 0;
        const isLocked = folder.has("uv.lock");
        const pytest = flagsFor("pytest", read);
        const isStandard = read.project && pytest && !OTHERS_LOCK_FILES.some((file) => folder.has(file));
        if (!isLocked && !read.tool.uv && !isStandard)
          return void 0;
        const ruff = /\bruff(-action| check)\b/.test(ci) ? flagsFor("ruff", read) : void 0;
        const version = read.tool.uv?.["required-version"]?.replace(/^\d/, "==$&").replace(/\s/g, "") ?? "";
        const flags = [
          ...isLocked ? ["--locked"] : [],
          ...read.tool.uv?.workspace ? ["--all-packages"] : [],
          .../* @__PURE__ */ new Set([...pytest ?? [], ...ruff ?? []])
        ];
        return {
          setup: [`pipx install ${(0, shlex.hD)(`uv${version}`)}`, ["uv sync", ...flags].join(" ")],
          gates: [...ruff ? ["uv run ruff check"] : [], ...pytest ? ["uv run pytest"] : []],
          warnings: pytest ? [] : [`${folder.pathOf("pyproject.toml")} does not ask for pytest, so no gate runs its tests.`]
        };
      };
      function flagsFor(name, { project, "dependency-groups": groups, tool }) {
        const asks = (list = []) => list.some((one) => new RegExp(`^\\s*${name}\\b`, "i").test(one));
        const flags = (flag, lists = {}) => Object.keys(lists).filter((key) => asks(lists[key])).map((key) => `${flag} ${(0, shlex.hD)(key)}`);
        if ([project?.dependencies, groups.dev, tool.uv?.["dev-dependencies"]].some(asks))
          return [];
        const [first] = [...flags("--group", groups), ...flags("--extra", project?.["optional-dependencies"])];
        return first ? [first] : void 0;
      }
      ;
      /*! ./packages/cli/src/init/toolchains/table.ts */
      const go = (folder, ci) => {
        if (!folder.has("go.mod"))
          return void 0;
        const vet = /\bgo vet\b/.test(ci) ? ["go vet ./..."] : [];
        return { setup: ["go mod download"], gates: [...vet, "go test ./..."] };
      };
      const cargo = (folder, ci) => {
        if (!folder.has("Cargo.toml"))
          return void 0;
        const manifest2 = folder.text("Cargo.toml");
        const isBoth = /^\s*\[workspace\]/m.test(manifest2) && /^\s*\[package\]/m.test(manifest2);
        const format = /\bcargo fmt\b/.test(ci) ? ["cargo fmt --all --check"] : [];
        return {
          setup: [folder.has("Cargo.lock") ? "cargo fetch --locked" : "cargo fetch"],
          gates: [...format, isBoth ? "cargo test --workspace" : "cargo test"]
        };
      };
      const TOOLCHAINS = [node, uv, go, cargo];
      const UNKNOWN = [
        "pom.xml",
        "build.gradle",
        "build.gradle.kts",
        "Gemfile",
        "composer.json",
        "mix.exs",
        "deno.json"
      ];
      const PYTHON = ["pyproject.toml", "setup.py", "requirements.txt"];
      const ASIDE = /^([._].*|node_modules|vendor|third.?party|docs?|(web)?site|examples?|samples?|demos?|templates?|tests?|testdata|e2e|fixtures|bench(es|marks?)?|fuzz|tools|scripts|hack)$/i;
      const MAX_FOLDERS = 4;
      function findCommands(root, ci) {
        const top = new Folder(root);
        const below = foldersIn(root);
        const projects = TOOLCHAINS.flatMap((toolchain) => {
          const atTop = projectIn(top, toolchain, ci);
          return atTop ? [atTop] : projectsBelow(below, toolchain, ci);
        });
        const all = (key) => [...new Set(projects.flatMap((one) => one[key] ?? []))];
        const setup = all("setup");
        const hasUv = setup.some((line2) => line2.includes("uv sync"));
        const unknown = [...UNKNOWN, ...hasUv ? [] : PYTHON].filter((file) => top.has(file));
        const warnings = unknown.length > 0 ? [`init knows no commands for ${(0, line.KE)(unknown)}.`] : [];
        return { setup, gates: all("gates"), warnings: [...all("warnings"), ...warnings] };
      }
      function foldersIn(root) {
        return (0, external_node_fs_.readdirSync)(root, { withFileTypes: true }).filter((entry) => entry.isDirectory() && !ASIDE.test(entry.name)).map(({ name }) => name).filter((name) => !(0, external_node_fs_.existsSync)((0, external_node_path_.join)(root, name, ".git"))).sort().map((name) => new Folder(root, name));
      }
      function projectIn(folder, toolchain, ci) {
        try {
          return toolchain(folder, ci);
        } catch (thrown) {
          if (!(thrown instanceof mistake.Fp))
            throw thrown;
          return { setup: [], gates: [], warnings: [thrown.message] };
        }
      }
      function projectsBelow(folders, toolchain, ci) {
        const found = folders.flatMap((folder) => {
          const project = projectIn(folder, toolchain, ci);
          return project ? [{ name: folder.name, project }] : [];
        });
        if (found.length > MAX_FOLDERS) {
          const names = (0, line.KE)(found.map(({ name }) => name), MAX_FOLDERS);
          return [{ setup: [], gates: [], warnings: [`${names} are too many projects to test in each run.`] }];
        }
        return found.map(({ name, project }) => {
          const inside = (line2) => `(cd ${(0, shlex.hD)(name.replace(/^-/, "./-"))} && ${line2})`;
          const isGlobal = (line2) => /^(npm install --global|pipx|corepack|source) /.test(line2);
          const setup = project.setup.map((line2) => isGlobal(line2) ? line2 : inside(line2));
          return { ...project, setup, gates: project.gates.map(inside) };
        });
      }
      ;
      /*! ./packages/cli/src/init/init.ts */
      const FOR_WAKE = ["wake", "operator", "ci", "environment"];
      const NO_CI = `No workflow here runs on pull requests, and the poll merges none that no check has passed. Add one, and name it under "workflow_run" in the poll's or the wake's workflow, or set "allowNoChecks".`;
      async function init(given, { ask, root = (0, environment.wg)(), save = init_files.vt }) {
        refuseBesideWake(given);
        const { ci, ciText, hasOutsideCi, agents, secrets, hasDependabot, warnings } = (0, survey.F)(root);
        const project = findCommands(root, ciText);
        const found = asInputs(project);
        const earlier = given.wake ? {} : (0, init_earlier.Q)(root);
        const login = given.operator ?? given.wake ?? earlier.operator ? void 0 : (0, environment.B7)();
        const guesses = {
          operator: login ? [login] : void 0,
          repository: (0, environment.W1)(),
          agent: agents.length > 0 ? agents : ["claude"],
          ci,
          hasDependabot,
          ...found,
          ...earlier
        };
        const { operator = [], ...rest } = { ...guesses, ...ask ? await interview(given, guesses) : given };
        if (operator.length === 0 && !given.wake)
          throw new mistake.Fp("Name the person who approves, with --operator LOGIN. Nothing was written.");
        const supervisor = rest.supervisor ?? rest.requestsIssue !== void 0;
        const answers = placeCommands({ ...rest, operator, supervisor }, given, found);
        const planned = { ...(0, workflows.a)(answers), ...answers.wake ? {} : await checkedSettings(answers) };
        const files = Object.entries(planned).map(([path, text]) => ({ path, state: save(root, path, text) }));
        const wrote = (file) => files.some(({ path, state }) => path === file && state !== "differs");
        const hasRun = wrote((0, run.RB)((0, workflows.W)("run")));
        if (hasRun)
          warnings.push(...commandWarnings(answers, given, project));
        if (answers.wake)
          warnings.push(...project.warnings);
        if (answers.ci.length === 0 && !hasOutsideCi && (0, to_add.bJ)(answers))
          warnings.push(NO_CI);
        const { setup, gates } = { ...answers, ...Object.values(answers.byRepository ?? {})[0] };
        return {
          root,
          files,
          ci: answers.ci,
          ...hasRun && { setup, gates },
          hasDependabot: hasDependabot && wrote(load.nd.config),
          add: (0, to_add.pL)(answers, secrets),
          next: (0, next.Zn)(answers, root),
          warnings
        };
      }
      function refuseBesideWake(given) {
        const stray = given.wake && init_answers.pO.find(({ key }) => key in given && !FOR_WAKE.includes(key));
        if (stray)
          throw new mistake.Fp(`${stray.flag.replace(/ .*/, "")} belongs where the poll runs, and not with --wake.`);
      }
      async function checkedSettings(answers) {
        const { repository, requestsIssue, logIssue, probe } = answers;
        if (logIssue && !requestsIssue)
          throw new mistake.Fp("--log-issue needs --requests-issue.");
        if ((0, init_answers.cr)(answers) && (logIssue ?? requestsIssue) === requestsIssue) {
          throw new mistake.Fp("An App cannot comment on the locked requests issue. Name another, unlocked one with --log-issue.");
        }
        if (requestsIssue && !(0, init_answers.f9)(answers)) {
          throw new mistake.Fp("Copilot cannot be the supervisor's agent. Add claude or codex to --agent, or give --command.");
        }
        if ((requestsIssue ?? probe) && !repository) {
          throw new mistake.Fp("This folder's origin is not on GitHub. Name the repository with --repository OWNER/NAME.");
        }
        const files = (0, settings.zc)(answers);
        const bytes = (path) => files[path] ? Buffer.from(files[path]) : null;
        const source = {
          read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, bytes(path)])))
        };
        await (0, load.Hh)({ files: source, repository: repository ?? "OWNER/REPO", clock: context.ml }, {}, load.wP);
        return files;
      }
    })
  ),
  /***/
  4012: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        Hk: () => (
          /* binding */
          deletingPreview
        ),
        /* harmony export */
        Zn: () => (
          /* binding */
          nextSteps
        ),
        /* harmony export */
        tS: () => (
          /* binding */
          wakingFromOthers
        )
        /* harmony export */
      });
      var _agent_board_core_model_issue__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3796);
      var _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3430);
      var _agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7537);
      var _answers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62);
      var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(530);
      var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2168);
      var _to_add_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(402);
      var _workflows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6839);
      function nextSteps(answers, root) {
        const { wake, environment, supervisor, requestsIssue, page, setup, gates } = answers;
        const { repository = "OWNER/REPO" } = answers;
        const steps = [
          environment && `Limit the environment ${environment} to the default branch, in the repository's settings.`,
          deletingPreview(root),
          requestsIssue && `Lock the requests issue: gh issue lock ${requestsIssue}. A failing check wakes the supervisor's agent, even in a preview.`,
          supervisor && !page && `The supervisor calls nobody until there is a page. "agent-board setup" makes one. Or open an issue, and add to ${_agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_0__.nd.config}: "page": { "repository": "${repository}", "issue": NUMBER }`,
          "Commit these files to the default branch.",
          wake && (setup ?? gates) && `In ${(0, _workflows_js__WEBPACK_IMPORTED_MODULE_1__.W)("run")} of ${wake}, add to "by-repository": "${repository}": ${JSON.stringify({ setup, gates })}`,
          // A fleet that has its page has been started.
          ...wake || page ? [] : starting(answers, repository),
          supervisor && (0, _answers_js__WEBPACK_IMPORTED_MODULE_2__.f9)(answers) && !requestsIssue && `The supervisor's agent is off until ${_agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_0__.nd.supervisorConfig} has agent.requests and agent.log.`
        ];
        return steps.filter((step) => typeof step === "string");
      }
      function starting(answers, repository) {
        const { agent } = answers;
        const labels = [_agent_board_core_model_issue__WEBPACK_IMPORTED_MODULE_3__._8, _agent_board_core_model_issue__WEBPACK_IMPORTED_MODULE_3__.Py, ...(0, _answers_js__WEBPACK_IMPORTED_MODULE_2__.f9)(answers) ? [_settings_js__WEBPACK_IMPORTED_MODULE_4__.LJ] : []];
        return [
          `Make the labels: ${labels.map((label) => `gh label create ${label}`).join("; ")}`,
          `Read the summary of a preview: gh workflow run ${(0, _workflows_js__WEBPACK_IMPORTED_MODULE_1__.W)("poll")}`,
          "Let it write: gh variable set AGENT_BOARD_APPLY --body true",
          (0, _answers_js__WEBPACK_IMPORTED_MODULE_2__.f9)(answers) && `Give it work: put the label ${_settings_js__WEBPACK_IMPORTED_MODULE_4__.LJ} on an issue. An agent answers with a pull request.`,
          agent.includes("copilot") && "Let Copilot's pushes run workflows with no approval, or each round waits for you.",
          agent.some((name) => name !== "copilot") && "To approve a pull request that is in your own name, submit a review whose whole text is /approve.",
          wakingFromOthers({ ...answers, repository })
        ];
      }
      function deletingPreview(root) {
        const preview = (0, _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_5__.RB)((0, _workflows_js__WEBPACK_IMPORTED_MODULE_1__.W)("preview"));
        return (0, _files_js__WEBPACK_IMPORTED_MODULE_6__.$6)(root, preview) !== void 0 && `Delete ${preview}, which the poll replaces.`;
      }
      function wakingFromOthers(fleet) {
        return (0, _to_add_js__WEBPACK_IMPORTED_MODULE_7__.w2)(fleet) && `In each other repository, or its work waits up to two hours: agent-board init --wake ${fleet.repository}`;
      }
    })
  ),
  /***/
  7660: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        Us: () => (
          /* binding */
          permissionNames
        ),
        /* harmony export */
        WN: () => (
          /* binding */
          BOT
        ),
        /* harmony export */
        k0: () => (
          /* binding */
          permissionsOf
        ),
        /* harmony export */
        kp: () => (
          /* binding */
          roleOf
        ),
        /* harmony export */
        qt: () => (
          /* binding */
          READER
        )
        /* harmony export */
      });
      var _agent_board_core_formats_app_record__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3171);
      var _agent_board_core_text_line__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4891);
      const READS = {
        actions: "read",
        checks: "read",
        contents: "read",
        issues: "read",
        metadata: "read",
        pull_requests: "read",
        statuses: "read"
      };
      const BOT = {
        title: "the bot",
        names: _agent_board_core_formats_app_record__WEBPACK_IMPORTED_MODULE_0__.SX,
        suffix: "board",
        description: "Starts agents, opens their pull requests, and merges what is approved and green.",
        permissions: {
          ...READS,
          actions: "write",
          contents: "write",
          issues: "write",
          pull_requests: "write",
          workflows: "write"
        }
      };
      const READER = {
        title: "through which agents only read",
        names: _agent_board_core_formats_app_record__WEBPACK_IMPORTED_MODULE_0__.Qy,
        suffix: "reader",
        description: "Lets agents read the repositories that they work on.",
        permissions: READS
      };
      function permissionsOf({ permissions }, { isOrganization }) {
        return isOrganization ? { ...permissions, members: "read" } : permissions;
      }
      const LABELS = {
        actions: "Actions",
        checks: "Checks",
        statuses: "Commit statuses",
        contents: "Contents",
        issues: "Issues",
        members: "Members",
        pull_requests: "Pull requests",
        workflows: "Workflows"
      };
      function permissionNames(role, access) {
        const permissions = permissionsOf(role, { isOrganization: true });
        return (0, _agent_board_core_text_line__WEBPACK_IMPORTED_MODULE_1__.KE)(Object.entries(LABELS).flatMap(([key, label]) => permissions[key] === access ? label : []));
      }
      function roleOf(permissions) {
        return Object.values(permissions).every((access) => access === "read") ? READER : BOT;
      }
    })
  ),
  /***/
  2168: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        LJ: () => (
          /* binding */
          BACKLOG_LABEL
        ),
        /* harmony export */
        g9: () => (
          /* binding */
          PAGE_COMMENT
        ),
        /* harmony export */
        zc: () => (
          /* binding */
          settingsFor
        )
        /* harmony export */
      });
      var _agent_board_core_model_account__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9520);
      var _agent_board_core_model_item__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2012);
      var _agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7537);
      var _agent_board_core_settings_supervisor__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5993);
      var _answers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62);
      var _commented_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8396);
      var _recipes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4002);
      var _workflows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6839);
      const SCHEMAS = "https://raw.githubusercontent.com/org/agent-board/v1/schemas";
      const BACKLOG_LABEL = "agent";
      const PAGE_COMMENT = "The issue that shows what needs you.";
      const REVIEW_POOL = "review";
      const REVIEW_USD = 2;
      const REVIEW_APPS = [
        "copilot-pull-request-reviewer[bot]",
        "chatgpt-codex-connector[bot]",
        "gemini-code-assist[bot]",
        "coderabbitai[bot]"
      ];
      function settingsFor(answers) {
        const pools = poolsOf(answers);
        const names = Object.keys(pools);
        return {
          ...file(_agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_0__.nd.config, config(answers, names)),
          ...names.length > 0 && file(_agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_0__.nd.pools, withBudgets(pools)),
          ...file(_agent_board_core_settings_load__WEBPACK_IMPORTED_MODULE_0__.nd.supervisorConfig, supervisor(answers, names[0]))
        };
      }
      function file(path, settings) {
        const $schema = SCHEMAS + path.slice(path.lastIndexOf("/"));
        return { [path]: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.v)({ $schema, ...settings }) };
      }
      function poolsOf({ agent, command }) {
        if (command)
          return { command: (0, _recipes_js__WEBPACK_IMPORTED_MODULE_2__.GO)(command) };
        return Object.fromEntries((0, _recipes_js__WEBPACK_IMPORTED_MODULE_2__.tQ)(agent).flatMap(({ name, pool }) => pool ? [[name, pool]] : []));
      }
      function withBudgets(pools) {
        const entry = ({ keys, runUsd }) => ({
          ...keys,
          budgetUsd: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(runUsd, "What one run may cost.")
        });
        const [first] = Object.values(pools);
        return {
          ...Object.fromEntries(Object.entries(pools).map(([name, pool]) => [name, entry(pool)])),
          [REVIEW_POOL]: first && entry({ ...first, runUsd: Math.min(first.runUsd, REVIEW_USD) })
        };
      }
      function config(answers, pools) {
        const { probe, repository, page } = answers;
        return {
          ...people(answers),
          ...runs(pools),
          ...asking(answers),
          ...merging(pools.length > 0),
          brokerOutage: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(probe ? { repository, author: _agent_board_core_model_account__WEBPACK_IMPORTED_MODULE_3__.aX, leadSeconds: 3600 } : void 0, "A round that fails while the probe does is given back."),
          page: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(page, PAGE_COMMENT)
        };
      }
      function people(answers) {
        const { operator, follow, approvers, hasDependabot } = answers;
        const bot = (0, _answers_js__WEBPACK_IMPORTED_MODULE_4__.z2)(answers);
        const agents = (0, _recipes_js__WEBPACK_IMPORTED_MODULE_2__.tQ)(answers.agent).flatMap((recipe) => recipe.authors(operator));
        const opensAsOperator = (0, _agent_board_core_model_account__WEBPACK_IMPORTED_MODULE_3__.FB)(bot, operator) || agents.some(({ author }) => operator.includes(author));
        return {
          operator: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(operator.length === 1 ? operator[0] : operator, "Whose approval and text count."),
          bot: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(bot, "The account that writes."),
          follow: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(follow, "The repositories to work in."),
          agents: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(agents, "Whose pull requests are followed, besides the bot's."),
          mergeAuthors: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(hasDependabot ? ["dependabot[bot]"] : void 0, "Merged when approved and green, with no agent."),
          approvers: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(approvers, "Who else may approve."),
          selfApprove: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(opensAsOperator, 'Whether your review "/approve" approves your own pull request.'),
          notify: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(operator, "Who is mentioned when work stops.")
        };
      }
      function runs(pools) {
        const [pool] = pools;
        return {
          ...pool && {
            backlog: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)({ label: BACKLOG_LABEL }, "An agent implements each issue that you give this label."),
            spend: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)({ dailyUsd: 20 }, "No run starts whose budget would take 24 hours past this."),
            review: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)({ rounds: 2 }, "An agent reviews each green pull request before you are asked."),
            dispatchWorkflow: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)((0, _workflows_js__WEBPACK_IMPORTED_MODULE_5__.W)("run"), "The workflow that runs an agent."),
            fixPools: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(pools, "The pools of pools.json that fix pull requests."),
            kindPools: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)({ implement: pool, review: REVIEW_POOL, triage: pool, research: pool }, "The pools for other work.")
          },
          maxRunsPerDay: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(pool ? 30 : 10, "Bounds the runs, whatever they say that they cost."),
          rerunFlaky: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(1, "A failure that looks like infrastructure is re-run before an agent is paid."),
          waitForBase: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(true, "No agent is paid for a check that fails on the base too."),
          rebaseRounds: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(1, "Further rounds for an approved pull request that only conflicts.")
        };
      }
      function asking(answers) {
        return {
          commands: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(true, 'Comments such as "/bot fix" and "/bot why" are obeyed.'),
          feedback: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)({ from: ["writers", ...REVIEW_APPS] }, "Inline review comments go back to the agent."),
          operatorAnswers: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(!(0, _agent_board_core_model_account__WEBPACK_IMPORTED_MODULE_3__.FB)((0, _answers_js__WEBPACK_IMPORTED_MODULE_4__.z2)(answers), answers.operator), "Whether your comment restarts a stopped pull request."),
          requestReviews: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(true, "You are asked for a review when only your approval is missing."),
          keepApprovals: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(true, "An approval outlasts an update from the base that changes no line of the patch.")
        };
      }
      function merging(hasReviews) {
        const docs = {
          name: "docs",
          paths: ["README.md", "docs/**.md"],
          review: hasReviews,
          apply: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(false, "It only says what it would have merged, until this is true.")
        };
        return {
          lanes: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)([docs], "Small changes that may merge with no approval."),
          mergeMethod: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(["squash", "rebase", "merge"], "Squash, wherever the repository allows it."),
          distrustEmptyChecks: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(true, "Checks that were all skipped do not make a pull request green."),
          ignoreChecks: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(["agent-board *"], "Nor do the checks of these workflows, which test nothing."),
          mergeQueue: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)({ tries: 2 }, "How often a pull request goes back into a merge queue.")
        };
      }
      function supervisor(answers, pool) {
        const { repository, follow, requestsIssue, logIssue = requestsIssue, probe } = answers;
        const at = (issue) => issue ? { repository, issue } : void 0;
        const tracker = repository && (!follow || (0, _agent_board_core_model_item__WEBPACK_IMPORTED_MODULE_6__.SB)(repository, follow)) ? repository : void 0;
        return {
          pollWorkflow: (0, _workflows_js__WEBPACK_IMPORTED_MODULE_5__.W)("poll"),
          supervisorWorkflow: (0, _workflows_js__WEBPACK_IMPORTED_MODULE_5__.W)("supervisor"),
          // A schedule can be hours late, and that alone should wake no agent.
          ...probe && { probeWorkflow: (0, _workflows_js__WEBPACK_IMPORTED_MODULE_5__.W)("probe"), probeStaleMinutes: 360 },
          loops: [{ workflow: (0, _workflows_js__WEBPACK_IMPORTED_MODULE_5__.W)("poll"), everyMinutes: 120 }],
          sweepHours: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(0, "No model is started while every check passes."),
          nudges: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)({ enabled: true, issue: _agent_board_core_settings_supervisor__WEBPACK_IMPORTED_MODULE_7__.KL }, "A failure gets its known remedy, or else you are called once."),
          dashboard: (0, _commented_json_js__WEBPACK_IMPORTED_MODULE_1__.n)(_agent_board_core_settings_supervisor__WEBPACK_IMPORTED_MODULE_7__.KL, "The checks are shown in a comment on the poll's page."),
          agent: {
            requests: at(requestsIssue),
            log: at(logIssue),
            pool,
            cooldownHours: 6,
            skipUnchangedFailures: "offenders",
            kinds: pool ? ["triage", "research"] : [],
            maxDispatchesPerPass: 1,
            maxDispatchesPerDay: 2,
            tracker,
            dailyCaps: { comment: 3, create_issue: tracker ? 2 : 0 }
          }
        };
      }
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
  402: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        bJ: () => (
          /* binding */
          isFollowed
        ),
        /* harmony export */
        pL: () => (
          /* binding */
          toAdd
        ),
        /* harmony export */
        w2: () => (
          /* binding */
          followsOthers
        )
        /* harmony export */
      });
      var _agent_board_core_model_account__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9520);
      var _agent_board_core_model_item__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2012);
      var _answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62);
      var _recipes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4002);
      var _roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7660);
      function toAdd(answers, inUse) {
        const { wake, environment } = answers;
        if (wake) {
          const holds = `a fine-grained token that can write to the Actions of ${wake}, and do nothing else`;
          return [{ kind: "secret", name: "AGENT_BOARD_WAKE_TOKEN", holds, environment }];
        }
        return [...forWriting(answers), ...forReading(answers), ...forModels(answers, inUse)];
      }
      function followsOthers({ follow = [], repository }) {
        return follow.some((scope) => !(0, _agent_board_core_model_item__WEBPACK_IMPORTED_MODULE_0__.VB)(scope) && !(0, _agent_board_core_model_item__WEBPACK_IMPORTED_MODULE_0__.RB)(scope, repository));
      }
      function isFollowed({ follow, repository }) {
        return !follow || repository !== void 0 && (0, _agent_board_core_model_item__WEBPACK_IMPORTED_MODULE_0__.SB)(repository, follow);
      }
      function forWriting(answers) {
        const { agent, environment } = answers;
        const bot = (0, _answers_js__WEBPACK_IMPORTED_MODULE_1__.z2)(answers);
        const secret = (name, holds) => ({ kind: "secret", name, holds, environment });
        if (!(0, _agent_board_core_model_account__WEBPACK_IMPORTED_MODULE_2__.YB)(bot)) {
          const scopes = "with the scopes repo and workflow (a fine-grained one cannot read checks)";
          return [secret("AGENT_BOARD_TOKEN", `a classic token of ${bot}'s ${scopes}`)];
        }
        const mention = secret("AGENT_BOARD_MENTION_TOKEN", "a person's token, as Copilot answers no App");
        return [
          { kind: "variable", name: "AGENT_BOARD_APP_CLIENT_ID", holds: `the client id of ${bot}` },
          secret("AGENT_BOARD_APP_KEY", `its private key; it must write to ${(0, _roles_js__WEBPACK_IMPORTED_MODULE_3__.Us)(_roles_js__WEBPACK_IMPORTED_MODULE_3__.WN, "write")}, and read ${(0, _roles_js__WEBPACK_IMPORTED_MODULE_3__.Us)(_roles_js__WEBPACK_IMPORTED_MODULE_3__.WN, "read")}`),
          ...agent.includes("copilot") ? [mention] : []
        ];
      }
      function forReading(answers) {
        if (!followsOthers(answers) || !((0, _answers_js__WEBPACK_IMPORTED_MODULE_1__.f9)(answers) || answers.supervisor))
          return [];
        const holds = "the client id of a second App, through which agents read other private repositories";
        return [
          { kind: "variable", name: "AGENT_BOARD_READ_APP_CLIENT_ID", holds },
          {
            kind: "secret",
            name: "AGENT_BOARD_READ_APP_KEY",
            holds: `its private key; it must only read ${(0, _roles_js__WEBPACK_IMPORTED_MODULE_3__.Us)(_roles_js__WEBPACK_IMPORTED_MODULE_3__.qt, "read")}`
          }
        ];
      }
      function forModels({ agent, command }, inUse) {
        if (command)
          return [{ kind: "secret", name: "AGENT_API_KEY", holds: "the key that your command reads, if any" }];
        return (0, _recipes_js__WEBPACK_IMPORTED_MODULE_4__.tQ)(agent).flatMap(({ name: recipe, keys }) => {
          const [name, other] = keys;
          if (!name || keys.some((key) => inUse.includes(key)))
            return [];
          return [{ kind: "secret", name, holds: `the key for ${recipe}${other ? `; or set ${other}` : ""}` }];
        });
      }
    })
  ),
  /***/
  6839: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        W: () => (
          /* binding */
          fileOf
        ),
        /* harmony export */
        a: () => (
          /* binding */
          workflowsFor
        )
        /* harmony export */
      });
      var _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3430);
      var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
      var _answers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62);
      var _generated_templates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9176);
      function fileOf(template) {
        return `agent-board-${template}.yml`;
      }
      function workflowsFor(answers) {
        const { ci, environment, setup, gates, byRepository, supervisor, probe, wake } = answers;
        const forRun = { setup, gates, "by-repository": byRepository && JSON.stringify(byRepository, null, 2) };
        const ours = (0, _answers_js__WEBPACK_IMPORTED_MODULE_1__.f9)(answers) && !wake ? ["relay", "run"] : ["relay"];
        const wakers = [...ci.map(asLiteralPattern), ...ours.map((template) => `agent-board ${template}`)];
        const inputs = wake ? { wake: { repository: wake, environment }, relay: {} } : {
          poll: { environment },
          relay: {},
          ...(0, _answers_js__WEBPACK_IMPORTED_MODULE_1__.f9)(answers) && { run: { ...forRun, environment } },
          ...supervisor && { supervisor: { environment } },
          ...probe && { probe: { command: probe } }
        };
        return Object.fromEntries(Object.entries(inputs).map(([template, given]) => [
          (0, _agent_board_core_model_run__WEBPACK_IMPORTED_MODULE_2__.RB)(fileOf(template)),
          filled(template, wakers, given)
        ]));
      }
      function filled(template, wakers, inputs) {
        const document = (0, yaml__WEBPACK_IMPORTED_MODULE_0__.Tp)(_generated_templates_js__WEBPACK_IMPORTED_MODULE_3__.Q[template]);
        const set = (path, value) => document.setIn(path, document.createNode(value, { flow: true }));
        if (document.hasIn(["on", "workflow_run"]))
          set(["on", "workflow_run", "workflows"], wakers);
        for (const [name, value] of Object.entries(inputs)) {
          if (value)
            set(["jobs", template, "with", name], value);
        }
        return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true });
      }
      function asLiteralPattern(name) {
        return name.replace(/[\\*?+[\]]|^!/g, "\\$&");
      }
    })
  ),
  /***/
  3171: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        Eo: () => (
          /* binding */
          writeAppRecord
        ),
        /* harmony export */
        Qy: () => (
          /* binding */
          READER_APP
        ),
        /* harmony export */
        SX: () => (
          /* binding */
          BOT_APP
        ),
        /* harmony export */
        fb: () => (
          /* binding */
          readAppRecord
        )
        /* harmony export */
      });
      function namesWith(prefix) {
        return { record: prefix, clientId: `${prefix}_CLIENT_ID`, key: `${prefix}_KEY` };
      }
      const BOT_APP = namesWith("AGENT_BOARD_APP");
      const READER_APP = namesWith("AGENT_BOARD_READ_APP");
      function writeAppRecord({ slug, clientId }) {
        return clientId ? `${slug} ${clientId}` : slug;
      }
      function readAppRecord(text = "") {
        const [, slug, clientId] = /^([\w-]+)(?:\s+([\w.]+))?$/.exec(text.trim()) ?? [];
        return slug ? { slug, clientId } : void 0;
      }
    })
  )
};
