export const id = 867;
export const ids = [867, 623];
export const modules = {
  /***/
  5623: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        B: () => (
          /* binding */
          RUN_AGAIN
        ),
        /* harmony export */
        askOn: () => (
          /* binding */
          askOn
        ),
        /* harmony export */
        openInBrowser: () => (
          /* binding */
          openInBrowser
        ),
        /* harmony export */
        q: () => (
          /* binding */
          uninterrupted
        )
        /* harmony export */
      });
      var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
      var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /* @__PURE__ */ __webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
      var node_readline_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6848);
      var node_readline_promises__WEBPACK_IMPORTED_MODULE_1___default = /* @__PURE__ */ __webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_1__);
      var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
      var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /* @__PURE__ */ __webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
      var _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3819);
      const RUN_AGAIN = "Run the same command again to go on from here.";
      function askOn(input, screen) {
        return async (question, { hidden } = { hidden: false }) => {
          const output = hidden ? new node_stream__WEBPACK_IMPORTED_MODULE_2__.Writable({ write: (_text, _encoding, done) => done() }) : screen;
          const terminal = (0, node_readline_promises__WEBPACK_IMPORTED_MODULE_1__.createInterface)({ input, output, terminal: true });
          const closed = new AbortController();
          terminal.on("close", () => closed.abort());
          if (hidden)
            screen.write(`${question} `);
          try {
            return (await terminal.question(`${question} `, { signal: closed.signal })).trim();
          } catch {
            throw new _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_3__.Fp(`Stopped. ${RUN_AGAIN}`);
          } finally {
            terminal.close();
            if (hidden)
              screen.write("\n");
          }
        };
      }
      const OPENERS = {
        darwin: ["open"],
        win32: ["rundll32", "url.dll,FileProtocolHandler"]
      };
      function openInBrowser(url) {
        const { BROWSER } = process.env;
        const [program = "xdg-open", ...args] = BROWSER ? [BROWSER] : OPENERS[process.platform] ?? [];
        (0, node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, [...args, url], { stdio: "ignore", detached: true }).on("error", () => void 0).unref();
      }
      const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
      async function uninterrupted(person, reason, work) {
        let held;
        const release = () => STOP_SIGNALS.forEach((signal) => process.off(signal, hold));
        const hold = (signal) => {
          held = signal;
          release();
          if (signal === "SIGINT")
            person.tell(`One moment: ${reason}`);
        };
        for (const signal of STOP_SIGNALS)
          process.on(signal, hold);
        const result = await work().finally(release);
        if (held)
          throw new _agent_board_core_model_mistake__WEBPACK_IMPORTED_MODULE_3__.Fp(`Stopped. ${RUN_AGAIN}`);
        return result;
      }
    })
  ),
  /***/
  3867: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        setup: () => (
          /* binding */
          setup
        )
      });
      var doctor = __webpack_require__(988);
      var client = __webpack_require__(1104);
      var failure = __webpack_require__(443);
      var mistake = __webpack_require__(3819);
      var load = __webpack_require__(7537);
      var sources = __webpack_require__(7129);
      var decode = __webpack_require__(7603);
      var line = __webpack_require__(4891);
      var init_settings = __webpack_require__(2168);
      var external_node_fs_ = __webpack_require__(3024);
      var external_node_path_ = __webpack_require__(6760);
      var item = __webpack_require__(2012);
      var run = __webpack_require__(3430);
      var main = __webpack_require__(9547);
      ;
      /*! ./packages/core/src/settings/edit.ts */
      function withKey(text, key, value, comment) {
        const root = (0, main.parseTree)(text, void 0, { allowTrailingComma: true });
        if (root?.type !== "object")
          throw new Error("The settings are no object");
        const json = JSON.stringify(value, null, 1).replace(/\n */g, " ");
        const properties = root.children ?? [];
        const [, earlier2] = properties.find(({ children }) => children?.[0]?.value === key)?.children ?? [];
        if (earlier2)
          return text.slice(0, earlier2.offset) + json + text.slice(endOf(earlier2));
        const last = properties.at(-1);
        const afterLast = last ? endOf(last) : root.offset + 1;
        const closing = endOf(root) - 1;
        const gap = text.slice(afterLast, closing);
        const comma = last && !startsWithComma(gap) ? "," : "";
        const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
        const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
        const line2 = `${indent}${JSON.stringify(key)}: ${json} // ${comment}`;
        return [text.slice(0, afterLast) + comma + gap.trimEnd(), line2, text.slice(closing)].join(newline);
      }
      function endOf({ offset, length }) {
        return offset + length;
      }
      function startsWithComma(text) {
        const scanner = (0, main.createScanner)(text, true);
        scanner.scan();
        return text[scanner.getTokenOffset()] === ",";
      }
      var earlier = __webpack_require__(7633);
      var init_files = __webpack_require__(530);
      var init = __webpack_require__(934);
      var survey = __webpack_require__(8963);
      var workflows = __webpack_require__(6839);
      ;
      /*! ./packages/cli/src/setup/checkout.ts */
      const CALL_OF_POLL = /\/agent-board(\/action-poll|\/\.github\/workflows\/poll\.yml)?@/;
      class Checkout {
        root;
        files;
        constructor(root) {
          this.root = root;
          this.files = (0, sources.$Q)(root);
        }
        text(path) {
          return (0, init_files.$6)(this.root, path);
        }
        /** Whether a workflow runs the poll, under any name. The preview does not count. */
        hasPoll() {
          const others = (0, survey.c)(this.root).filter((path) => path !== (0, run.RB)((0, workflows.W)("preview")));
          return others.some((path) => CALL_OF_POLL.test(this.text(path) ?? ""));
        }
        /** Whether the starter's poll is here without the starter's run workflow, to which it dispatches. */
        lacksRunCaller({ dispatchWorkflow, dispatchRepo }, repository) {
          const has = (caller) => this.text((0, run.RB)((0, workflows.W)(caller))) !== void 0;
          const isNeeded = dispatchWorkflow === (0, workflows.W)("run") && (0, item.RB)(dispatchRepo, repository);
          return isNeeded && has("poll") && !has("run");
        }
        /** The environment whose secrets the poll reads. Once there is a caller, that decides. */
        environment(wanted) {
          const path = (0, run.RB)((0, workflows.W)("poll"));
          if (this.text(path) === void 0)
            return wanted;
          const environment = (0, earlier.K)(this.root);
          if (wanted === void 0 || wanted === environment)
            return environment;
          throw new mistake.Fp(`${path} does not read the environment ${wanted}. Give each caller the input "environment: ${wanted}", or delete the callers to have them written anew.`);
        }
        async starter(answers) {
          const missing = /* @__PURE__ */ new Map();
          const { files, gates, warnings } = await (0, init.init)(answers, {
            ask: false,
            root: this.root,
            save: (root, path, text) => {
              const state = (0, init_files.L4)(root, path, text);
              if (state === "written")
                missing.set(path, text);
              return state;
            }
          });
          const differing = files.filter(({ state }) => state === "differs").map(({ path }) => path);
          return { answers, missing, differing, gates, warnings };
        }
        /** The files as they will be once the starter is written. */
        filesWith({ missing }) {
          const planned = [...missing].map(([path, text]) => [path, Buffer.from(text)]);
          return { read: async (paths) => new Map([...await this.files.read(paths), ...planned]) };
        }
        async write({ answers }) {
          await (0, init.init)(answers, { ask: false, root: this.root });
        }
        /** Sets one key of agent-board.json. The file is replaced whole, so an interruption cannot leave half of it. */
        set(key, value, comment) {
          const before = this.text(load.nd.config) ?? "{}\n";
          const after = withKey(before, key, value, comment);
          if (after === before)
            return;
          const file = (0, external_node_path_.join)(this.root, load.nd.config);
          (0, external_node_fs_.writeFileSync)(`${file}.new`, after);
          (0, external_node_fs_.renameSync)(`${file}.new`, file);
        }
      }
      var external_node_crypto_ = __webpack_require__(7598);
      var checks_repositories = __webpack_require__(4071);
      var app_record = __webpack_require__(3171);
      var apps = __webpack_require__(5049);
      var repositories_access = __webpack_require__(1802);
      var repositories_repositories = __webpack_require__(9784);
      var account = __webpack_require__(9520);
      var roles = __webpack_require__(7660);
      ;
      /*! ./packages/cli/src/setup/app-state.ts */
      const NAME_TRIES = 9;
      async function readAppState(github, home, role, clues) {
        const { given, asked, named } = clues;
        if (given && (0, roles.kp)(given.permissions) === role)
          return { role, is: "given", slug: given.slug, app: given };
        const { names } = role;
        const record = (0, app_record.fb)(home.variables.get(names.record));
        const inUse = home.variables.get(names.clientId);
        const hasKey = (role === roles.WN ? home.botSecrets : home.secrets).includes(names.key);
        if (hasKey && inUse)
          return { role, is: "ready", slug: record?.clientId === inUse ? record.slug : asked ?? named };
        if (hasKey && record?.clientId)
          return { role, is: "stored", slug: record.slug, clientId: record.clientId };
        const slug = record?.clientId ? record.slug : asked ?? record?.slug ?? named;
        if (slug && await (0, apps.aN)(github, slug)) {
          const page = `${(0, apps.Ee)(github.serverUrl, home.owner)}/${slug}`;
          const flags = `--client-id ${record?.clientId ?? inUse ?? "ITS-CLIENT-ID"} --app-key THAT-FILE`;
          throw new mistake.Fp([
            `The App ${slug} exists, but ${home.repository} has no key for it, and GitHub gives each key only once.`,
            `Generate a private key at ${page}, and run this again with ${flags}.`,
            `Or delete the App there, and run this again. If it is not yours, choose another name with --bot.`
          ].join("\n"));
        }
        if (hasKey || inUse) {
          const [has, lacks] = hasKey ? [names.key, names.clientId] : [names.clientId, names.key];
          throw new mistake.Fp(`${home.repository} has ${has}, but not ${lacks}. Add the one or delete the other, and run this again.`);
        }
        return { role, is: "unregistered", slug: slug ?? await freeName(github, home, role) };
      }
      async function freeName(github, { repository }, { suffix }) {
        const stem = repository.toLowerCase().replace(/[^a-z0-9]+/g, "-");
        for (let tries = 1; tries <= NAME_TRIES; tries++) {
          const ending = `-${suffix}${tries > 1 ? `-${tries}` : ""}`;
          const slug = stem.slice(0, apps.I0 - ending.length).replace(/-$/, "") + ending;
          if (!await (0, apps.aN)(github, slug))
            return slug;
        }
        throw new mistake.Fp("Each name that was tried for the App is taken. Choose one with --bot 'NAME[bot]'.");
      }
      var salsa = __webpack_require__(6382);
      var blake2 = __webpack_require__(5379);
      ;
      /*! ./packages/core/src/github/actions/sealed-box.ts */
      const KEY_BYTES = 32;
      const NONCE_BYTES = 24;
      const SALSA_CONSTANT = Buffer.from("expand 32-byte k");
      function seal(message, recipient) {
        const own = (0, external_node_crypto_.generateKeyPairSync)("x25519");
        const sender = own.publicKey.export({ type: "spki", format: "der" }).subarray(-KEY_BYTES);
        const jwk = { kty: "OKP", crv: "X25519", x: recipient.toString("base64url") };
        const publicKey = (0, external_node_crypto_.createPublicKey)({ format: "jwk", key: jwk });
        const shared = (0, external_node_crypto_.diffieHellman)({ privateKey: own.privateKey, publicKey });
        const key = new Uint32Array(8);
        (0, salsa.bD)(wordsOf(SALSA_CONSTANT), wordsOf(shared), new Uint32Array(4), key);
        const nonce = (0, blake2.Sx)(Buffer.concat([sender, recipient]), { dkLen: NONCE_BYTES });
        const box = (0, salsa.uT)(new Uint8Array(key.buffer), nonce).encrypt(Buffer.from(message));
        return Buffer.concat([sender, box]);
      }
      function wordsOf(bytes) {
        return new Uint32Array(Uint8Array.from(bytes).buffer);
      }
      ;
      /*! ./packages/core/src/github/actions/secrets.ts */
      const ENVIRONMENT = "/repos/{owner}/{repo}/environments/{environment_name}";
      async function readSecretNames(github, { repository, environment }, { inOrganization }) {
        const where = (0, item.H5)(repository);
        const names = ({ secrets }) => secrets.map(({ name }) => name);
        const lists2 = await Promise.all([
          inOrganization ? github.list("GET /repos/{owner}/{repo}/actions/organization-secrets", where, names) : [],
          github.list("GET /repos/{owner}/{repo}/actions/secrets", where, names),
          environment ? (0, failure.bJ)(github.list(`GET ${ENVIRONMENT}/secrets`, { ...where, environment_name: environment }, names)) : []
        ]);
        return lists2.flatMap((list) => list ?? []);
      }
      async function setSecret({ github, writer }, { repository, environment }, name, value) {
        const sealedFor = ({ key, key_id }) => ({
          secret_name: name,
          key_id,
          encrypted_value: seal(value, Buffer.from(key, "base64")).toString("base64")
        });
        if (environment) {
          const where = { ...(0, item.H5)(repository), environment_name: environment };
          const key = await github.get(`GET ${ENVIRONMENT}/secrets/public-key`, where);
          await writer.send(`PUT ${ENVIRONMENT}/secrets/{secret_name}`, { ...where, ...sealedFor(key) });
        } else {
          const where = (0, item.H5)(repository);
          const secrets = "/repos/{owner}/{repo}/actions/secrets";
          const key = await github.get(`GET ${secrets}/public-key`, where);
          await writer.send(`PUT ${secrets}/{secret_name}`, { ...where, ...sealedFor(key) });
        }
      }
      async function readEnvironmentState(github, { repository, environment }) {
        const where = { ...(0, item.H5)(repository), environment_name: environment };
        const found = await github.find(`GET ${ENVIRONMENT}`, where);
        if (!found)
          return "absent";
        if (!found.deployment_branch_policy?.custom_branch_policies)
          return "usable";
        const { total_count } = await github.get(`GET ${ENVIRONMENT}/deployment-branch-policies`, where);
        return total_count > 0 ? "usable" : "shut";
      }
      async function createEnvironment(writer, { repository, environment }) {
        await writer.send(`PUT ${ENVIRONMENT}`, {
          ...(0, item.H5)(repository),
          environment_name: environment,
          deployment_branch_policy: { protected_branches: false, custom_branch_policies: true }
        });
      }
      async function admitBranch(writer, { repository, environment }, name) {
        const where = { ...(0, item.H5)(repository), environment_name: environment };
        await writer.send(`POST ${ENVIRONMENT}/deployment-branch-policies`, { ...where, name });
      }
      var actions_variables = __webpack_require__(1324);
      ;
      /*! ./packages/cli/src/setup/home.ts */
      async function readHome(github, repository, environment) {
        const { login: viewer } = await (0, repositories_access.AI)(github);
        const access = await (0, repositories_access.zS)(github, repository);
        if (!access)
          throw new mistake.Fp(`${viewer} sees no repository ${repository}. Check its name, and "gh auth status".`);
        if (access.isArchived)
          throw new mistake.Fp(`${repository} is archived, so no workflow can run in it.`);
        const reach = { inOrganization: access.owner.isOrganization };
        try {
          const secrets = await readSecretNames(github, { repository }, reach);
          const home = {
            ...access,
            repository,
            viewer,
            secrets,
            variables: await (0, actions_variables.C)(github, repository, reach)
          };
          if (environment === void 0)
            return { ...home, botSecrets: secrets };
          const place = { repository, environment };
          return {
            ...home,
            environment: { name: environment, state: await readEnvironmentState(github, place) },
            botSecrets: await readSecretNames(github, place, reach)
          };
        } catch (thrown) {
          if (!(0, failure.N6)(thrown, "refused"))
            throw thrown;
          throw new mistake.Fp(`${viewer} cannot read the secrets and variables of ${repository}. Run this as one of its admins, with the token of "gh auth login". ${thrown.message}`);
        }
      }
      ;
      /*! ./packages/cli/src/setup/facts.ts */
      const BOT_TOKEN = "AGENT_BOARD_TOKEN";
      const READ_TOKEN = "AGENT_BOARD_READ_TOKEN";
      async function readFacts(sources2, request) {
        const { github, connection, checkout } = sources2;
        const { repository, answers, existingApp } = request;
        const settingsIn = (files) => (0, load.Hh)({ files, repository, clock: connection.clock }, {}, load.HM);
        const home = await readHome(github, repository, checkout.environment(answers.environment));
        const hasSettings = checkout.text(load.nd.config) !== void 0;
        const earlier2 = hasSettings ? await settingsIn(checkout.files).catch(() => void 0) : void 0;
        const given = existingApp && await readGivenApp(connection, home, existingApp);
        const clues = { given, asked: slugOf(answers.bot), named: slugOf(earlier2?.config.bot) };
        const botApp = usesToken(home, request) ? void 0 : await readAppState(github, home, roles.WN, clues);
        const bot = botApp ? loginOf(botApp) : tokenOwner(home, request, earlier2?.config);
        const needsStarter = !earlier2 || !checkout.hasPoll() || checkout.lacksRunCaller(earlier2.config, repository) || Object.keys(answers).length > 0;
        const defaults = { operator: [home.viewer], environment: home.environment?.name };
        const starter = needsStarter ? await checkout.starter({ ...defaults, ...answers, repository, bot }) : void 0;
        const settings = await settingsIn(starter ? checkout.filesWith(starter) : checkout.files);
        const { config } = settings;
        if (botApp)
          refuseOtherOwners(home, config);
        const followed = await readFollowed(github, config);
        const isBeyondHome = followed.some((one) => one.isPrivate && !(0, item.RB)(one.repository, repository));
        const needsReader = isBeyondHome && config.dispatchWorkflow !== void 0 && !home.secrets.includes(READ_TOKEN);
        const readerApp = botApp && needsReader ? await readAppState(github, home, roles.qt, { given }) : void 0;
        const apps2 = [botApp, readerApp].filter((app) => app !== void 0);
        if (given && !apps2.some(({ is }) => is === "given"))
          throw new mistake.Fp(`The App ${given.slug} can only read, so it cannot be the bot, and no reader is needed.`);
        if (apps2.some(({ is }) => is === "unregistered"))
          refuseAnothersAccount(home);
        return {
          home,
          starter,
          settings,
          bot,
          askedBot: answers.bot,
          apps: apps2,
          needsReader,
          installOn: botApp ? await readInstallTargets(github, home, config) : [],
          missingLabels: followed.flatMap(({ repository: repository2, missing }) => missing.map((label) => ({ repository: repository2, label }))),
          usingBacklogLabel: followed.flatMap(({ repository: repository2, missing }) => config.backlog && !missing.includes(config.backlog.label) ? repository2 : [])
        };
      }
      function usesToken({ repository, variables, botSecrets }, request) {
        const { bot } = request.answers;
        const hasApp = variables.has(app_record.SX.clientId);
        if (request.personalToken || bot && !(0, account.YB)(bot)) {
          if (!hasApp)
            return true;
          throw new mistake.Fp(`The workflows of ${repository} use an App. To use a token, first run: gh variable delete ${app_record.SX.clientId}`);
        }
        const hasBegunApp = (0, app_record.fb)(variables.get(app_record.SX.record))?.clientId !== void 0;
        return botSecrets.includes(BOT_TOKEN) && !(bot || request.existingApp || hasApp || hasBegunApp);
      }
      function tokenOwner({ viewer }, { answers }, earlier2) {
        if (answers.bot)
          return answers.bot;
        return !earlier2 || earlier2.bot && (0, account.YB)(earlier2.bot) ? viewer : earlier2.bot;
      }
      function slugOf(bot) {
        return bot && (0, account.YB)(bot) ? bot.toLowerCase().replace(/^app\/|\[bot\]$/g, "") : void 0;
      }
      function loginOf({ slug }) {
        if (slug)
          return (0, apps.PF)(slug);
        throw new mistake.Fp(`${app_record.SX.clientId} is set, but not whose it is. Name that App with --bot 'NAME[bot]'.`);
      }
      async function readGivenApp(connection, { owner }, { clientId, keyFile }) {
        const privateKey = await (0, sources.TG)(keyFile);
        try {
          (0, external_node_crypto_.createPrivateKey)(privateKey);
        } catch {
          throw new mistake.Fp(`${keyFile} holds no private key. Give the .pem file that GitHub made.`);
        }
        const app = await (0, apps.uW)(connection, { clientId, privateKey }).catch((thrown) => {
          if (!(0, failure.N6)(thrown, "refused"))
            throw thrown;
          throw new mistake.Fp(`${keyFile} is no key of the App with the client id ${clientId}. ${thrown.message}`);
        });
        if ((0, account.M_)(app.owner, owner.login))
          return app;
        throw new mistake.Fp(`The App ${app.slug} is not one of ${owner.login}'s.`);
      }
      function refuseOtherOwners({ owner }, { follow }) {
        const other = follow.find((scope) => !(0, item.VB)(scope) && !(0, account.M_)((0, item.H5)(scope).owner, owner.login));
        if (other)
          throw new mistake.Fp(`An App serves only ${owner.login}'s repositories, and ${other} is followed. Use --personal-token.`);
      }
      function refuseAnothersAccount({ owner, viewer }) {
        if (owner.isOrganization || (0, account.M_)(owner.login, viewer))
          return;
        throw new mistake.Fp(`Only ${owner.login} can create an App for their account. Ask them to run this, or use --personal-token.`);
      }
      async function readFollowed(github, config) {
        const { repositories, unread } = await (0, repositories_repositories.g5)(github, config.follow);
        if (unread[0])
          throw new mistake.Fp(`${unread[0].scope} is followed, but cannot be read: ${unread[0].cause}`);
        const facts = await (0, repositories_repositories.NU)(github, repositories);
        const setups = await (0, repositories_repositories.J$)(github, repositories, (name) => (0, checks_repositories.lP)(config, name));
        return repositories.map((repository) => {
          const read = facts.get(repository);
          if (read && !read.known)
            throw new mistake.Fp(`${repository} is followed, but cannot be read: ${read.cause}`);
          return {
            repository,
            isPrivate: (0, failure.WQ)(read).isPrivate,
            missing: (0, failure.WQ)(setups.get(repository)).missingLabels
          };
        });
      }
      async function readInstallTargets(github, home, { follow }) {
        const scopes = follow.filter((scope) => !(0, item.VB)(scope) && !(0, item.RB)(scope, home.repository));
        if (scopes.some((scope) => scope.endsWith("/*")))
          return [];
        const others = await Promise.all(scopes.map((repository) => (0, repositories_access.zS)(github, repository)));
        return [home, ...others].flatMap((access) => access?.id ?? []);
      }
      var operators = __webpack_require__(1574);
      var next = __webpack_require__(4012);
      var issues = __webpack_require__(1664);
      var issues_labels = __webpack_require__(2915);
      var lists = __webpack_require__(1807);
      var fields = __webpack_require__(2282);
      var terminal = __webpack_require__(832);
      ;
      /*! ./packages/cli/src/setup/steps/repositories.ts */
      const APPLY = "AGENT_BOARD_APPLY";
      const PAGE = {
        title: "agent-board: what needs you",
        body: "agent-board keeps this issue up to date. Pin it, and leave it open."
      };
      function environmentSteps({ home: { repository, environment, defaultBranch } }) {
        if (!environment || environment.state === "usable")
          return [];
        const place = { repository, environment: environment.name };
        const take = async ({ writer }) => {
          try {
            if (environment.state === "absent")
              await createEnvironment(writer, place);
            await admitBranch(writer, place, defaultBranch);
          } catch (thrown) {
            if (!(0, failure.N6)(thrown, "refused"))
              throw thrown;
            throw new mistake.Fp(`The environment ${environment.name} could not be made. That takes an admin, and in a private repository a paid plan. ${thrown.message}`);
          }
        };
        return [
          {
            says: `Make the environment ${environment.name} for the bot's secret, open only to ${defaultBranch}`,
            take
          }
        ];
      }
      function labelSteps({ missingLabels }) {
        if (missingLabels.length === 0)
          return [];
        const labels = (0, fields.dM)(missingLabels.map(({ label }) => label));
        const repositories = (0, fields.dM)(missingLabels.map(({ repository }) => repository));
        const where = repositories.length === 1 ? (0, line.KE)(repositories) : (0, line.LS)(repositories.length, "repository", "repositories");
        const take = ({ writer, person }) => {
          let made = 0;
          const refused = /* @__PURE__ */ new Set();
          return (0, terminal.E0)(() => `${made} of ${(0, line.LS)(missingLabels.length, "label")}`, async () => {
            for (const { repository, label } of missingLabels) {
              try {
                if (!refused.has(repository))
                  await (0, issues_labels.fp)(writer, repository, label);
              } catch (thrown) {
                if (!(0, failure.N6)(thrown, "refused"))
                  throw thrown;
                if (thrown.status !== 422)
                  refused.add(repository);
                person.tell(`  ${label} was not made in ${repository}. ${thrown.message}`);
              }
              made++;
            }
          });
        };
        return [{ says: `Make the ${labels.length > 1 ? "labels" : "label"} ${(0, line.KE)(labels)} in ${where}`, take }];
      }
      function pageSteps({ home: { repository, viewer }, settings }) {
        if (settings.config.page)
          return [];
        const take = async ({ github, writer, checkout }) => {
          const opened = await (0, lists.Bm)(github, repository, { author: viewer, title: PAGE.title, since: 0 });
          const { number } = opened ?? await (0, issues.Ko)(writer, repository, PAGE);
          checkout.set("page", { repository, issue: number }, init_settings.g9);
        };
        return [{ says: `Open an issue in ${repository} that shows what needs you, and name it as "page"`, take }];
      }
      function applySteps({ home: { repository, variables }, settings: { config } }) {
        if (variables.has(APPLY))
          return [];
        const limit = config.spend?.dailyUsd ? `, for up to $${config.spend.dailyUsd} a day` : "";
        const take = async ({ writer, person, missingSecrets }) => {
          if (missingSecrets.size > 0)
            person.tell("  Not yet, as a secret is missing.");
          else
            await (0, actions_variables.B)(writer, repository, APPLY, "true");
        };
        return [{ says: `Set ${APPLY}, which lets the workflows merge and start agents${limit}`, take }];
      }
      ;
      /*! ./packages/cli/src/setup/next.ts */
      function nextSteps(work, { home, config, isPushed, hasFaults }) {
        const { repository, defaultBranch, variables } = home;
        const { backlog, page, follow, bot } = config;
        const approval = (0, operators.Zo)(bot, config) ? "Review it with the text /approve" : "Approve it";
        const steps = [
          ...work.leftToDo,
          ...[...work.missingSecrets].map(([name, holds]) => `Run this again with ${holds}: paste it, or put it in ${name}.`),
          hasFaults && "Mend each fault above, and run this again.",
          (0, next.Hk)(work.checkout.root),
          !isPushed && `Get the files onto ${defaultBranch}: git add .github && git commit -m "Add agent-board" && git push`,
          (variables.get(APPLY) ?? "true").toLowerCase() !== "true" && `It only previews until: gh variable set ${APPLY} --body true`,
          (0, next.tS)({ follow, repository }),
          backlog && `Put the label ${backlog.label} on an issue. An agent answers with a pull request. ${approval}, and it merges when it is green.`,
          page && `See what needs you at ${work.connection.serverUrl}/${page.repository}/issues/${page.issue}`
        ];
        return steps.filter((step) => typeof step === "string");
      }
      var setup_person = __webpack_require__(5623);
      var time = __webpack_require__(7910);
      var external_node_events_ = __webpack_require__(8474);
      var external_node_http_ = __webpack_require__(7067);
      ;
      /*! ./packages/cli/src/setup/registration-page.ts */
      async function registerInBrowser(registration) {
        const state = (0, external_node_crypto_.randomBytes)(24).toString("hex");
        const server = (0, external_node_http_.createServer)().listen(0, "127.0.0.1");
        await (0, external_node_events_.once)(server, "listening");
        const origin = `http://127.0.0.1:${server.address().port}`;
        const manifest = { ...registration.manifest, redirect_url: `${origin}/created` };
        let finishing;
        let timer;
        const answered = new Promise((resolve, reject) => {
          timer = setTimeout(() => reject(new mistake.Fp(`No App was created within an hour. ${setup_person.B}`)), time.dp);
          server.on("request", ({ url = "" }, response) => {
            const [path, query] = url.split("?");
            const parameters = new URLSearchParams(query);
            const code = parameters.get("code");
            if (!isSame(parameters.get("state") ?? "", state)) {
              send(response, 403, paragraph("This address is not from the setup that is running. Open the one that it printed."));
            } else if (path === "/created" && code) {
              clearTimeout(timer);
              const finished = finishing ??= registration.finish(code);
              void sendOn(response, finished).then(() => resolve(finished));
            } else {
              send(response, 200, registration_page_form(`${registration.formUrl}?state=${state}`, manifest));
            }
          });
        });
        try {
          registration.onListening(`${origin}/?state=${state}`);
          return (await answered).result;
        } finally {
          clearTimeout(timer);
          server.close().closeAllConnections();
        }
      }
      async function sendOn(response, finished) {
        const closed = new Promise((resolve) => response.on("close", resolve));
        try {
          response.writeHead(303, { location: (await finished).nextUrl }).end();
        } catch (thrown) {
          send(response, 500, paragraph((0, mistake.bD)(thrown)));
        }
        await closed;
      }
      function isSame(given, secret) {
        const [a, b] = [Buffer.from(given), Buffer.from(secret)];
        return a.length === b.length && (0, external_node_crypto_.timingSafeEqual)(a, b);
      }
      function registration_page_form(action, manifest) {
        return `<form method="post" action="${escaped(action)}">
  <input type="hidden" name="manifest" value="${escaped(JSON.stringify(manifest))}">
  ${paragraph("GitHub will ask you to confirm the new App.")}
  <button>Continue to GitHub</button>
</form>
<script>document.forms[0].submit()<\/script>`;
      }
      function paragraph(text) {
        return `<p style="white-space: pre-line">${escaped(text)}</p>`;
      }
      function send(response, status, body) {
        response.writeHead(status, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
        response.end(`<!doctype html><html lang="en"><title>agent-board setup</title><h1>agent-board setup</h1>${body}`);
      }
      function escaped(text) {
        return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
      }
      ;
      /*! ./packages/cli/src/setup/steps/files.ts */
      function fileSteps({ starter }) {
        if (!starter?.missing.size)
          return [];
        const gates = starter.gates ? [`An agent's work must pass: ${(0, line.KE)(starter.gates.split("\n"))}`] : [];
        return [
          {
            says: ["Write the workflows and the settings:", ...starter.missing.keys(), ...gates].join("\n  "),
            take: ({ checkout }) => checkout.write(starter)
          }
        ];
      }
      function botSteps(facts) {
        const { bot, settings } = facts;
        if (!bot || (0, account.M_)(bot, settings.config.bot))
          return [];
        return [
          {
            says: `Name ${bot} as the bot in ${load.nd.config}`,
            take: ({ checkout }) => nameBot(checkout, facts, bot)
          }
        ];
      }
      function nameBot(checkout, { settings: { config } }, bot) {
        if ((0, operators.Zo)(bot, config) && !(0, account.M_)(bot, config.bot)) {
          checkout.set("operatorAnswers", false, "It needs a bot that is not the operator.");
          checkout.set("selfApprove", true, 'Your review "/approve" approves your own pull request.');
        }
        checkout.set("bot", bot, "The account that writes.");
      }
      ;
      /*! ./packages/cli/src/setup/steps/apps.ts */
      const INSTALLATION_MINUTES = 30;
      const LOOK_EVERY = 2 * time.Z2;
      const KEY_TRIES = 9;
      function appSteps(facts) {
        return facts.apps.flatMap((state) => stepFor(facts, state) ?? []);
      }
      function stepFor(facts, state) {
        const { role } = state;
        const { home, installOn } = facts;
        const others = installOn.length > 1 ? ` and ${(0, line.LS)(installOn.length - 1, "other")}` : "";
        const where = installOn.length === 0 ? `all of ${home.owner.login}'s repositories` : home.repository + others;
        const theApp = `the App ${state.slug}, ${role.title},`;
        switch (state.is) {
          case "ready":
            return void 0;
          case "unregistered":
            return {
              says: `Create ${theApp} and install it on ${where}: two clicks in your browser`,
              take: async (work) => {
                const setup2 = new AppSetup(work, facts, role);
                await setup2.awaitInstallation(await setup2.register(state.slug), { isShown: true });
              }
            };
          case "given":
            return {
              says: `Store the key of ${theApp} as the secret ${role.names.key}, and see it installed on ${where}`,
              take: async (work) => {
                const setup2 = new AppSetup(work, facts, role);
                await setup2.store(state.app);
                work.leftToDo.push("Delete the file with the App's key. The secret is all that the workflows need.");
                await setup2.awaitInstallation(state.app, { isShown: false });
              }
            };
          case "stored":
            return {
              says: `Have you install ${theApp} on ${where}`,
              take: (work) => new AppSetup(work, facts, role).askForInstallation(state)
            };
        }
      }
      class AppSetup {
        work;
        facts;
        role;
        constructor(work, facts, role) {
          this.work = work;
          this.facts = facts;
          this.role = role;
        }
        async register(slug) {
          const { connection, person } = this.work;
          const { repository, owner } = this.facts.home;
          await this.setVariable("record", (0, app_record.Eo)({ slug }));
          return registerInBrowser({
            formUrl: `${(0, apps.Ee)(connection.serverUrl, owner)}/new`,
            // With no hook_attributes it has no webhook.
            manifest: {
              name: slug,
              url: `${connection.serverUrl}/${repository}`,
              description: this.role.description,
              public: false,
              default_permissions: (0, roles.k0)(this.role, owner)
            },
            onListening: (url) => {
              const who = owner.isOrganization ? `an owner of ${owner.login}` : owner.login;
              person.tell(`  In a browser that is signed in as ${who}, click "Create GitHub App" at
  ${url}`);
              person.show(url);
            },
            finish: (code) => (0, setup_person.q)(person, "the App's key is being stored.", async () => {
              const app = await this.convert(code);
              await this.store(app);
              return { result: app, nextUrl: this.installationUrl(app.slug) };
            })
          });
        }
        /** The record goes first: a key with no record could be any App's. */
        async store(app) {
          const { repository, environment } = this.facts.home;
          const place = { repository, environment: this.role === roles.WN ? environment?.name : void 0 };
          (0, terminal.dK)(app.privateKey);
          await this.persistently("stored", () => this.setVariable("record", (0, app_record.Eo)(app)));
          await this.persistently("stored", () => setSecret(this.work, place, this.role.names.key, app.privateKey));
          if (this.role === roles.WN)
            nameBot(this.work.checkout, this.facts, (0, apps.PF)(app.slug));
        }
        /** `isShown` says that the browser is on its way to the installation's page. */
        async awaitInstallation(app, { isShown }) {
          const { connection, person } = this.work;
          const { repository } = this.facts.home;
          const { clock } = connection;
          const look = () => (0, apps.om)(connection, app, repository).catch((thrown) => {
            if ((0, failure.N6)(thrown, "lost"))
              return null;
            throw thrown;
          });
          let installed = await look();
          if (!installed) {
            person.tell(`  Its key is stored. Click "Install" at
  ${this.installationUrl(app.slug)}`);
            if (!isShown)
              person.show(this.installationUrl(app.slug));
          }
          for (const deadline = clock.now() + INSTALLATION_MINUTES * time.pY; !installed; installed = await look()) {
            if (clock.now() > deadline)
              throw new mistake.Fp(`${app.slug} was not installed on ${repository} within ${INSTALLATION_MINUTES} minutes. ${setup_person.B}`);
            await clock.sleep(LOOK_EVERY);
          }
          (0, terminal.dK)(installed.token);
          if (this.role === roles.WN)
            this.work.botToken = installed;
          await this.setVariable("clientId", app.clientId);
        }
        /** Only the App itself can ask GitHub where it is installed, and an earlier run had its key. */
        async askForInstallation({ slug, clientId }) {
          const { person, leftToDo } = this.work;
          const url = this.installationUrl(slug);
          if (person.ask) {
            person.tell(`  Unless you have done so, click "Install" at
  ${url}`);
            person.show(url);
            await person.ask("Press Enter once it is installed.");
          } else {
            leftToDo.push(`Install the App ${slug}, unless you have done so: ${url}`);
          }
          await this.setVariable("clientId", clientId);
        }
        async convert(code) {
          const { owner } = this.facts.home;
          const app = await this.persistently("fetched", () => (0, apps.rH)(this.work.connection, code));
          if ((0, account.M_)(app.owner, owner.login))
            return app;
          throw new mistake.Fp(`The browser was signed in as ${app.owner}, whose App cannot serve ${owner.login}. Delete the App ${app.slug} in that account's developer settings, sign in as ${owner.login}, and run this again.`);
        }
        /** For a write that is safe to repeat, and without which the key is lost. */
        async persistently(verb, write) {
          for (let tries = 1; ; tries++) {
            try {
              return await write();
            } catch (thrown) {
              if (!(0, failure.N6)(thrown, "lost") || tries === KEY_TRIES)
                throw new mistake.Fp(`The App's key could not be ${verb}. ${(0, mistake.bD)(thrown)}
${setup_person.B}`);
              this.work.person.tell(`  ${thrown.message}. Trying again, as the key is nowhere else.`);
              await this.work.connection.clock.sleep(2 ** (tries - 1) * time.Z2);
            }
          }
        }
        setVariable(name, value) {
          return (0, actions_variables.B)(this.work.writer, this.facts.home.repository, this.role.names[name], value);
        }
        installationUrl(slug) {
          return (0, apps.ad)(this.work.connection, slug, this.facts.home.owner, this.facts.installOn);
        }
      }
      var overrides = __webpack_require__(8774);
      var people = __webpack_require__(1052);
      var init_recipes = __webpack_require__(4002);
      ;
      /*! ./packages/cli/src/setup/steps/secrets.ts */
      const MAX_QUESTIONS = 2;
      const MODEL_KEY_PREFIX = "sk-";
      const SUBSCRIPTION = { prefix: "sk-ant-oat", name: "CLAUDE_CODE_OAUTH_TOKEN" };
      function secretSteps(facts, shell, hasTerminal) {
        const { secrets, botSecrets } = facts.home;
        let questions = 0;
        return wantedSecrets(facts).flatMap((wanted) => {
          const { names, holds, isBots, isOptional } = wanted;
          if (names.some((name) => (isBots ? botSecrets : secrets).includes(name)))
            return [];
          const inShell = names.find((name) => shell(name));
          if (inShell) {
            return {
              says: `Store ${inShell}, which is set in this shell, as a secret`,
              take: (work) => store(work, facts, wanted, inShell, shell(inShell) ?? "")
            };
          }
          if (isOptional)
            return [];
          const mayAsk = hasTerminal && ++questions <= MAX_QUESTIONS;
          return {
            says: mayAsk ? `Ask for ${holds}, and store it as the secret ${names[0]}` : `Leave ${names[0]} for the next run, as this shell does not have it`,
            take: (work) => askAndStore(work, facts, wanted, mayAsk ? work.person.ask : void 0)
          };
        });
      }
      function wantedSecrets(facts) {
        const { apps: apps2, needsReader, settings } = facts;
        const agents = Object.values(settings.pools).map(({ agent, command }) => agent ?? (command ? "command" : "claude"));
        const recipes = (0, init_recipes.tQ)(init_recipes.RO.filter((name) => agents.includes(name)));
        const [mention] = (0, people.TV)((0, overrides.yn)(settings.config));
        const hasApp = apps2.length > 0;
        const wanted = [
          !hasApp && {
            names: [BOT_TOKEN],
            holds: "the bot's classic token, with the scopes repo and workflow",
            isBots: true,
            accept: (token, work) => acceptBotToken(work, facts, token)
          },
          ...recipes.map(({ name, keys }) => ({
            names: keys,
            holds: `the model's key for ${name}`,
            accept: (key) => acceptModelKey(key, keys)
          })),
          recipes.length < new Set(agents).size && {
            names: ["AGENT_API_KEY"],
            holds: "your agent's key",
            isOptional: true
          },
          hasApp && mention !== void 0 && {
            names: ["AGENT_BOARD_MENTION_TOKEN", BOT_TOKEN],
            holds: `a person's token for comments to ${mention}, which answers no App`,
            isBots: true
          },
          !hasApp && needsReader && {
            names: [READ_TOKEN],
            holds: "a token with which agents can only read the other repositories",
            accept: (token, work) => acceptReadToken(work, facts, token)
          }
        ];
        return wanted.filter((one) => one !== false);
      }
      async function askAndStore(work, facts, wanted, ask) {
        const { names, holds } = wanted;
        const [usual = ""] = names;
        for (; ; ) {
          const typed = await ask?.(`Paste ${holds} (it is not shown; Enter skips it):`, { hidden: true });
          if (!typed)
            break;
          const isSubscription = typed.includes(SUBSCRIPTION.prefix) && names.includes(SUBSCRIPTION.name);
          try {
            await store(work, facts, wanted, isSubscription ? SUBSCRIPTION.name : usual, typed);
            return;
          } catch (thrown) {
            if (!(thrown instanceof mistake.Fp))
              throw thrown;
            work.person.tell(`  ${thrown.message}`);
          }
        }
        work.missingSecrets.set(usual, holds);
      }
      async function store(work, facts, wanted, name, text) {
        const value = text.replace(/^(export\s+)?[A-Z_]+(KEY|TOKEN)=/, "").replace(/^(["'])(.*)\1$/, "$2");
        if (!/^[!-~]+$/.test(value))
          throw new mistake.Fp(`The value for ${name} has a space or a character that no key has, so it was not stored.`);
        (0, terminal.dK)(value);
        await wanted.accept?.(value, work);
        const { repository, environment } = facts.home;
        await setSecret(work, { repository, environment: wanted.isBots ? environment?.name : void 0 }, name, value);
      }
      function acceptModelKey(key, [name]) {
        if (key.startsWith(MODEL_KEY_PREFIX))
          return;
        throw new mistake.Fp(`A model's key begins with ${MODEL_KEY_PREFIX}, so that was not stored. For a gateway's key, run: gh secret set ${name}`);
      }
      async function acceptReadToken(work, { home }, token) {
        const { github, login, scopes } = await tryToken(work, READ_TOKEN, token);
        if (scopes.includes("repo") && (await (0, repositories_access.zS)(github, home.repository))?.accountCanPush) {
          throw new mistake.Fp(`That token can push as ${login}, and an agent would get it, so ${READ_TOKEN} was not stored. Give one of an account that can only read.`);
        }
      }
      async function acceptBotToken(work, facts, token) {
        const { login, kind, scopes } = await tryToken(work, BOT_TOKEN, token);
        if (facts.askedBot && !(0, account.M_)(login, facts.askedBot))
          throw new mistake.Fp(`That token is ${login}'s, but --bot names ${facts.askedBot}, so ${BOT_TOKEN} was not stored.`);
        if (kind !== "classic" || !scopes.includes("repo") || !scopes.includes("workflow")) {
          throw new mistake.Fp(`${BOT_TOKEN} was not stored, as it must be a classic token with the scopes repo and workflow. Make one at ${work.connection.serverUrl}/settings/tokens/new?scopes=repo,workflow,read:org`);
        }
        nameBot(work.checkout, facts, login);
        work.botToken = { token };
      }
      async function tryToken(work, name, token) {
        if (token.startsWith(MODEL_KEY_PREFIX))
          throw new mistake.Fp(`That is a model's key and no token of GitHub's, so ${name} was not stored.`);
        const { github } = (0, client.Ng)({ ...work.connection, token });
        try {
          return { ...await (0, repositories_access.AI)(github), github };
        } catch (thrown) {
          if (!(0, failure.N6)(thrown, "refused"))
            throw thrown;
          throw new mistake.Fp(`GitHub does not accept that token, so ${name} was not stored.`);
        }
      }
      ;
      /*! ./packages/cli/src/setup/setup.ts */
      const BOUNDS = { maxRequests: 5e3, deadlineSeconds: 4 * 3600 };
      async function setup(options, surroundings) {
        const { root, person } = surroundings;
        const connection = { ...surroundings.connection, ...BOUNDS };
        const { github, writer } = (0, client.Ng)(connection);
        const checkout = new Checkout(root);
        const facts = await readFacts({ github, connection, checkout }, options);
        const steps = plan(facts, surroundings);
        const report = { plan: steps.map(({ says }) => says), notes: notesOn(facts), next: [] };
        announce(person, facts, report);
        if (options.dryRun || !(steps.length === 0 || options.yes || await isAgreed(person))) {
          person.tell("Nothing was written.");
          return report;
        }
        const work = {
          connection,
          github,
          writer,
          checkout,
          person,
          missingSecrets: /* @__PURE__ */ new Map(),
          leftToDo: []
        };
        for (const [index, step] of steps.entries()) {
          person.tell(`[${index + 1}/${steps.length}] ${step.says.replace(/:[\n ].*/s, "")}`);
          try {
            await step.take(work);
          } catch (thrown) {
            throw thrown instanceof failure.y_ ? new mistake.Fp(`${thrown.message}
${setup_person.B}`) : thrown;
          }
        }
        return { ...report, ...await conclude(work, facts) };
      }
      function plan(facts, { shell, person }) {
        return [
          ...environmentSteps(facts),
          ...fileSteps(facts),
          ...botSteps(facts),
          ...secretSteps(facts, shell, person.ask !== void 0),
          ...appSteps(facts),
          ...labelSteps(facts),
          ...pageSteps(facts),
          ...applySteps(facts)
        ];
      }
      function notesOn({ starter, usingBacklogLabel }) {
        const { missing, differing = [], warnings = [] } = starter ?? {};
        return [
          ...missing?.size ? warnings : [],
          ...missing?.has(load.nd.config) && usingBacklogLabel.length > 0 ? [
            `The label ${init_settings.LJ} exists already in ${(0, line.KE)(usingBacklogLabel, 5)}. Agents will start on the open issues that have it, unless you change "backlog" before you push.`
          ] : [],
          ...differing.length > 0 ? [`These are kept as they are, though setup would write them otherwise: ${(0, line.KE)(differing)}.`] : []
        ];
      }
      function announce(person, { home }, { plan: plan2, notes }) {
        person.tell(plan2.length > 0 ? `To set up ${home.repository}, this will:` : `${home.repository} is set up.`);
        for (const [index, line2] of plan2.entries())
          person.tell(`  ${index + 1}. ${line2.replaceAll("\n", "\n   ")}`);
        for (const note of notes)
          person.tell(`Note: ${note}`);
        person.tell("");
      }
      async function isAgreed({ ask }) {
        if (!ask)
          throw new mistake.Fp("There is no terminal to ask on, so nothing was written. Add --yes to go ahead.");
        return /^(y|yes|)$/i.test(await ask("Go ahead? [Y/n]"));
      }
      async function conclude(work, { home, starter }) {
        const { connection, checkout, botToken, missingSecrets } = work;
        const { repository } = home;
        const { github } = botToken ? (0, client.Ng)({ ...connection, token: botToken.token }) : work;
        const reader = { github, files: checkout.files, clock: connection.clock, repository };
        const report = await (0, doctor.doctor)(reader, {
          granted: botToken?.permissions,
          botIsInWorkflows: !missingSecrets.has(BOT_TOKEN),
          unpushed: checkout.files
        });
        const path = load.nd.config;
        const pushed = (await (0, sources.tH)(work.github, repository).read([path])).get(path);
        const ending = {
          home,
          config: (await (0, load.Hh)(reader, {}, load.HM)).config,
          isPushed: !starter?.missing.size && !!pushed && (0, line.cK)((0, decode.g)(pushed)) === (0, line.cK)(checkout.text(path) ?? ""),
          hasFaults: report.findings.some(({ status }) => status === "fail")
        };
        return { doctor: report, next: nextSteps(work, ending) };
      }
    })
  )
};
