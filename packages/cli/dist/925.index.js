export const id = 925;
export const ids = [925];
export const modules = {
  /***/
  5925: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        init: () => (
          /* binding */
          init
        )
      });
      var external_node_fs_ = __webpack_require__(3024);
      var external_node_path_ = __webpack_require__(6760);
      var mistake = __webpack_require__(3819);
      var run = __webpack_require__(3430);
      var context = __webpack_require__(762);
      var load = __webpack_require__(6675);
      var environment = __webpack_require__(7099);
      var init_answers = __webpack_require__(62);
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
        const hint = guess === void 0 ? "" : ` [${[guess].flat().join(", ")}]`;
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
      var account = __webpack_require__(9520);
      var item = __webpack_require__(2012);
      var recipes = __webpack_require__(4002);
      var dist = __webpack_require__(8815);
      ;
      /*! ./packages/cli/src/init/generated/templates.ts */
      const TEMPLATES = {
        "poll": "# Merges what is approved and green, and sends what is red back to an agent.\n# It only previews until the variable AGENT_BOARD_APPLY is \"true\".\nname: agent-board poll\n\n# Each trigger runs the default branch's copy of this file, and nothing of a pull request's is checked out.\non: # zizmor: ignore[dangerous-triggers]\n  workflow_run:\n    workflows: [CI, agent-board relay, agent-board run]\n    types: [completed]\n  issue_comment:\n    types: [created]\n  issues:\n    types: [labeled, unlabeled, closed]\n  # Checks from outside Actions.\n  check_suite:\n    types: [completed]\n  status:\n  workflow_dispatch:\n  schedule:\n    - cron: '17 */2 * * *'\n\npermissions: {}\n\njobs:\n  poll:\n    # This only saves minutes: the poll itself judges who may say what. A quoted footer is a person's reply.\n    if: |\n      github.event.workflow_run.conclusion != 'skipped' && github.event.state != 'pending' &&\n      (github.event_name != 'issues' || github.event.action == 'closed' || github.event.sender.type != 'Bot') &&\n      (github.event_name != 'issue_comment' || (github.event.comment.user.type != 'Bot' &&\n      (contains(github.event.comment.body, '/bot') ||\n      contains('OWNER MEMBER COLLABORATOR', github.event.comment.author_association)) &&\n      (!contains(github.event.comment.body, 'Generated-by: agent-board') ||\n      contains(github.event.comment.body, '> Generated-by: agent-board'))))\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/poll.yml@v1\n    with:\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_MENTION_TOKEN: ${{ secrets.AGENT_BOARD_MENTION_TOKEN }}\n      AGENT_BOARD_SLACK_WEBHOOK: ${{ secrets.AGENT_BOARD_SLACK_WEBHOOK }}\n",
        "preview": "name: agent-board preview\non:\n  workflow_dispatch:\n  push:\n    paths: [.github/workflows/agent-board-preview.yml]\npermissions:\n  { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\njobs:\n  preview:\n    runs-on: ubuntu-latest\n    timeout-minutes: 10\n    steps:\n      - uses: org/agent-board/action-poll@v1\n        with:\n          operator: ${{ github.actor }}\n          agents: Copilot, claude[bot], anthropic-code-agent[bot], openai-code-agent[bot], ${{ github.actor }}\n",
        "probe": "# Keeps an outage issue open while the command fails. A round that fails meanwhile is given back.\nname: agent-board probe\n\non:\n  schedule:\n    - cron: '7,37 * * * *'\n  workflow_dispatch:\n\npermissions: {}\n\njobs:\n  probe:\n    permissions: { issues: write }\n    uses: org/agent-board/.github/workflows/probe.yml@v1\n    with:\n      command: curl --fail --max-time 30 https://broker.example.com/health\n    secrets:\n      PROBE_TOKEN: ${{ secrets.PROBE_TOKEN }}\n",
        "relay": `# These events run a pull request's own copy of this file, so it must never get a secret. Its end wakes the poll.
# Keep "agent-board *" in the setting ignoreChecks, or this job could be the one check that makes a head green.
name: agent-board relay

on:
  pull_request_review:
    types: [submitted, dismissed]
  pull_request:
    types: [ready_for_review, labeled, unlabeled]

permissions: {}

jobs:
  relay:
    if: |
      (github.event.action != 'labeled' || github.event.sender.type != 'Bot') &&
      (!contains(github.event.review.body, 'Generated-by: agent-board') ||
      contains(github.event.review.body, '> Generated-by: agent-board'))
    runs-on: ubuntu-latest
    timeout-minutes: 2
    steps:
      - run: echo 'The end of this run wakes the poll.'
`,
        "run": "# Runs an agent on one pull request or issue. The poll and the supervisor start it, and find it again by its title.\nname: agent-board run\nrun-name: ${{ inputs.kind }} ${{ inputs.repo }}#${{ inputs.item }}${{ inputs.pool && format(' ({0})', inputs.pool) || '' }}\n\non:\n  workflow_dispatch:\n    inputs:\n      kind: { description: What to do, type: choice, options: [fix, implement, triage, research, plan] }\n      repo: { description: OWNER/NAME, required: true }\n      item: { description: The number of the pull request or issue, required: true }\n      task: { description: What to tell the agent }\n      pool: { description: A pool of pools.json }\n\npermissions: {}\n\njobs:\n  run:\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/agent-run.yml@v1\n    with:\n      kind: ${{ inputs.kind }}\n      repo: ${{ inputs.repo }}\n      item: ${{ inputs.item }}\n      task: ${{ inputs.task }}\n      pool: ${{ inputs.pool }}\n      setup: '' # such as: npm ci\n      gates: '' # such as: npm test\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n      read-app-client-id: ${{ vars.AGENT_BOARD_READ_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_READ_TOKEN: ${{ secrets.AGENT_BOARD_READ_TOKEN }}\n      AGENT_BOARD_READ_APP_KEY: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}\n      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}\n      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}\n      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}\n      AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}\n      SETUP_TOKEN: ${{ secrets.SETUP_TOKEN }}\n",
        "supervisor": "# Checks the fleet's health, and wakes an agent for a failure, the daily sweep or your request.\n# That agent's requests are only previewed until the variable AGENT_BOARD_APPLY is \"true\".\nname: agent-board supervisor\n\non:\n  schedule:\n    - cron: '43 * * * *'\n  issue_comment:\n    types: [created]\n  workflow_dispatch:\n    inputs:\n      prompt: { description: A request for the agent }\n\npermissions: {}\n\njobs:\n  supervisor:\n    # Only those who can push can comment on a locked issue, and the trigger listens to the operator alone.\n    if: |\n      github.event_name != 'issue_comment' ||\n      (github.event.comment.user.type != 'Bot' && github.event.issue.locked &&\n      !contains(github.event.comment.body, 'Generated-by: agent-board'))\n    permissions:\n      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }\n    uses: org/agent-board/.github/workflows/supervisor.yml@v1\n    with:\n      prompt: ${{ inputs.prompt }}\n      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}\n      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}\n      read-app-client-id: ${{ vars.AGENT_BOARD_READ_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}\n      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}\n      AGENT_BOARD_READ_TOKEN: ${{ secrets.AGENT_BOARD_READ_TOKEN }}\n      AGENT_BOARD_READ_APP_KEY: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}\n      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}\n      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}\n      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}\n      AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}\n      SETUP_TOKEN: ${{ secrets.SETUP_TOKEN }}\n",
        "wake": "# For a repository that is followed from another: wakes the poll there when something happens here.\nname: agent-board wake\n\n# Each trigger runs the default branch's copy of this file, and nothing of a pull request's is checked out.\non: # zizmor: ignore[dangerous-triggers]\n  workflow_run:\n    workflows: [CI, agent-board relay]\n    types: [completed]\n  issue_comment:\n    types: [created]\n  issues:\n    types: [labeled, unlabeled, closed]\n  # Checks from outside Actions.\n  check_suite:\n    types: [completed]\n  status:\n\npermissions: {}\n\njobs:\n  wake:\n    # This only saves minutes: the poll itself judges who may say what. A quoted footer is a person's reply.\n    if: |\n      github.event.workflow_run.conclusion != 'skipped' && github.event.state != 'pending' &&\n      (github.event_name != 'issues' || github.event.action == 'closed' || github.event.sender.type != 'Bot') &&\n      (github.event_name != 'issue_comment' || (github.event.comment.user.type != 'Bot' &&\n      (contains(github.event.comment.body, '/bot') ||\n      contains('OWNER MEMBER COLLABORATOR', github.event.comment.author_association)) &&\n      (!contains(github.event.comment.body, 'Generated-by: agent-board') ||\n      contains(github.event.comment.body, '> Generated-by: agent-board'))))\n    permissions: {}\n    uses: org/agent-board/.github/workflows/wake.yml@v1\n    with:\n      repository: OWNER/REPO\n      app-client-id: ${{ vars.AGENT_BOARD_WAKE_APP_CLIENT_ID }}\n    secrets:\n      AGENT_BOARD_WAKE_TOKEN: ${{ secrets.AGENT_BOARD_WAKE_TOKEN }}\n      AGENT_BOARD_WAKE_APP_KEY: ${{ secrets.AGENT_BOARD_WAKE_APP_KEY }}\n"
      };
      ;
      /*! ./packages/cli/src/init/workflows.ts */
      function fileOf(template) {
        return `agent-board-${template}.yml`;
      }
      function workflowsFor(answers) {
        const { ci, environment: environment2, setup, gates, supervisor: supervisor2, probe, wake } = answers;
        const ours = (0, init_answers.f9)(answers) && !wake ? ["relay", "run"] : ["relay"];
        const wakers = [...ci.map(asLiteralPattern), ...ours.map((template) => `agent-board ${template}`)];
        const inputs = wake ? { wake: { repository: wake, environment: environment2 }, relay: {} } : {
          poll: { environment: environment2 },
          relay: {},
          ...(0, init_answers.f9)(answers) && { run: { setup, gates, environment: environment2 } },
          ...supervisor2 && { supervisor: { environment: environment2 } },
          ...probe && { probe: { command: probe } }
        };
        return Object.fromEntries(Object.entries(inputs).map(([template, given]) => [
          (0, run.RB)(fileOf(template)),
          filled(template, wakers, given)
        ]));
      }
      function filled(template, wakers, inputs) {
        const document = (0, dist.Tp)(TEMPLATES[template]);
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
      ;
      /*! ./packages/cli/src/init/settings.ts */
      const SCHEMAS = "https://raw.githubusercontent.com/org/agent-board/v1/schemas";
      const BACKLOG_LABEL = "agent";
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
          ...file(load.nd.config, config(answers, names)),
          ...names.length > 0 && file(load.nd.pools, pools),
          ...file(load.nd.supervisorConfig, supervisor(answers, names[0]))
        };
      }
      function file(path, settings) {
        const $schema = SCHEMAS + path.slice(path.lastIndexOf("/"));
        return { [path]: `${JSON.stringify({ $schema, ...settings }, null, 2)}
` };
      }
      function poolsOf({ agent, command }) {
        if (command)
          return { command: { agent: "command", command } };
        return Object.fromEntries((0, recipes.tQ)(agent).flatMap(({ name, pool }) => pool ? [[name, pool]] : []));
      }
      function config(answers, pools) {
        const { operator, follow, approvers, probe, repository } = answers;
        const bot = (0, init_answers.z2)(answers);
        const agents = (0, recipes.tQ)(answers.agent).flatMap((recipe) => recipe.authors(operator));
        const hasOwnBot = !(0, account.FB)(bot, operator);
        const [pool] = pools;
        return {
          operator: operator.length === 1 ? operator[0] : operator,
          bot,
          follow,
          agents,
          approvers,
          // GitHub lets nobody approve a pull request that was opened in their name.
          selfApprove: !hasOwnBot || agents.some(({ author }) => operator.includes(author)),
          operatorAnswers: hasOwnBot,
          notify: operator,
          ignoreChecks: ["agent-board *"],
          ...pool && {
            dispatchWorkflow: fileOf("run"),
            fixPools: pools,
            kindPools: { triage: pool, research: pool, implement: pool },
            backlog: { label: BACKLOG_LABEL }
          },
          commands: true,
          feedback: { from: ["writers", ...REVIEW_APPS] },
          requestReviews: true,
          keepApprovals: true,
          maxRunsPerDay: 10,
          rerunFlaky: 1,
          waitForBase: true,
          rebaseRounds: 1,
          mergeQueue: { tries: 2 },
          ...probe && { brokerOutage: { repository, author: account.aX, leadSeconds: 3600 } }
        };
      }
      function supervisor(answers, pool) {
        const { repository, follow, requestsIssue, logIssue = requestsIssue, probe } = answers;
        const at = (issue) => issue ? { repository, issue } : void 0;
        const tracker = repository && (!follow || (0, item.SB)(repository, follow)) ? repository : void 0;
        return {
          pollWorkflow: fileOf("poll"),
          supervisorWorkflow: fileOf("supervisor"),
          // A schedule can be hours late, and that alone should wake no agent.
          ...probe && { probeWorkflow: fileOf("probe"), probeStaleMinutes: 360 },
          loops: [{ workflow: fileOf("poll"), everyMinutes: 120 }],
          sweepHours: 24,
          agent: {
            requests: at(requestsIssue),
            log: at(logIssue),
            pool,
            cooldownHours: 6,
            skipUnchangedFailures: true,
            kinds: pool ? ["triage", "research"] : [],
            maxDispatchesPerPass: 1,
            maxDispatchesPerDay: 2,
            tracker,
            dailyCaps: { comment: 3, create_issue: tracker ? 2 : 0 }
          }
        };
      }
      var schemas = __webpack_require__(2047);
      var coerce = __webpack_require__(9567);
      ;
      /*! ./packages/cli/src/init/survey.ts */
      const PULL_REQUEST_EVENTS = ["pull_request", "pull_request_target", "merge_group"];
      const filters = schemas.g1P(schemas.YjP(), schemas.L5J()).catch({});
      const events = schemas.KCZ([schemas.YjP(), schemas.YOg(schemas.YjP())]);
      const workflow = schemas.Ikc({
        name: coerce.Yj().nullish(),
        on: schemas.KCZ([
          events.transform((names) => Object.fromEntries([names].flat().map((name) => [name, {}]))),
          schemas.g1P(schemas.YjP(), filters)
        ])
      });
      function survey(root) {
        const found = { ci: [], agents: [], secrets: [], warnings: [] };
        for (const path of othersWorkflows(root)) {
          try {
            const text = (0, external_node_fs_.readFileSync)((0, external_node_path_.join)(root, path), "utf8");
            const read = workflow.safeParse((0, dist.qg)(text, { logLevel: "error" })).data;
            if (!read)
              throw new Error('it has no "on"');
            if (checksPullRequests(read.on))
              found.ci.push(read.name || path);
            found.agents.push(...recipes.RO.filter((name) => recipes.IF[name].sign.test(`${path}
${text}`)));
            found.secrets.push(...text.match(/(?<=^[^#\n]*\bsecrets\.)\w+/gm) ?? []);
          } catch (thrown) {
            found.warnings.push(`${path} is left out: ${(0, mistake.bD)(thrown).replace(/:?\n.*/s, "")}`);
          }
        }
        return { ...found, ci: [...new Set(found.ci)], agents: [...new Set(found.agents)] };
      }
      function othersWorkflows(root) {
        const folder = (0, external_node_path_.join)(root, (0, run.RB)(""));
        const files = (0, external_node_fs_.existsSync)(folder) ? (0, external_node_fs_.readdirSync)(folder).sort() : [];
        return files.filter((file2) => /\.ya?ml$/.test(file2) && !file2.startsWith("agent-board-")).map(run.RB);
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
      ;
      /*! ./packages/cli/src/init/to-add.ts */
      const BOT_PERMISSIONS = "write to Actions, Contents, Issues, Pull requests and Workflows, and read Checks, Commit statuses and Members";
      const READ_PERMISSIONS = "read Actions, Checks, Commit statuses, Contents, Issues, Members and Pull requests";
      function toAdd(answers, inUse) {
        const { wake, environment: environment2 } = answers;
        if (wake) {
          const holds = `a fine-grained token that can write to the Actions of ${wake}, and do nothing else`;
          return [{ kind: "secret", name: "AGENT_BOARD_WAKE_TOKEN", holds, environment: environment2 }];
        }
        return [...forWriting(answers), ...forReading(answers), ...forModels(answers, inUse)];
      }
      function followsOthers({ follow = [], repository }) {
        return follow.some((scope) => !(0, item.VB)(scope) && !(0, item.RB)(scope, repository));
      }
      function forWriting(answers) {
        const { agent, environment: environment2 } = answers;
        const bot = (0, init_answers.z2)(answers);
        const secret = (name, holds) => ({ kind: "secret", name, holds, environment: environment2 });
        if (!(0, account.YB)(bot)) {
          const scopes = "with the scopes repo and workflow (a fine-grained one cannot read checks)";
          return [secret("AGENT_BOARD_TOKEN", `a classic token of ${bot}'s ${scopes}`)];
        }
        const mention = secret("AGENT_BOARD_MENTION_TOKEN", "a person's token, as Copilot answers no App");
        return [
          { kind: "variable", name: "AGENT_BOARD_APP_CLIENT_ID", holds: `the client id of ${bot}` },
          secret("AGENT_BOARD_APP_KEY", `its private key; it must ${BOT_PERMISSIONS}`),
          ...agent.includes("copilot") ? [mention] : []
        ];
      }
      function forReading(answers) {
        if (!followsOthers(answers) || !((0, init_answers.f9)(answers) || answers.supervisor))
          return [];
        const holds = "the client id of a second App, through which agents read other private repositories";
        return [
          { kind: "variable", name: "AGENT_BOARD_READ_APP_CLIENT_ID", holds },
          {
            kind: "secret",
            name: "AGENT_BOARD_READ_APP_KEY",
            holds: `its private key; it must only ${READ_PERMISSIONS}`
          }
        ];
      }
      function forModels({ agent, command }, inUse) {
        if (command)
          return [{ kind: "secret", name: "AGENT_API_KEY", holds: "the key that your command reads, if any" }];
        return (0, recipes.tQ)(agent).flatMap(({ name: recipe, keys }) => {
          const [name, other] = keys;
          if (!name || keys.some((key) => inUse.includes(key)))
            return [];
          return [{ kind: "secret", name, holds: `the key for ${recipe}${other ? `; or set ${other}` : ""}` }];
        });
      }
      ;
      /*! ./packages/cli/src/init/init.ts */
      const FOR_WAKE = ["wake", "operator", "ci", "environment"];
      async function init(given, { ask }) {
        refuseBesideWake(given);
        const root = (0, environment.wg)();
        const { ci, agents, secrets, warnings } = survey(root);
        const login = given.operator ? void 0 : (0, environment.B7)();
        const guesses = {
          operator: given.operator ?? (login ? [login] : void 0),
          repository: (0, environment.W1)(),
          agent: agents.length > 0 ? agents : ["claude"],
          ci
        };
        const { operator, ...rest } = { ...guesses, ...ask ? await interview(given, guesses) : given };
        if (!operator?.length)
          throw new mistake.Fp("Name the person who approves, with --operator LOGIN. Nothing was written.");
        const answers = { ...rest, operator, supervisor: rest.supervisor ?? rest.requestsIssue !== void 0 };
        const planned = { ...workflowsFor(answers), ...answers.wake ? {} : await checkedSettings(answers) };
        const files = Object.entries(planned).map(([path, text]) => ({ path, state: create(root, path, text) }));
        if (answers.ci.length === 0) {
          warnings.push("No workflow here runs on pull requests, so the end of a check will not wake the poll.");
        }
        return {
          root,
          files,
          ci: answers.ci,
          add: toAdd(answers, secrets),
          next: nextSteps(answers, root),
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
        const files = settingsFor(answers);
        const bytes = (path) => files[path] ? Buffer.from(files[path]) : null;
        const source = {
          read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, bytes(path)])))
        };
        await (0, load.Hh)({ files: source, repository: repository ?? "OWNER/REPO", clock: context.ml }, {}, load.wP);
        return files;
      }
      function create(root, path, text) {
        const file2 = (0, external_node_path_.join)(root, path);
        try {
          if ((0, external_node_fs_.existsSync)(file2))
            return (0, external_node_fs_.readFileSync)(file2, "utf8") === text ? "kept" : "differs";
          (0, external_node_fs_.mkdirSync)((0, external_node_path_.dirname)(file2), { recursive: true });
          (0, external_node_fs_.writeFileSync)(file2, text, { flag: "wx" });
          return "written";
        } catch (thrown) {
          throw new mistake.Fp(`${path} cannot be written: ${(0, mistake.bD)(thrown)}`);
        }
      }
      function nextSteps(answers, root) {
        const { operator, wake, environment: environment2, supervisor: supervisor2, requestsIssue, agent, repository = "OWNER/REPO" } = answers;
        const preview = (0, run.RB)(fileOf("preview"));
        const steps = [
          environment2 && `Limit the environment ${environment2} to the default branch, in the repository's settings.`,
          (0, external_node_fs_.existsSync)((0, external_node_path_.join)(root, preview)) && `Delete ${preview}, which the poll replaces.`,
          requestsIssue && `Lock the requests issue: gh issue lock ${requestsIssue}. The supervisor's agent runs daily, even in a preview.`,
          "Commit these files to the default branch."
        ];
        const pollSteps = [
          `Read the summary of a preview: gh workflow run ${fileOf("poll")}`,
          "Let it write: gh variable set AGENT_BOARD_APPLY --body true",
          (0, init_answers.f9)(answers) && `Give it work: gh label create ${BACKLOG_LABEL}, and put that label on an issue. An agent answers with a pull request.`,
          agent.includes("copilot") && "Let Copilot's pushes run workflows with no approval, or each round waits for you.",
          agent.some((name) => name !== "copilot") && "To approve a pull request that is in your own name, submit a review whose whole text is /approve.",
          followsOthers(answers) && `In each other repository, or it waits up to two hours: agent-board init --operator ${operator.join(",")} --wake ${repository}`,
          supervisor2 && (0, init_answers.f9)(answers) && !requestsIssue && `The supervisor's agent is off until ${load.nd.supervisorConfig} has agent.requests and agent.log.`
        ];
        return [...steps, ...wake ? [] : pollSteps].filter((step) => typeof step === "string");
      }
    })
  )
};
