export const id = 88;
export const ids = [88];
export const modules = {
  /***/
  3088: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        doctor: () => (
          /* binding */
          doctor
        )
      });
      var src_context = __webpack_require__(762);
      ;
      /*! ./packages/core/src/doctor/checks/finding.ts */
      const ok = (message) => ({ status: "ok", message });
      const warn = (message, fix) => ({ status: "warn", message, fix });
      const fail = (message, fix) => ({ status: "fail", message, fix });
      function untold(what, fix = "Mend that cause, and run this again.") {
        return { status: "unknown", message: `Could not tell ${what}`, fix };
      }
      function eachOf(subjects, judge2) {
        const byMessage = /* @__PURE__ */ new Map();
        for (const subject of subjects) {
          for (const finding of judge2(subject)) {
            const earlier = byMessage.get(finding.message)?.repositories ?? [];
            byMessage.set(finding.message, { ...finding, repositories: [...earlier, subject.repository] });
          }
        }
        return [...byMessage.values()];
      }
      var account = __webpack_require__(9520);
      var model_item = __webpack_require__(2012);
      var fields = __webpack_require__(2282);
      var overrides = __webpack_require__(4080);
      var people = __webpack_require__(1052);
      ;
      /*! ./packages/core/src/doctor/checks/token.ts */
      const TOKEN_KINDS = {
        classic: "a classic token",
        "fine-grained": "a fine-grained token",
        app: "an App's token",
        workflow: "a workflow's own token"
      };
      function isBots({ config, token }) {
        return config.bot === void 0 || (0, account.M_)(config.bot, token.login);
      }
      function checkToken(facts) {
        const { config, token } = facts;
        const identity = `This is ${TOKEN_KINDS[token.kind]} of ${token.login}`;
        if (isBots(facts))
          return [ok(`${identity}, the bot.`), ...limitsOfKind(facts)];
        return [
          fail(`${identity}, but the bot is ${config.bot ?? ""}. A step that applies would refuse it.`, `Run this with the bot's token in GH_TOKEN, or correct "bot".`)
        ];
      }
      function limitsOfKind({ config, token }) {
        const findings = [];
        if (token.kind === "workflow") {
          findings.push(warn("GitHub starts no workflow for a merge or a push by a workflow's own token.", "Give the bot an App or a user's token."));
        }
        const readsNotifications = token.scopes.includes("notifications") || token.scopes.includes("repo");
        if (config.notifications && !readsNotifications) {
          findings.push(fail('"notifications" is set, and this token cannot read them.', 'Use a classic token with the scope repo or notifications, or take "notifications" out.'));
        }
        const [mention] = (0, people.TV)((0, overrides.yn)(config));
        if (mention && (token.kind === "app" || token.kind === "workflow")) {
          findings.push(untold(`whether the poll has a person's token for its comments to ${mention}, which answers no App.`, "See that the secret AGENT_BOARD_MENTION_TOKEN is set, or the input mention-token."));
        }
        return findings;
      }
      const GRANT = {
        classic: "Give the token the scope repo",
        "fine-grained": "Edit the token, and grant it",
        app: "Edit the App's permissions, accept the change in its installation, and so grant it",
        workflow: "In the job's permissions, grant it"
      };
      function checkPermissions(facts) {
        const found = [...reach(facts), ...reads(facts)];
        if (!isBots(facts)) {
          return [
            ...found,
            untold("what the bot may write, as the token is not the bot's.", "Run this with its token.")
          ];
        }
        return [
          ...found,
          ...eachOf(facts.followed, (access) => [merging(facts.token, access)]),
          ...facts.token.kind === "classic" ? workflowScope(facts.token) : unreadableWrites(facts.token),
          ...dispatching(facts)
        ];
      }
      function grant({ kind }, permission) {
        return kind === "classic" ? `${GRANT.classic}.` : `${GRANT[kind]} ${permission}.`;
      }
      function reach({ unreached, followed }) {
        const fix = 'Check "follow" and "dispatchRepo". Install the App there, or give the token and its account access.';
        if (unreached.length + followed.length === 0)
          return [fail("The token sees no followed repository.", fix)];
        return unreached.map(({ name, cause }) => cause === void 0 ? fail(`The token sees no repository ${name}.`, fix) : fail(`${name} cannot be read: ${cause}`, fix));
      }
      function reads({ refusedReads, token }) {
        return eachOf(refusedReads, ({ refused }) => {
          if (!refused.known)
            return [untold(`what the token can read: ${refused.cause}`)];
          if (refused.value.length === 0)
            return [ok("It reads contents, pull requests, issues, checks and runs.")];
          return refused.value.map((permission) => fail(`The token cannot read ${permission}.`, permission === "Checks" && token.kind === "fine-grained" ? "GitHub offers fine-grained tokens no such permission. Use an App or a classic token." : grant(token, `${permission}: read`)));
        });
      }
      function merging(token, access) {
        if (access.isArchived)
          return fail("The repository is archived.", 'Take it out of "follow".');
        const fault = writeFault(token, access);
        if (fault)
          return fault;
        if (token.kind === "classic")
          return ok("It can merge, comment, label and re-run.");
        return access.seesMergeSettings ? ok("It can write contents, which a merge takes.") : fail("The token cannot write contents, so it cannot merge.", grant(token, "Contents: write here"));
      }
      function writeFault(token, { accountCanPush, isPrivate }) {
        const { kind, login, scopes } = token;
        if (kind === "app" || kind === "workflow")
          return void 0;
        if (!accountCanPush)
          return fail(`${login} cannot push.`, `Give ${login} the Write role.`);
        const isScoped = scopes.includes("repo") || !isPrivate && scopes.includes("public_repo");
        if (kind === "classic" && !isScoped)
          return fail("The token has no scope to write.", `${GRANT.classic}.`);
        return void 0;
      }
      function workflowScope({ scopes }) {
        if (scopes.includes("workflow"))
          return [];
        return [
          warn("GitHub may refuse to merge or update a pull request across a change to a workflow file.", "Give the token the scope workflow, or merge those by hand.")
        ];
      }
      function unreadableWrites({ kind }) {
        const forWorkflowFiles = kind === "workflow" ? "" : " Workflows: write lets it merge changes to workflow files.";
        return [
          untold("whether it can comment, label and re-run: only a write would show it.", `See that it has Pull requests, Issues and Actions: write.${forWorkflowFiles}`)
        ];
      }
      function dispatching({ config, token, dispatchAccess, hasDispatchToken }) {
        if (!config.dispatchWorkflow || !dispatchAccess)
          return [];
        const there = (finding) => [{ ...finding, repositories: [config.dispatchRepo] }];
        const needed = "See that it has Actions: write there.";
        if (hasDispatchToken)
          return there(untold("whether DISPATCH_TOKEN can start runs.", needed));
        const fault = writeFault(token, dispatchAccess);
        if (fault)
          return there({ ...fault, message: `No run can start. ${fault.message}` });
        if (token.kind === "classic")
          return there(ok("It can start runs."));
        return there(untold("whether it can start runs: only a write would show it.", needed));
      }
      ;
      /*! ./packages/core/src/doctor/checks/page.ts */
      function checkPage(facts) {
        const { config, token, supervisor, followed, page } = facts;
        if (!page)
          return [];
        const name = `The page, ${(0, model_item.x9)(page.item)},`;
        if (!page.read.known)
          return [untold(`whether the page can be written: ${page.read.cause}`)];
        const { issue: issue2, access } = page.read.value;
        if (issue2?.kind !== "issue" || !access) {
          return [
            fail(`${name} is no issue that the token can see.`, 'Open an issue for it where the bot can write, and put its number in "page".')
          ];
        }
        const state = supervisor?.agent?.state;
        const refusal = isBots(facts) && writeFault(token, access);
        const faults = [
          access.isArchived && fail(`${name} is in an archived repository.`, 'Name an issue elsewhere in "page".'),
          refusal && { ...refusal, message: `${name} cannot be written. ${refusal.message}` },
          state && (0, model_item.OA)((0, fields.R9)(state), issue2) && fail(`${name} is also "agent.state", whose body the supervisor replaces.`, "Give each its own issue."),
          issue2.locked && (0, account.YB)(config.bot ?? token.login) && warn(`${name} is locked, so an App cannot keep a shard's or the dashboard's comment there.`, `gh issue unlock ${issue2.url}`),
          issue2.state !== "open" && warn(`${name} is closed, so few will find it.`, `gh issue reopen ${issue2.url}`),
          !issue2.isPrivate && followed.some(({ isPrivate }) => isPrivate) && warn(`${name} is public. It shows the names and numbers of private repositories' items, and none of their text.`, 'Name an issue in a private repository in "page".')
        ].filter((finding) => typeof finding === "object");
        if (faults.some(({ status }) => status === "fail"))
          return faults;
        const writing = isBots(facts) && token.kind === "classic" ? ok(`${name} can be written.`) : untold("whether the bot can edit the page: only a write would show it.", `See that it has Issues: write in ${issue2.repository}.`);
        return [writing, ...faults];
      }
      ;
      /*! ./packages/core/src/doctor/checks/callers.ts */
      const WAKERS = [
        {
          option: "commands",
          caller: "poll",
          event: "every writer's `/bot`",
          misses: (text) => text.includes("comment.user.login ==") && !text.includes("/bot")
        },
        {
          option: "feedback",
          caller: "relay",
          event: "a review that only comments",
          misses: (text) => text.includes("review.state != 'commented'")
        },
        {
          option: "backlog",
          caller: "poll",
          event: "an issue's label",
          misses: (text) => text.includes("issue_comment") && !/^\s*issues:\s*(?:$|[#{])/m.test(text)
        }
      ];
      function wakersNeeded({ config }) {
        return WAKERS.filter(({ option }) => (0, overrides.yn)(config).some((one) => one[option]));
      }
      function checkCallers(facts) {
        return wakersNeeded(facts).flatMap((waker) => {
          const { option, caller, event } = waker;
          const { file, text } = facts.callers[caller] ?? {};
          if (!file || !text)
            return [];
          if (!text.known)
            return untold(`what wakes ${file}: ${text.cause}`);
          if (text.value === null)
            return [];
          return waker.misses(text.value) ? warn(`${file} does not wake the poll for ${event}, so "${option}" waits for the schedule.`, 'Move the file aside, run "agent-board init" for a new one, and carry your own changes over.') : ok(`${file} wakes the poll for ${event}.`);
        });
      }
      var issue = __webpack_require__(3796);
      var merge_method = __webpack_require__(9142);
      var line = __webpack_require__(4891);
      ;
      /*! ./packages/core/src/doctor/checks/repositories.ts */
      function labelsNeeded(config, repository) {
        const { backlog } = (0, overrides.m3)(config, repository);
        return [issue._8, issue.Py, ...backlog ? [backlog.label] : []];
      }
      function checkLabels({ config, followed }) {
        return eachOf(followed, ({ repository, setup }) => {
          if (!setup.known)
            return [untold(`which labels exist: ${setup.cause}`)];
          const { missingLabels } = setup.value;
          if (missingLabels.length === 0)
            return [ok(`${(0, line.KE)(labelsNeeded(config, repository))} exist.`)];
          return missingLabels.map(missing);
        });
      }
      function missing(label) {
        const word = /^[\w-]+$/.test(label) ? label : JSON.stringify(label);
        return warn(`There is no label ${label}, so ${lossWithout(label)}.`, `gh label create ${word} --repo OWNER/REPO`);
      }
      function lossWithout(label) {
        if (label === issue._8)
          return "nobody can hold a pull request with it until the first stop creates it";
        if (label === issue.Py)
          return "nobody can reserve a pull request for the operator's approval";
        return "nobody can put an issue in the backlog with it";
      }
      function checkBranchRules(general) {
        return eachOf(general.followed, ({ repository, setup, rules: rules2, defaultBranch }) => {
          const facts = { ...general, config: (0, overrides.m3)(general.config, repository) };
          const unread = (cause) => [untold(`what the default branch requires: ${cause}`)];
          if (!setup.known)
            return unread(setup.cause);
          if (!rules2.known)
            return unread(rules2.cause);
          const branch = { ...setup.value, rules: rules2.value };
          return [
            ok(summary(defaultBranch, branch)),
            ...branch.hasMergeQueue ? queueFaults(facts, branch) : methodFaults(facts, branch),
            ...signatureFaults(facts, branch),
            ...approvalFaults(facts, branch)
          ];
        });
      }
      function summary(name, { rules: rules2, hasMergeQueue }) {
        const { requiredChecks, approvals, codeOwners, threadsMustBeResolved, requiresSignatures, unevaluated = [] } = rules2;
        const demands = [
          ...new Set(requiredChecks.map((check) => `the check ${check.name}`)),
          ...approvals > 0 ? [(0, line.LS)(approvals, "approval")] : [],
          ...codeOwners ? ["a code owner's review"] : [],
          ...threadsMustBeResolved ? ["resolved threads"] : [],
          ...requiresSignatures ? ["signed commits"] : [],
          ...unevaluated.map((type) => `the rule ${type}`),
          ...hasMergeQueue ? ["the merge queue"] : []
        ];
        return demands.length > 0 ? `${name} requires ${(0, line.KE)(demands, 8)}.` : `No rule that can be read guards ${name}. The poll still merges only what is approved and green.`;
      }
      function methodFaults({ config }, { mergeMethods, rules: rules2 }) {
        if ((0, merge_method.n)(config, mergeMethods, rules2).length > 0)
          return [];
        const usable = (0, merge_method.n)({}, mergeMethods, rules2);
        if (config.mergeMethod && usable.length > 0) {
          return [
            fail(`"mergeMethod" allows only ${(0, line.KE)(config.mergeMethod)}, but the repository and its rules allow only ${(0, line.KE)(usable)}, so nothing can merge.`, 'Add one of those to "mergeMethod", or take that key out.')
          ];
        }
        return [
          fail(`The repository allows only ${(0, line.KE)(mergeMethods)}, which its rules forbid, so nothing can merge.`, "Allow a method in both: the repository's Settings, under Pull Requests, and the ruleset.")
        ];
      }
      function signatureFaults({ config }, { rules: rules2 }) {
        if (!rules2.requiresSignatures || !config.dispatchWorkflow)
          return [];
        return [
          fail("The default branch requires signed commits, and the commits that an agent's run delivers are unsigned, so they cannot merge.", 'Sign such commits by hand before you approve them, use an agent that signs its own (with "mention"), or lift the rule.')
        ];
      }
      function queueFaults({ config, token }, { rules: { queueMethod } }) {
        const findings = [];
        if (queueMethod && config.mergeMethod?.includes(queueMethod) === false) {
          findings.push(warn(`The merge queue merges by ${queueMethod}, whatever "mergeMethod" says.`, "Choose the queue's method in its ruleset."));
        }
        if (token.kind === "workflow") {
          findings.push(fail("The merge queue runs no checks for a workflow's own token, so the poll enqueues nothing.", "Give the bot an App or a user's token."));
        }
        if (!config.mergeQueue) {
          findings.push(warn("The poll does not read why the merge queue removed a pull request.", 'Set "mergeQueue": {}.'));
        }
        return findings;
      }
      function approvalFaults({ config }, { rules: rules2 }) {
        const { approvers, agents, selfApprove } = config;
        const hasApprovers = approvers.writers || approvers.logins.length + approvers.teams.length > 0;
        if (rules2.approvals === 0 || hasApprovers)
          return [];
        const uncounted = [
          ...selfApprove ? ["the operator's /approve"] : [],
          ...agents.some(({ author }) => (0, account.M_)(author, "Copilot")) ? ["that of whoever set Copilot to work"] : []
        ];
        return uncounted.map((approval) => warn(`GitHub requires an approval, and does not count ${approval}.`, "Have a second person approve, or require no approvals in the ruleset: the poll still wants its own."));
      }
      var known = __webpack_require__(2740);
      var operators = __webpack_require__(1574);
      ;
      /*! ./packages/core/src/doctor/checks/settings.ts */
      function checkSettings(facts) {
        const { config, supervisor, warnings } = facts;
        const files2 = supervisor ? "The poll's and the supervisor's settings" : "The poll's settings";
        return [
          ok(`${files2} are valid. The operator is ${(0, operators.C0)(config)}, and it follows ${(0, line.KE)(config.follow, 5)}.`),
          ...warnings.map((warning) => warn(warning, "Correct that key, or take it out.")),
          ...settings_overrides(facts),
          ...authorsEverywhere(facts),
          ...operatorFaults(facts),
          ...teams(facts),
          ...issues(facts)
        ];
      }
      function settings_overrides({ config, followed, unreached }) {
        const names = [...followed.map(({ repository }) => repository), ...unreached.map(({ name }) => name)];
        const unused = config.repositories.filter((entry) => !names.some((name) => (0, overrides.Gi)(entry, name)));
        return [
          ...eachOf(followed, ({ repository }) => (0, overrides.FB)(config, repository).map(overrides.xl).map(ok)),
          ...unused.map(({ pattern }) => warn(`The entry ${pattern} of "repositories" matches no followed repository.`, "Correct its name, or take it out."))
        ];
      }
      function authorsEverywhere({ config, followed }) {
        if (config.repositories.length === 0)
          return authors(config);
        return eachOf(followed, ({ repository }) => authors((0, overrides.m3)(config, repository)));
      }
      function authors(config) {
        const { agents, mergeAuthors, approvers, selfApprove } = config;
        const operator = (0, operators.C0)(config);
        if (agents.length + mergeAuthors.length === 0) {
          return [
            warn("No agent is named, so only the bot's own pull requests are followed.", `List in "agents" the accounts that open your agents' pull requests.`)
          ];
        }
        const hasApprovers = approvers.writers || approvers.logins.length + approvers.teams.length > 0 || (0, operators.dI)(config).length > 1;
        const followed = [
          ...agents.flatMap(({ author, members }) => (members && (0, known.RP)(members)) ?? author),
          ...mergeAuthors
        ];
        const followsOperator = followed.some((author) => author === null || (0, operators.Zo)(author, config));
        if (selfApprove || hasApprovers || !followsOperator)
          return [];
        return [
          fail(`Nobody can approve ${operator}'s pull requests: GitHub lets no one approve their own.`, 'Set "selfApprove": true and review with the comment /approve, or name "approvers".')
        ];
      }
      function operatorFaults({ config, followed }) {
        const operator = (0, operators.$7)(config);
        if (!operator)
          return [];
        return eachOf(followed, ({ operatorCanPush: read }) => {
          if (!read.known)
            return [untold(`whether ${operator} can push: ${read.cause}`)];
          if (read.value)
            return [];
          return [
            warn(`The operator, ${operator}, cannot push, so GitHub's rules do not count their approval.`, 'Check the spelling of "operator", or give them the Write role.')
          ];
        });
      }
      function teams(facts) {
        return facts.teams.flatMap(({ key, team, size }) => {
          if (size.known && size.value > 0)
            return [];
          if (size.known)
            return warn(`@${team} of "${key}" has no members.`, "Add some, or take the team out.");
          const loss = key === "approvers" ? "no approval of theirs counts" : "what may be theirs waits";
          return fail(`The members of @${team} cannot be read, so ${loss}: ${size.cause}`, `Check the name in "${key}". An App needs the organization permission Members: read, and a classic token the scope read:org.`);
        });
      }
      function issues(facts) {
        return facts.issues.flatMap(({ key, item, issue: issue2 }) => {
          const names = `"${key}" names ${(0, model_item.x9)(item)}`;
          if (!issue2.known)
            return untold(`whether ${(0, model_item.x9)(item)} exists: ${issue2.cause}`);
          if (!issue2.value) {
            return fail(`${names}, and the token sees no such issue.`, `Open an issue for it, and put its number in "${key}" of the supervisor's settings.`);
          }
          const { locked, url } = issue2.value;
          if (key === "agent.requests" && !locked) {
            return warn(`${names}, which is not locked, so no comment there is a request.`, `gh issue lock ${url}`);
          }
          const getsComments = key === "agent.log" || key === "nudges.issue";
          if (getsComments && locked && (0, account.YB)(facts.config.bot ?? facts.token.login)) {
            return fail(`${names}, whose lock keeps an App from commenting.`, `Name an unlocked issue in "${key}".`);
          }
          return [];
        });
      }
      var spend = __webpack_require__(1179);
      ;
      /*! ./packages/core/src/doctor/checks/spend.ts */
      function checkSpendLimits(facts) {
        return [...gapsInSpend(facts), ...gapsInPace(facts)];
      }
      function gapsInPace({ config, pools }) {
        const capped = Object.entries(pools).flatMap(([name, { weeklyUsd }]) => weeklyUsd ? name : []);
        if ((0, spend.fK)(config) === capped.length > 0)
          return [];
        return [
          capped.length > 0 ? warn(`The "weeklyUsd" of ${(0, line.KE)(capped)} holds nothing back, as pools are not paced by their charges.`, 'Set "pace": {}, with no usage snapshot named.') : warn('"pace" names no usage snapshot and no pool has a "weeklyUsd", so no pool is paced.', 'Give each pool a "weeklyUsd" in the pools file.')
        ];
      }
      function gapsInSpend({ config }) {
        const { spend: spend2, maxRunsPerDay } = config;
        if (!spend2)
          return [];
        const mentions = (0, people.TV)((0, overrides.yn)(config));
        const findings = [
          maxRunsPerDay === void 0 && warn(`"spend" is set without "maxRunsPerDay". A cost is the word of the agent's own job, so one that reports too little is bounded by no daily limit.`, 'Set "maxRunsPerDay" too, a little above the runs of a busy day.'),
          mentions.length > 0 && warn(`Rounds by mention of ${(0, line.KE)(mentions)} are unpriced, so "spend" neither counts nor holds them.`, `Set a limit with that agent's provider, or take "mention" out of "agents" so that its rounds are runs.`)
        ].filter((finding) => finding !== false);
        return findings.length > 0 ? findings : [ok('Every round is a run that "spend" and "maxRunsPerDay" count.')];
      }
      var dist = __webpack_require__(8815);
      var schemas = __webpack_require__(2047);
      var coerce = __webpack_require__(9567);
      var run = __webpack_require__(5083);
      var model_run = __webpack_require__(3430);
      ;
      /*! ./packages/core/src/doctor/checks/workflows.ts */
      function checkWorkflows({ config: { dispatchRepo }, workflows: workflows2 }) {
        return workflows2.map(({ key, file, state }) => {
          if (!state.known)
            return untold(`whether ${file} is enabled: ${state.cause}`);
          if (state.value === "active")
            return ok(`${file} is enabled.`);
          if (state.value === "absent" && key === "supervisorWorkflow") {
            return warn(`${dispatchRepo} has no ${file}, so the supervisor does not run.`, `If you want it, run "agent-board init --supervisor", or correct "${key}".`);
          }
          return state.value === "disabled" ? fail(`${file} is disabled.`, `gh workflow enable ${file} --repo ${dispatchRepo}`) : fail(`"${key}" names ${file}, and ${dispatchRepo} has no such workflow.`, `Push it to the default branch, or correct "${key}".`);
        });
      }
      const ALWAYS_SENT = ["kind", "repo", "item", "task"];
      const RUN_NAME = "run-name: ${{ inputs.kind }} ${{ inputs.repo }}#${{ inputs.item }}${{ inputs.pool && format(' ({0})', inputs.pool) || '' }}";
      const input = schemas.Ikc({
        required: schemas.zMY().optional(),
        default: schemas.L5J().optional(),
        options: schemas.YOg(coerce.Yj()).optional()
      });
      const trigger = schemas.Ikc({ inputs: schemas.g1P(schemas.YjP(), input.nullable()).nullish() }).nullable();
      const workflowSchema = schemas.Ikc({
        "run-name": schemas.YjP().optional(),
        on: schemas.KCZ([
          schemas.Ikc({ workflow_dispatch: trigger.optional() }),
          schemas.KCZ([schemas.YjP(), schemas.YOg(schemas.YjP())]).transform((events) => ({
            workflow_dispatch: [events].flat().includes("workflow_dispatch") ? null : void 0
          }))
        ])
      });
      function checkDispatch(facts) {
        const { config, dispatchFile } = facts;
        const { dispatchWorkflow: file, dispatchRepo } = config;
        if (file === void 0) {
          const agents = (0, overrides.yn)(config).flatMap((one) => one.agents);
          const isByMention = agents.length > 0 && agents.every(({ mention }) => mention);
          if (isByMention)
            return [ok("Every agent gets its rounds by mention, so no dispatch workflow is needed.")];
          return [
            warn("There is no dispatch workflow, so a red pull request waits for a person.", 'Set "dispatchWorkflow" to the run workflow that "agent-board init" writes, or give the agent a "mention".')
          ];
        }
        if (!dispatchFile)
          return [untold(`what ${file} takes, as ${dispatchRepo} could not be read.`)];
        if (!dispatchFile.known)
          return [untold(`what ${file} takes: ${dispatchFile.cause}`)];
        if (dispatchFile.value === null) {
          return [
            fail(`The default branch of ${dispatchRepo} has no .github/workflows/${file}.`, 'Push it there, or correct "dispatchWorkflow".')
          ];
        }
        const faults = judge(file, dispatchFile.value, facts);
        return faults.length > 0 ? faults : [ok(`${file} takes the inputs that are sent, and titles its runs.`)];
      }
      function judge(file, text, facts) {
        const document = (0, dist.Tp)(text);
        const parsed = document.errors[0] ? void 0 : workflowSchema.safeParse(document.toJS());
        if (!parsed?.success) {
          const cause = document.errors[0]?.message.split(":\n")[0] ?? 'its "on" or "run-name" is malformed';
          return [fail(`${file} is not a valid workflow: ${cause}.`, "Correct the file. actionlint says more.")];
        }
        const { on, "run-name": runName } = parsed.data;
        if (on.workflow_dispatch === void 0) {
          const fix = `Add it under "on", with the inputs ${(0, line.KE)([...ALWAYS_SENT, "pool"])}.`;
          return [fail(`${file} has no workflow_dispatch trigger.`, fix)];
        }
        const inputs = on.workflow_dispatch?.inputs ?? {};
        return [
          ...inputFaults(file, inputs, facts),
          ...choiceFaults(file, inputs, facts),
          ...titleFaults(file, runName)
        ];
      }
      function inputFaults(file, inputs, { pools }) {
        const sent = Object.keys(pools).length > 0 ? [...ALWAYS_SENT, "pool"] : ALWAYS_SENT;
        const undeclared = sent.filter((name) => !(name in inputs));
        const unsent = Object.entries(inputs).filter(([name, rule]) => rule?.required && rule.default === void 0 && !ALWAYS_SENT.includes(name));
        return [
          ...undeclared.map((name) => fail(`${file} has no input "${name}", so GitHub refuses a dispatch that sends it.`, `Add "${name}" under on.workflow_dispatch.inputs.`)),
          ...unsent.map(([name]) => fail(`${file} requires the input "${name}", which a dispatch may lack.`, "Give it a default, or make it optional."))
        ];
      }
      function choiceFaults(file, inputs, { config, supervisor, pools }) {
        const inboxKinds = config.operatorComments || config.notifications ? ["triage", "research"] : [];
        const hasBacklog = (0, overrides.yn)(config).some(({ backlog }) => backlog);
        const kinds = [
          "fix",
          ...inboxKinds,
          ...hasBacklog ? model_run.CU : [],
          ...supervisor?.agent?.kinds ?? []
        ];
        const values = [
          ["kind", kinds, fail],
          ["kind", config.commands ? model_run.CU.filter((kind) => !kinds.includes(kind)) : [], warn],
          ["pool", Object.keys(pools), warn]
        ];
        return values.flatMap(([name, sent, finding]) => {
          const options = inputs[name]?.options;
          const lacking = [...new Set(sent)].filter((value) => options && !options.includes(value));
          if (lacking.length === 0)
            return [];
          return finding(`The input "${name}" of ${file} does not allow ${(0, line.KE)(lacking)}.`, "Add to its options.");
        });
      }
      const SAMPLE = { kind: "fix", repo: "owner/name", item: "7" };
      function titleFaults(file, runName = "") {
        const title = runName.replace(/\$\{\{\s*(?:github\.event\.)?inputs\.(kind|repo|item)\s*\}\}/g, (_expression, name) => SAMPLE[name] ?? "");
        const [start = "", ...expressions] = title.split("${{");
        const fix = `At the top of the file, put: ${RUN_NAME}`;
        if ((0, run.ys)(start))
          return [];
        return expressions.length > 0 ? [untold(`whether the run-name of ${file} comes to "KIND OWNER/REPO#N".`, fix)] : [fail(`The runs of ${file} are not titled "KIND OWNER/REPO#N", so they cannot be found again.`, fix)];
      }
      var workflows = __webpack_require__(2999);
      var accounts = __webpack_require__(8821);
      var failure = __webpack_require__(443);
      var issues_issues = __webpack_require__(1664);
      var repositories_access = __webpack_require__(1802);
      var files = __webpack_require__(7961);
      var repositories_repositories = __webpack_require__(9784);
      var rules = __webpack_require__(361);
      var settings_teams = __webpack_require__(2501);
      ;
      /*! ./packages/core/src/doctor/read.ts */
      async function readFacts(github, installation) {
        const { follow, dispatchRepo, dispatchWorkflow } = installation.config;
        const usesDispatchRepo = dispatchWorkflow !== void 0 || installation.supervisor !== void 0;
        const { reached, unreached } = await read_reach(github, follow, usesDispatchRepo ? [dispatchRepo] : []);
        const followed = reached.filter(({ repository }) => (0, model_item.SB)(repository, follow));
        const dispatchAccess = reached.find(({ repository }) => (0, model_item.RB)(repository, dispatchRepo));
        const teams2 = Object.entries((0, settings_teams.Jf)(installation.config)).flatMap(([key, named2]) => named2.map(async (team) => ({
          key,
          team,
          size: await (0, failure.CD)(async () => (await (0, accounts.T0)(github, team)).length)
        })));
        return {
          ...installation,
          unreached,
          dispatchAccess,
          teams: await Promise.all(teams2),
          followed: await readFollowed(github, followed, installation),
          refusedReads: await tryReads(github, followed),
          dispatchFile: dispatchAccess && dispatchWorkflow ? await (0, failure.CD)(() => readWorkflowText(github, dispatchRepo, dispatchWorkflow)) : void 0,
          callers: dispatchAccess ? await readCallers(github, installation) : {},
          workflows: dispatchAccess ? await readWorkflows(github, installation) : [],
          issues: await readIssues(github, installation),
          page: installation.config.page && await readPageFacts(github, (0, fields.R9)(installation.config.page))
        };
      }
      async function read_reach(github, follow, others) {
        const { repositories, unread } = await (0, repositories_repositories.g5)(github, follow);
        const reads2 = await Promise.all((0, fields.dM)([...repositories, ...others]).sort().map(async (name) => ({ name, access: await (0, failure.CD)(() => (0, repositories_access.zS)(github, name)) })));
        const reached = [];
        const unreached = unread.map(({ scope, cause }) => ({ name: scope, cause }));
        for (const { name, access } of reads2) {
          if (!access.known)
            unreached.push({ name, cause: access.cause });
          else if (access.value)
            reached.push({ ...access.value, repository: name });
          else
            unreached.push({ name });
        }
        return { reached, unreached };
      }
      async function readFollowed(github, reached, { config }) {
        const operator = (0, operators.$7)(config) ?? null;
        const names = reached.map(({ repository }) => repository);
        const setups = await (0, repositories_repositories.J$)(github, names, (name) => labelsNeeded(config, name));
        const reads2 = reached.map(async (access) => {
          const { repository, defaultBranch } = access;
          return {
            ...access,
            setup: setups.get(repository) ?? (0, known.L5)("it was not read"),
            rules: await (0, failure.CD)(async () => ({
              ...await (0, rules.C)(github, repository, defaultBranch),
              ...await (0, rules.s)(github, repository, defaultBranch)
            })),
            operatorCanPush: await (0, failure.CD)(() => (0, repositories_access._4)(github, repository, operator))
          };
        });
        return Promise.all(reads2);
      }
      function tryReads(github, followed) {
        const samples = /* @__PURE__ */ new Map();
        for (const one of followed) {
          const owner = (0, model_item.H5)(one.repository).owner.toLowerCase();
          if (!samples.get(owner)?.isPrivate)
            samples.set(owner, one);
        }
        return Promise.all([...samples.values()].map(async ({ repository, defaultBranch }) => ({
          repository,
          refused: await (0, failure.CD)(() => (0, repositories_access.hu)(github, repository, defaultBranch))
        })));
      }
      async function readWorkflowText(github, repository, file) {
        const path = `.github/workflows/${file}`;
        const bytes = (await (0, files.U)(github, repository, "HEAD", [path])).get(path);
        return bytes ? new TextDecoder().decode(bytes) : null;
      }
      async function readCallers(github, installation) {
        const { config, supervisor } = installation;
        const files2 = { poll: supervisor?.pollWorkflow ?? "agent-board-poll.yml", relay: "agent-board-relay.yml" };
        const callers = {};
        for (const { caller } of wakersNeeded(installation)) {
          const file = files2[caller];
          callers[caller] ??= {
            file,
            text: await (0, failure.CD)(() => readWorkflowText(github, config.dispatchRepo, file))
          };
        }
        return callers;
      }
      function readWorkflows(github, { config, supervisor }) {
        const { pollWorkflow, supervisorWorkflow, probeWorkflow, releaseTrainWorkflow } = supervisor ?? {};
        const { dispatchWorkflow, dispatchRepo } = config;
        const files2 = { dispatchWorkflow, pollWorkflow, supervisorWorkflow, probeWorkflow, releaseTrainWorkflow };
        return Promise.all(named(files2).map(async ([key, file]) => ({
          key,
          file,
          state: await (0, failure.CD)(() => stateOf(github, dispatchRepo, file))
        })));
      }
      async function stateOf(github, repository, file) {
        try {
          return (await (0, workflows.x4)(github, repository, file)).isActive ? "active" : "disabled";
        } catch (thrown) {
          if ((0, failure.N6)(thrown, "refused", 404))
            return "absent";
          throw thrown;
        }
      }
      function readIssues(github, { supervisor }) {
        const addresses = {
          "agent.requests": supervisor?.agent?.requests,
          "agent.log": supervisor?.agent?.log,
          "agent.state": supervisor?.agent?.state,
          "nudges.issue": supervisor?.nudges.issue,
          dashboard: supervisor?.dashboard
        };
        return Promise.all(named(addresses).map(async ([key, address]) => {
          const item = (0, fields.R9)(address);
          return { key, item, issue: await (0, failure.CD)(() => (0, issues_issues.OS)(github, item)) };
        }));
      }
      async function readPageFacts(github, item) {
        const read = await (0, failure.CD)(async () => ({
          issue: await (0, issues_issues.OS)(github, item),
          access: await (0, repositories_access.zS)(github, item.repository)
        }));
        return { item, read };
      }
      function named(settings) {
        return Object.entries(settings).filter((entry) => entry[1] !== void 0);
      }
      var mistake = __webpack_require__(3819);
      var load = __webpack_require__(6675);
      var read_config = __webpack_require__(450);
      ;
      /*! ./packages/core/src/commands/doctor.ts */
      async function doctor(context, options = {}) {
        return { schema: "agent-board/doctor/v1", findings: await examine(context, options) };
      }
      async function examine(context, options) {
        const token = await (0, repositories_access.AI)(context.github).catch(faultOf);
        const settings = await loadSettings(context, options, token instanceof Error ? void 0 : token).catch(faultOf);
        if (token instanceof Error || settings instanceof Error) {
          return [
            ...settings instanceof Error ? [{ check: "settings", ...settingsFault(settings) }] : [],
            ...token instanceof Error ? [{ check: "token", ...tokenFault(token) }] : [],
            { check: "others", ...untold("the rest, which needs both the settings and the token.") }
          ];
        }
        const members = await (0, src_context.$l)(context.github, settings.config);
        const config = (0, settings_teams.Pp)(settings.config, members);
        const installation = { ...settings, config, token, hasDispatchToken: options.hasDispatchToken ?? false };
        const facts = await readFacts(context.github, installation);
        return Object.entries(DOCTOR_CHECKS).flatMap(([check, judge2]) => judge2(facts).map((found) => ({ check, ...found })));
      }
      async function loadSettings(reader, options, token) {
        const poll = await (0, load.Hh)(reader, options, load.HM);
        if (token && !poll.config.bot)
          (0, read_config.iz)(poll.config, token.login);
        if (poll.fixBounds.length > 0)
          await (0, load.Hh)(reader, options, load.qW);
        const usual = load.nd.supervisorConfig;
        if (options.supervisorConfig === void 0 && !(await reader.files.read([usual])).get(usual))
          return poll;
        const { supervisor, warnings } = await (0, load.Hh)(reader, { ...options, inputs: void 0 }, load.wP);
        return { ...poll, supervisor, warnings };
      }
      function faultOf(thrown) {
        if (thrown instanceof mistake.Fp || thrown instanceof failure.y_)
          return thrown;
        throw thrown;
      }
      function settingsFault({ message }) {
        return fail(message, 'Correct that. Where there are no settings yet, "agent-board init" writes them.');
      }
      function tokenFault(error) {
        return error instanceof failure.y_ && error.kind === "refused" ? fail(`GitHub does not accept the token. ${error.message}`, 'Put a new one in GH_TOKEN, or run "gh auth login".') : fail(`GitHub could not be asked. ${error.message}`, "Check the network and GITHUB_API_URL, or try later.");
      }
      const DOCTOR_CHECKS = {
        settings: checkSettings,
        token: checkToken,
        permissions: checkPermissions,
        labels: checkLabels,
        workflows: checkWorkflows,
        dispatch: checkDispatch,
        callers: checkCallers,
        spend: checkSpendLimits,
        page: checkPage,
        "branch-rules": checkBranchRules
      };
    })
  )
};
