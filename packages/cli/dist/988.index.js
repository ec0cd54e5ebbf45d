export const id = 988;
export const ids = [988];
export const modules = {
  /***/
  988: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        doctor: () => (
          /* binding */
          doctor
        )
      });
      var src_context = __webpack_require__(762);
      var finding = __webpack_require__(9862);
      var account = __webpack_require__(9520);
      var overrides = __webpack_require__(8774);
      var people = __webpack_require__(1052);
      var line = __webpack_require__(4891);
      ;
      /*! ./packages/core/src/doctor/checks/lanes.ts */
      function checkLanes(facts) {
        return (0, finding.pQ)(facts.followed, (followed) => {
          const config = (0, overrides.m3)(facts.config, followed.repository);
          if (config.lanes.length === 0)
            return [];
          return [...config.lanes.flatMap((lane) => laneFindings(lane, config)), ...ruleFaults(followed)];
        });
      }
      function laneFindings(lane, config) {
        const { name, authors: authors2, review, apply, perDay } = lane;
        const getsRounds = (login) => (0, account.FB)(login, [config.bot ?? [], ...config.agents.map(({ author }) => author ?? [])].flat());
        const mergeOnly = authors2?.logins.filter((login) => (0, account.FB)(login, config.mergeAuthors)) ?? [];
        const followsGroups = config.agents.some(({ author }) => author === null || (0, people.IJ)(author));
        const unfollowed = authors2?.logins.filter((login) => ((0, account.YB)(login) || !followsGroups) && !getsRounds(login) && !mergeOnly.includes(login)) ?? [];
        const faults = [
          unfollowed.length > 0 && (0, finding.R8)(`Lane ${name} names ${(0, line.KE)(unfollowed)}, whose pull requests the poll does not follow.`, 'Add them to "mergeAuthors".'),
          review && mergeOnly.length > 0 && (0, finding.R8)(`Lane ${name} waits for a review run, and ${(0, line.KE)(mergeOnly)} gets one only when a person says /bot review.`, 'Set "review": false in the lane, if its paths and your checks are enough.')
        ].filter((fault) => fault !== false);
        const does = apply ? `makes up to ${(0, line.LS)(perDay, "merge")} a day` : 'only says what it would merge, until its "apply" is true';
        return faults.length > 0 ? faults : [(0, finding.ok)(`Lane ${name} ${does}.`)];
      }
      function ruleFaults({ rules: rules2 }) {
        if (!rules2.known)
          return [(0, finding.r_)(`whether a branch rule keeps lanes from merging: ${rules2.cause}`)];
        const { approvals, codeOwners } = rules2.value;
        if (approvals > 0) {
          return [
            (0, finding.R8)(`The default branch requires ${(0, line.LS)(approvals, "approval")} and the bot gives none, so no lane can merge.`, "Require no approvals in the ruleset: outside a lane the poll still wants one.")
          ];
        }
        return codeOwners ? [
          (0, finding.R8)("The default branch requires a code owner's review, so no lane can merge a file that has an owner.", "In CODEOWNERS, give the lane's paths a line with no owner.")
        ] : [];
      }
      var known = __webpack_require__(2740);
      var settings_supervisor = __webpack_require__(5993);
      ;
      /*! ./packages/core/src/doctor/checks/options.ts */
      function checkOptions(facts) {
        return [
          ...pageFaults(facts),
          ...closeFaults(facts),
          ...(0, finding.pQ)(facts.followed, (one) => reviewJobFaults(one, facts))
        ];
      }
      function pageFaults({ supervisor, workflows: workflows2 }) {
        const state = (0, known.RP)(workflows2.find(({ key }) => key === "supervisorWorkflow")?.state);
        return supervisor?.lacksPage && state !== "absent" ? [(0, finding.R8)(settings_supervisor.yw, 'Open an issue for it, and name that in "page".')] : [];
      }
      function closeFaults({ config, supervisor, token }) {
        const agent = supervisor?.agent;
        if (!agent?.dailyCaps.close)
          return [];
        const fault = (why, fix) => (0, finding.R8)(`The agent's "close" ${why}.`, `${fix}, or set "agent.dailyCaps.close" to 0.`);
        if ((0, account.YB)(config.bot ?? token.login)) {
          return [
            fault("cannot work: it needs the bot's comment on a locked issue, where GitHub lets no App comment", "Make the bot a user who can push")
          ];
        }
        if (!config.dispatchWorkflow) {
          return [fault("cannot work: it needs a triage run, and no run can start", 'Set "dispatchWorkflow"')];
        }
        const dispatchesTriage = agent.kinds.includes("triage") && agent.maxDispatchesPerPass > 0 && agent.maxDispatchesPerDay > 0;
        return [
          !dispatchesTriage && fault("works only after a triage run, which the agent may not start", 'Put "triage" in "agent.kinds" and give its dispatches caps'),
          !config.lockCollaboratorItems && fault("works only on locked issues, and nothing locks any", 'Set "lockCollaboratorItems"')
        ].filter((finding2) => finding2 !== false);
      }
      function reviewJobFaults(followed, { config, token }) {
        const { repository, isPrivate, reviewJob } = followed;
        const file = (0, overrides.m3)(config, repository).reviewWorkflow;
        if (!file)
          return [];
        const fault = (why, fix) => [
          (0, finding.R8)(`No verdict of "reviewWorkflow" counts: ${why}.`, fix)
        ];
        const takeOut = "Take the key out, and have a person or a lane approve.";
        if ((0, account.YB)(config.bot ?? token.login))
          return fault("it is for pull requests from the bot's own fork, and an App can own none", takeOut);
        if (isPrivate)
          return fault("it is for public repositories only", takeOut);
        if (!reviewJob)
          return [];
        if (!reviewJob.known)
          return [(0, finding.r_)(`what starts ${file}: ${reviewJob.cause}`)];
        if (reviewJob.value === null)
          return fault(`the default branch has no ${file}`, 'Push it there, or correct "reviewWorkflow".');
        return /^[^#\n]*\bpull_request_target\b/m.test(reviewJob.value) ? [] : fault(`${file} does not run on pull_request_target`, "Only a run on that event can approve.");
      }
      var model_item = __webpack_require__(2012);
      var fields = __webpack_require__(2282);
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
          return [(0, finding.ok)(`${identity}, the bot.`), ...limitsOfKind(facts)];
        if (facts.botIsInWorkflows)
          return [(0, finding.ok)(`${identity}. The bot is ${config.bot ?? ""}, whose secret the workflows hold.`)];
        return [
          (0, finding.fJ)(`${identity}, but the bot is ${config.bot ?? ""}. A step that applies would refuse it.`, `Run this with the bot's token in GH_TOKEN, or correct "bot".`)
        ];
      }
      function limitsOfKind({ config, token }) {
        const findings = [];
        if (token.kind === "workflow") {
          findings.push((0, finding.R8)("GitHub starts no workflow for a merge or a push by a workflow's own token.", "Give the bot an App or a user's token."));
        }
        const readsNotifications = token.scopes.includes("notifications") || token.scopes.includes("repo");
        if (config.notifications && !readsNotifications) {
          findings.push((0, finding.fJ)('"notifications" is set, and this token cannot read them.', 'Use a classic token with the scope repo or notifications, or take "notifications" out.'));
        }
        const [mention] = (0, people.TV)((0, overrides.yn)(config));
        if (mention && (token.kind === "app" || token.kind === "workflow")) {
          findings.push((0, finding.r_)(`whether the poll has a person's token for its comments to ${mention}, which answers no App.`, "See that the secret AGENT_BOARD_MENTION_TOKEN is set, or the input mention-token."));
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
          const fix = facts.botIsInWorkflows ? "The summary of the poll's next run shows any write that is refused." : "Run this with its token.";
          return [...found, (0, finding.r_)("what the bot may write, as the token is not the bot's.", fix)];
        }
        return [
          ...found,
          ...(0, finding.pQ)(facts.followed, (access) => [merging(facts.token, access)]),
          ...facts.token.kind === "classic" ? workflowScope(facts.token) : otherWrites(facts.token),
          ...dispatching(facts)
        ];
      }
      function grant({ kind }, permission) {
        return kind === "classic" ? `${GRANT.classic}.` : `${GRANT[kind]} ${permission}.`;
      }
      function reach({ unreached, followed }) {
        const fix = 'Check "follow" and "dispatchRepo". Install the App there, or give the token and its account access.';
        if (unreached.length + followed.length === 0)
          return [(0, finding.fJ)("The token sees no followed repository.", fix)];
        return unreached.map(({ name, cause }) => cause === void 0 ? (0, finding.fJ)(`The token sees no repository ${name}.`, fix) : (0, finding.fJ)(`${name} cannot be read: ${cause}`, fix));
      }
      function reads({ refusedReads, token }) {
        return (0, finding.pQ)(refusedReads, ({ refused }) => {
          if (!refused.known)
            return [(0, finding.r_)(`what the token can read: ${refused.cause}`)];
          if (refused.value.length === 0)
            return [(0, finding.ok)("It reads contents, pull requests, issues, checks and runs.")];
          return refused.value.map((permission) => (0, finding.fJ)(`The token cannot read ${permission}.`, permission === "Checks" && token.kind === "fine-grained" ? "GitHub offers fine-grained tokens no such permission. Use an App or a classic token." : grant(token, `${permission}: read`)));
        });
      }
      function merging(token, access) {
        if (access.isArchived)
          return (0, finding.fJ)("The repository is archived.", 'Take it out of "follow".');
        const fault = writeFault(token, access);
        if (fault)
          return fault;
        if (token.kind === "classic")
          return (0, finding.ok)("It can merge, comment, label and re-run.");
        return access.seesMergeSettings ? (0, finding.ok)("It can write contents, which a merge takes.") : (0, finding.fJ)("The token cannot write contents, so it cannot merge.", grant(token, "Contents: write here"));
      }
      function writeFault(token, { accountCanPush, isPrivate }) {
        const { kind, login, scopes } = token;
        if (kind === "app" || kind === "workflow")
          return void 0;
        if (!accountCanPush)
          return (0, finding.fJ)(`${login} cannot push.`, `Give ${login} the Write role.`);
        const isScoped = scopes.includes("repo") || !isPrivate && scopes.includes("public_repo");
        if (kind === "classic" && !isScoped)
          return (0, finding.fJ)("The token has no scope to write.", `${GRANT.classic}.`);
        return void 0;
      }
      function workflowScope({ scopes }) {
        if (scopes.includes("workflow"))
          return [];
        return [
          (0, finding.R8)("GitHub may refuse to merge or update a pull request across a change to a workflow file.", "Give the token the scope workflow, or merge those by hand.")
        ];
      }
      function surelyWrites({ kind, granted }, permission) {
        return kind === "classic" || granted?.[permission] === "write";
      }
      function otherWrites(token) {
        const { kind } = token;
        if (["pull_requests", "issues", "actions", "workflows"].every((name) => surelyWrites(token, name)))
          return [(0, finding.ok)("It can comment, label and re-run.")];
        const forWorkflowFiles = kind === "workflow" ? "" : " Workflows: write lets it merge changes to workflow files.";
        return [
          (0, finding.r_)("whether it can comment, label and re-run: only a write would show it.", `See that it has Pull requests, Issues and Actions: write.${forWorkflowFiles}`)
        ];
      }
      function dispatching({ config, token, dispatchAccess, hasDispatchToken }) {
        if (!config.dispatchWorkflow || !dispatchAccess)
          return [];
        const there = (finding2) => [{ ...finding2, repositories: [config.dispatchRepo] }];
        const needed = "See that it has Actions: write there.";
        if (hasDispatchToken)
          return there((0, finding.r_)("whether DISPATCH_TOKEN can start runs.", needed));
        const fault = writeFault(token, dispatchAccess);
        if (fault)
          return there({ ...fault, message: `No run can start. ${fault.message}` });
        if (surelyWrites(token, "actions"))
          return there((0, finding.ok)("It can start runs."));
        return there((0, finding.r_)("whether it can start runs: only a write would show it.", needed));
      }
      ;
      /*! ./packages/core/src/doctor/checks/page.ts */
      function checkPage(facts) {
        const { config, token, supervisor, followed, page } = facts;
        if (!page)
          return [];
        const name = `The page, ${(0, model_item.x9)(page.item)},`;
        if (!page.read.known)
          return [(0, finding.r_)(`whether the page can be written: ${page.read.cause}`)];
        const { issue, access } = page.read.value;
        if (issue?.kind !== "issue" || !access) {
          return [
            (0, finding.fJ)(`${name} is no issue that the token can see.`, 'Open an issue for it where the bot can write, and put its number in "page".')
          ];
        }
        const state = supervisor?.agent?.state;
        const refusal = isBots(facts) && writeFault(token, access);
        const faults = [
          access.isArchived && (0, finding.fJ)(`${name} is in an archived repository.`, 'Name an issue elsewhere in "page".'),
          refusal && { ...refusal, message: `${name} cannot be written. ${refusal.message}` },
          state && (0, model_item.OA)((0, fields.R9)(state), issue) && (0, finding.fJ)(`${name} is also "agent.state", whose body the supervisor replaces.`, "Give each its own issue."),
          issue.locked && (0, account.YB)(config.bot ?? token.login) && (0, finding.R8)(`${name} is locked, so an App cannot keep a shard's or the dashboard's comment there.`, `gh issue unlock ${issue.url}`),
          issue.state !== "open" && (0, finding.R8)(`${name} is closed, so few will find it.`, `gh issue reopen ${issue.url}`),
          !issue.isPrivate && followed.some(({ isPrivate }) => isPrivate) && (0, finding.R8)(`${name} is public. It shows the names and numbers of private repositories' items, and none of their text.`, 'Name an issue in a private repository in "page".')
        ].filter((finding2) => typeof finding2 === "object");
        if (faults.some(({ status }) => status === "fail"))
          return faults;
        const writing = isBots(facts) && surelyWrites(token, "issues") ? (0, finding.ok)(`${name} can be written.`) : (0, finding.r_)("whether the bot can edit the page: only a write would show it.", `See that it has Issues: write in ${issue.repository}.`);
        return [writing, ...faults];
      }
      ;
      /*! ./packages/core/src/doctor/checks/callers.ts */
      const RENEW = 'Run "agent-board init --update", there and in each repository that wakes it, and push the result.';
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
        return [...checkWakers(facts), ...checkRelayTitle(facts)];
      }
      const RELAY_TITLE = "'Wake the poll'";
      function checkRelayTitle({ callers: { relay, poll } }) {
        const isTitled = relay && (0, known.RP)(relay.text)?.includes(RELAY_TITLE);
        const text = (poll && (0, known.RP)(poll.text)) ?? "";
        if (!poll || !isTitled || !text.includes("conclusion != 'skipped'") || text.includes(RELAY_TITLE))
          return [];
        return [(0, finding.R8)(`${poll.file} is older than ${relay.file}, so a review waits for the schedule.`, RENEW)];
      }
      function checkWakers(facts) {
        return wakersNeeded(facts).flatMap((waker) => {
          const { option, caller, event } = waker;
          const { file, text } = facts.callers[caller] ?? {};
          if (!file || !text)
            return [];
          if (!text.known)
            return (0, finding.r_)(`what wakes ${file}: ${text.cause}`);
          if (text.value === null)
            return [];
          return waker.misses(text.value) ? (0, finding.R8)(`${file} does not wake the poll for ${event}, so "${option}" waits for the schedule.`, RENEW) : (0, finding.ok)(`${file} wakes the poll for ${event}.`);
        });
      }
      var repositories = __webpack_require__(4071);
      var operators = __webpack_require__(1574);
      ;
      /*! ./packages/core/src/doctor/checks/settings.ts */
      function checkSettings(facts) {
        const { config, supervisor, warnings } = facts;
        const files = supervisor ? "The poll's and the supervisor's settings" : "The poll's settings";
        return [
          (0, finding.ok)(`${files} are valid. The operator is ${(0, operators.C0)(config)}, and it follows ${(0, line.KE)(config.follow, 5)}.`),
          ...warnings.map((warning) => (0, finding.R8)(warning, "Correct that key, or take it out.")),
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
          ...(0, finding.pQ)(followed, ({ repository }) => (0, overrides.FB)(config, repository).map(overrides.xl).map(finding.ok)),
          ...unused.map(({ pattern }) => (0, finding.R8)(`The entry ${pattern} of "repositories" matches no followed repository.`, "Correct its name, or take it out."))
        ];
      }
      function authorsEverywhere({ config, followed }) {
        if (config.repositories.length === 0)
          return authors(config);
        return (0, finding.pQ)(followed, ({ repository }) => authors((0, overrides.m3)(config, repository)));
      }
      function authors(config) {
        const { agents, mergeAuthors, approvers, selfApprove } = config;
        const operator = (0, operators.C0)(config);
        if (agents.length + mergeAuthors.length === 0) {
          return [
            (0, finding.R8)("No agent is named, so only the bot's own pull requests are followed.", `List in "agents" the accounts that open your agents' pull requests.`)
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
          (0, finding.fJ)(`Nobody can approve ${operator}'s pull requests: GitHub lets no one approve their own.`, 'Set "selfApprove": true and review with the comment /approve, or name "approvers".')
        ];
      }
      function operatorFaults({ config, followed }) {
        const operator = (0, operators.$7)(config);
        if (!operator)
          return [];
        return (0, finding.pQ)(followed, ({ operatorCanPush: read }) => {
          if (!read.known)
            return [(0, finding.r_)(`whether ${operator} can push: ${read.cause}`)];
          if (read.value)
            return [];
          return [
            (0, finding.R8)(`The operator, ${operator}, cannot push, so GitHub's rules do not count their approval.`, 'Check the spelling of "operator", or give them the Write role.')
          ];
        });
      }
      function teams(facts) {
        return facts.teams.flatMap(({ key, team, size }) => {
          if (size.known && size.value > 0)
            return [];
          if (size.known)
            return (0, finding.R8)(`@${team} of "${key}" has no members.`, "Add some, or take the team out.");
          const loss = key === "approvers" ? "no approval of theirs counts" : "what may be theirs waits";
          return (0, finding.fJ)(`The members of @${team} cannot be read, so ${loss}: ${size.cause}`, `Check the name in "${key}". An App needs the organization permission Members: read, and a classic token the scope read:org.`);
        });
      }
      function issues(facts) {
        return facts.issues.flatMap(({ key, item, issue }) => {
          const names = `"${key}" names ${(0, model_item.x9)(item)}`;
          if (!issue.known)
            return (0, finding.r_)(`whether ${(0, model_item.x9)(item)} exists: ${issue.cause}`);
          if (!issue.value) {
            return (0, finding.fJ)(`${names}, and the token sees no such issue.`, `Open an issue for it, and put its number in "${key}" of the supervisor's settings.`);
          }
          const { locked, url } = issue.value;
          if (key === "agent.requests" && !locked) {
            return (0, finding.R8)(`${names}, which is not locked, so no comment there is a request.`, `gh issue lock ${url}`);
          }
          const getsComments = key === "agent.log" || key === "nudges.issue";
          if (getsComments && locked && (0, account.YB)(facts.config.bot ?? facts.token.login)) {
            return (0, finding.fJ)(`${names}, whose lock keeps an App from commenting.`, `Name an unlocked issue in "${key}".`);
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
          capped.length > 0 ? (0, finding.R8)(`The "weeklyUsd" of ${(0, line.KE)(capped)} holds nothing back, as pools are not paced by their charges.`, 'Set "pace": {}, with no usage snapshot named.') : (0, finding.R8)('"pace" names no usage snapshot and no pool has a "weeklyUsd", so no pool is paced.', 'Give each pool a "weeklyUsd" in the pools file.')
        ];
      }
      function gapsInSpend({ config }) {
        const { spend: spend2, maxRunsPerDay } = config;
        if (!spend2)
          return [];
        const mentions = (0, people.TV)((0, overrides.yn)(config));
        const findings = [
          maxRunsPerDay === void 0 && (0, finding.R8)(`"spend" is set without "maxRunsPerDay". A cost is the word of the agent's own job, so one that reports too little is bounded by no daily limit.`, 'Set "maxRunsPerDay" too, a little above the runs of a busy day.'),
          mentions.length > 0 && (0, finding.R8)(`Rounds by mention of ${(0, line.KE)(mentions)} are unpriced, so "spend" neither counts nor holds them.`, `Set a limit with that agent's provider, or take "mention" out of "agents" so that its rounds are runs.`)
        ].filter((finding2) => finding2 !== false);
        return findings.length > 0 ? findings : [(0, finding.ok)('Every round is a run that "spend" and "maxRunsPerDay" count.')];
      }
      var dist = __webpack_require__(8815);
      var schemas = __webpack_require__(2047);
      var coerce = __webpack_require__(9567);
      var run = __webpack_require__(5083);
      var model_run = __webpack_require__(3430);
      ;
      /*! ./packages/core/src/doctor/checks/workflows.ts */
      function checkWorkflows({ config: { dispatchRepo }, issues: issues2, page, workflows: workflows2 }) {
        const wantsSupervisor = issues2.some(({ item }) => !page || !(0, model_item.OA)(item, page.item));
        return workflows2.map(({ key, file, state }) => {
          if (!state.known)
            return (0, finding.r_)(`whether ${file} is enabled: ${state.cause}`);
          if (state.value === "active")
            return (0, finding.ok)(`${file} is enabled.`);
          if (state.value === "unpushed")
            return (0, finding.ok)(`${file} is written, and runs once it is pushed.`);
          if (state.value === "absent" && key === "supervisorWorkflow") {
            if (!wantsSupervisor)
              return (0, finding.ok)('The supervisor is off. "agent-board init --supervisor" adds it.');
            return (0, finding.R8)(`${dispatchRepo} has no ${file}, so the supervisor does not run.`, `If you want it, run "agent-board init --supervisor", or correct "${key}".`);
          }
          return state.value === "disabled" ? (0, finding.fJ)(`${file} is disabled.`, `gh workflow enable ${file} --repo ${dispatchRepo}`) : (0, finding.fJ)(`"${key}" names ${file}, and ${dispatchRepo} has no such workflow.`, `Push it to the default branch, or correct "${key}".`);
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
            return [(0, finding.ok)("Every agent gets its rounds by mention, so no dispatch workflow is needed.")];
          return [
            (0, finding.R8)("There is no dispatch workflow, so a red pull request waits for a person.", 'Set "dispatchWorkflow" to the run workflow that "agent-board init" writes, or give the agent a "mention".')
          ];
        }
        if (!dispatchFile)
          return [(0, finding.r_)(`what ${file} takes, as ${dispatchRepo} could not be read.`)];
        if (!dispatchFile.known)
          return [(0, finding.r_)(`what ${file} takes: ${dispatchFile.cause}`)];
        if (dispatchFile.value === null) {
          return [
            (0, finding.fJ)(`The default branch of ${dispatchRepo} has no .github/workflows/${file}.`, 'Push it there, or correct "dispatchWorkflow".')
          ];
        }
        const faults = judge(file, dispatchFile.value, facts);
        return faults.length > 0 ? faults : [(0, finding.ok)(`${file} takes the inputs that are sent, and titles its runs.`)];
      }
      function judge(file, text, facts) {
        const document = (0, dist.Tp)(text);
        const parsed = document.errors[0] ? void 0 : workflowSchema.safeParse(document.toJS());
        if (!parsed?.success) {
          const cause = document.errors[0]?.message.split(":\n")[0] ?? 'its "on" or "run-name" is malformed';
          return [(0, finding.fJ)(`${file} is not a valid workflow: ${cause}.`, "Correct the file. actionlint says more.")];
        }
        const { on, "run-name": runName } = parsed.data;
        if (on.workflow_dispatch === void 0) {
          const fix = `Add it under "on", with the inputs ${(0, line.KE)([...ALWAYS_SENT, "pool"])}.`;
          return [(0, finding.fJ)(`${file} has no workflow_dispatch trigger.`, fix)];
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
          ...undeclared.map((name) => (0, finding.fJ)(`${file} has no input "${name}", so GitHub refuses a dispatch that sends it.`, `Add "${name}" under on.workflow_dispatch.inputs.`)),
          ...unsent.map(([name]) => (0, finding.fJ)(`${file} requires the input "${name}", which a dispatch may lack.`, "Give it a default, or make it optional."))
        ];
      }
      function choiceFaults(file, inputs, { config, supervisor, pools }) {
        const inboxKinds = config.operatorComments || config.notifications ? ["triage", "research"] : [];
        const hasBacklog = (0, overrides.yn)(config).some(({ backlog }) => backlog);
        const kinds = [
          "fix",
          ...inboxKinds,
          ...hasBacklog ? model_run.CU : [],
          ...(0, overrides.yn)(config).some(({ review }) => review) ? ["review"] : [],
          ...supervisor?.agent?.kinds ?? []
        ];
        const values = [
          ["kind", kinds, finding.fJ],
          [
            "kind",
            config.commands ? [...model_run.CU, "review"].filter((kind) => !kinds.includes(kind)) : [],
            finding.R8
          ],
          ["pool", Object.keys(pools), finding.R8]
        ];
        return values.flatMap(([name, sent, finding2]) => {
          const options = inputs[name]?.options;
          const lacking = [...new Set(sent)].filter((value) => options && !options.includes(value));
          if (lacking.length === 0)
            return [];
          return finding2(`The input "${name}" of ${file} does not allow ${(0, line.KE)(lacking)}.`, `Add to its options${name === "kind" ? ', as "agent-board init --update" does' : ""}.`);
        });
      }
      const SAMPLE = { kind: "fix", repo: "owner/name", item: "7" };
      function titleFaults(file, runName = "") {
        const title = runName.replace(/\$\{\{\s*(?:github\.event\.)?inputs\.(kind|repo|item)\s*\}\}/g, (_expression, name) => SAMPLE[name] ?? "");
        const [start = "", ...expressions] = title.split("${{");
        const fix = `At the top of the file, put: ${RUN_NAME}`;
        if ((0, run.ys)(start))
          return [];
        return expressions.length > 0 ? [(0, finding.r_)(`whether the run-name of ${file} comes to "KIND OWNER/REPO#N".`, fix)] : [(0, finding.fJ)(`The runs of ${file} are not titled "KIND OWNER/REPO#N", so they cannot be found again.`, fix)];
      }
      var workflows = __webpack_require__(2999);
      var accounts = __webpack_require__(8821);
      var failure = __webpack_require__(443);
      var issues_issues = __webpack_require__(1664);
      var repositories_access = __webpack_require__(1802);
      var repositories_files = __webpack_require__(7961);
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
          dispatchFile: dispatchAccess && dispatchWorkflow ? await (0, failure.CD)(() => (0, repositories_files.x)(github, dispatchRepo, dispatchWorkflow)) : void 0,
          callers: dispatchAccess ? await readCallers(github, installation) : {},
          workflows: dispatchAccess ? await readWorkflows(github, installation) : [],
          issues: await readIssues(github, installation),
          page: installation.config.page && await readPageFacts(github, (0, fields.R9)(installation.config.page))
        };
      }
      async function read_reach(github, follow, others) {
        const { repositories: repositories2, unread } = await (0, repositories_repositories.g5)(github, follow);
        const reads2 = await Promise.all((0, fields.dM)([...repositories2, ...others]).sort().map(async (name) => ({ name, access: await (0, failure.CD)(() => (0, repositories_access.zS)(github, name)) })));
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
        const setups = await (0, repositories_repositories.J$)(github, names, (name) => (0, repositories.lP)(config, name));
        const reads2 = reached.map(async (access) => {
          const { repository, defaultBranch, isPrivate } = access;
          const { reviewWorkflow } = (0, overrides.m3)(config, repository);
          return {
            ...access,
            setup: setups.get(repository) ?? (0, known.L5)("it was not read"),
            rules: await (0, failure.CD)(async () => ({
              ...await (0, rules.C)(github, repository, defaultBranch),
              ...await (0, rules.s)(github, repository, defaultBranch)
            })),
            operatorCanPush: await (0, failure.CD)(() => (0, repositories_access._4)(github, repository, operator)),
            reviewJob: reviewWorkflow && !isPrivate ? await (0, failure.CD)(() => (0, repositories_files.x)(github, repository, reviewWorkflow)) : void 0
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
      async function readCallers(github, installation) {
        const { config, supervisor } = installation;
        const files = { poll: supervisor?.pollWorkflow ?? "agent-board-poll.yml", relay: "agent-board-relay.yml" };
        const callers = {};
        const needed = new Set(wakersNeeded(installation).map(({ caller }) => caller));
        if (needed.has("relay"))
          needed.add("poll");
        for (const caller of needed) {
          const file = files[caller];
          callers[caller] = {
            file,
            text: await (0, failure.CD)(() => (0, repositories_files.x)(github, config.dispatchRepo, file))
          };
        }
        return callers;
      }
      function readWorkflows(github, { config, supervisor }) {
        const { pollWorkflow, supervisorWorkflow, probeWorkflow, releaseTrainWorkflow } = supervisor ?? {};
        const { dispatchWorkflow, dispatchRepo } = config;
        const files = { dispatchWorkflow, pollWorkflow, supervisorWorkflow, probeWorkflow, releaseTrainWorkflow };
        return Promise.all(named(files).map(async ([key, file]) => ({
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
      var decode = __webpack_require__(7603);
      ;
      /*! ./packages/core/src/doctor/unpushed.ts */
      async function withUnpushed(facts, checkout) {
        const localText = async (file) => {
          const bytes = (await checkout.read([(0, model_run.RB)(file)])).get((0, model_run.RB)(file));
          return bytes ? (0, decode.g)(bytes) : null;
        };
        const orLocal = async (file, text) => text.known && text.value === null ? (0, known.eO)(await localText(file)) : text;
        const { config, dispatchFile } = facts;
        const workflows2 = facts.workflows.map(async (workflow) => {
          const { file, state } = workflow;
          const isUnpushed = state.known && state.value === "absent" && await localText(file) !== null;
          return isUnpushed ? { ...workflow, state: (0, known.eO)("unpushed") } : workflow;
        });
        const callers = Object.entries(facts.callers).map(async ([name, { file, text }]) => [name, { file, text: await orLocal(file, text) }]);
        return {
          ...facts,
          callers: Object.fromEntries(await Promise.all(callers)),
          workflows: await Promise.all(workflows2),
          dispatchFile: dispatchFile && await orLocal(config.dispatchWorkflow ?? "", dispatchFile)
        };
      }
      var app_record = __webpack_require__(3171);
      var actions_variables = __webpack_require__(1324);
      var apps = __webpack_require__(5049);
      var mistake = __webpack_require__(3819);
      var load = __webpack_require__(7537);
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
            { check: "others", ...(0, finding.r_)("the rest, which needs both the settings and the token.") }
          ];
        }
        const members = await (0, src_context.$l)(context.github, settings.config);
        const config = (0, settings_teams.Pp)(settings.config, members);
        const pushed = await readFacts(context.github, {
          ...settings,
          config,
          token: { ...token, granted: options.granted },
          hasDispatchToken: options.hasDispatchToken ?? false,
          botIsInWorkflows: options.botIsInWorkflows ?? await workflowsUseApp(context.github, config, token)
        });
        const facts = options.unpushed ? await withUnpushed(pushed, options.unpushed) : pushed;
        return Object.entries(DOCTOR_CHECKS).flatMap(([check, judge2]) => judge2(facts).map((found) => ({ check, ...found })));
      }
      async function workflowsUseApp(github, { bot, dispatchRepo }, token) {
        if (!bot || !(0, account.YB)(bot) || (0, account.YB)(token.login))
          return false;
        const variables = (0, known.RP)(await (0, failure.CD)(() => (0, actions_variables.C)(github, dispatchRepo, { inOrganization: false })));
        const record = (0, app_record.fb)(variables?.get(app_record.SX.record));
        return variables?.has(app_record.SX.clientId) === true && (!record || (0, account.M_)((0, apps.PF)(record.slug), bot));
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
        return (0, finding.fJ)(message, 'Correct that. Where there are no settings yet, "agent-board init" writes them.');
      }
      function tokenFault(error) {
        return error instanceof failure.y_ && error.kind === "refused" ? (0, finding.fJ)(`GitHub does not accept the token. ${error.message}`, 'Put a new one in GH_TOKEN, or run "gh auth login".') : (0, finding.fJ)(`GitHub could not be asked. ${error.message}`, "Check the network and GITHUB_API_URL, or try later.");
      }
      const DOCTOR_CHECKS = {
        settings: checkSettings,
        token: checkToken,
        permissions: checkPermissions,
        labels: repositories.C,
        workflows: checkWorkflows,
        dispatch: checkDispatch,
        callers: checkCallers,
        spend: checkSpendLimits,
        page: checkPage,
        options: checkOptions,
        "branch-rules": repositories.er,
        lanes: checkLanes
      };
    })
  ),
  /***/
  9862: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        R8: () => (
          /* binding */
          warn
        ),
        /* harmony export */
        fJ: () => (
          /* binding */
          fail
        ),
        /* harmony export */
        ok: () => (
          /* binding */
          ok
        ),
        /* harmony export */
        pQ: () => (
          /* binding */
          eachOf
        ),
        /* harmony export */
        r_: () => (
          /* binding */
          untold
        )
        /* harmony export */
      });
      const ok = (message) => ({ status: "ok", message });
      const warn = (message, fix) => ({ status: "warn", message, fix });
      const fail = (message, fix) => ({ status: "fail", message, fix });
      function untold(what, fix = "Mend that cause, and run this again.") {
        return { status: "unknown", message: `Could not tell ${what}`, fix };
      }
      function eachOf(subjects, judge) {
        const byMessage = /* @__PURE__ */ new Map();
        for (const subject of subjects) {
          for (const finding of judge(subject)) {
            const earlier = byMessage.get(finding.message)?.repositories ?? [];
            byMessage.set(finding.message, { ...finding, repositories: [...earlier, subject.repository] });
          }
        }
        return [...byMessage.values()];
      }
    })
  ),
  /***/
  4071: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        C: () => (
          /* binding */
          checkLabels
        ),
        /* harmony export */
        er: () => (
          /* binding */
          checkBranchRules
        ),
        /* harmony export */
        lP: () => (
          /* binding */
          labelsNeeded
        )
        /* harmony export */
      });
      var _model_account_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9520);
      var _model_issue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3796);
      var _pulls_merge_method_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9142);
      var _settings_overrides_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8774);
      var _text_line_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4891);
      var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9862);
      function labelsNeeded(config, repository) {
        const { backlog } = (0, _settings_overrides_js__WEBPACK_IMPORTED_MODULE_0__.m3)(config, repository);
        return [_model_issue_js__WEBPACK_IMPORTED_MODULE_1__._8, _model_issue_js__WEBPACK_IMPORTED_MODULE_1__.Py, ...backlog ? [backlog.label] : []];
      }
      function checkLabels({ config, followed }) {
        return (0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.pQ)(followed, ({ repository, setup }) => {
          if (!setup.known)
            return [(0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.r_)(`which labels exist: ${setup.cause}`)];
          const { missingLabels } = setup.value;
          if (missingLabels.length === 0)
            return [(0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.ok)(`${(0, _text_line_js__WEBPACK_IMPORTED_MODULE_3__.KE)(labelsNeeded(config, repository))} exist.`)];
          return missingLabels.map(missing);
        });
      }
      function missing(label) {
        const word = /^[\w-]+$/.test(label) ? label : JSON.stringify(label);
        return (0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.R8)(`There is no label ${label}, so ${lossWithout(label)}.`, `gh label create ${word} --repo OWNER/REPO`);
      }
      function lossWithout(label) {
        if (label === _model_issue_js__WEBPACK_IMPORTED_MODULE_1__._8)
          return "nobody can hold a pull request with it until the first stop creates it";
        if (label === _model_issue_js__WEBPACK_IMPORTED_MODULE_1__.Py)
          return "nobody can reserve a pull request for the operator's approval";
        return "nobody can put an issue in the backlog with it";
      }
      function checkBranchRules(general) {
        return (0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.pQ)(general.followed, ({ repository, setup, rules, defaultBranch }) => {
          const facts = { ...general, config: (0, _settings_overrides_js__WEBPACK_IMPORTED_MODULE_0__.m3)(general.config, repository) };
          const unread = (cause) => [(0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.r_)(`what the default branch requires: ${cause}`)];
          if (!setup.known)
            return unread(setup.cause);
          if (!rules.known)
            return unread(rules.cause);
          const branch = { ...setup.value, rules: rules.value };
          return [
            (0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.ok)(summary(defaultBranch, branch)),
            ...branch.hasMergeQueue ? queueFaults(facts, branch) : methodFaults(facts, branch),
            ...signatureFaults(facts, branch),
            ...approvalFaults(facts, branch)
          ];
        });
      }
      function summary(name, { rules, hasMergeQueue }) {
        const { requiredChecks, approvals, codeOwners, threadsMustBeResolved, requiresSignatures, unevaluated = [] } = rules;
        const demands = [
          ...new Set(requiredChecks.map((check) => `the check ${check.name}`)),
          ...approvals > 0 ? [(0, _text_line_js__WEBPACK_IMPORTED_MODULE_3__.LS)(approvals, "approval")] : [],
          ...codeOwners ? ["a code owner's review"] : [],
          ...threadsMustBeResolved ? ["resolved threads"] : [],
          ...requiresSignatures ? ["signed commits"] : [],
          ...unevaluated.map((type) => `the rule ${type}`),
          ...hasMergeQueue ? ["the merge queue"] : []
        ];
        return demands.length > 0 ? `${name} requires ${(0, _text_line_js__WEBPACK_IMPORTED_MODULE_3__.KE)(demands, 8)}.` : `No rule that can be read guards ${name}. The poll still merges only what is approved and green.`;
      }
      function methodFaults({ config }, { mergeMethods, rules }) {
        if ((0, _pulls_merge_method_js__WEBPACK_IMPORTED_MODULE_4__.n)(config, mergeMethods, rules).length > 0)
          return [];
        const usable = (0, _pulls_merge_method_js__WEBPACK_IMPORTED_MODULE_4__.n)({}, mergeMethods, rules);
        if (config.mergeMethod && usable.length > 0) {
          return [
            (0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.fJ)(`"mergeMethod" allows only ${(0, _text_line_js__WEBPACK_IMPORTED_MODULE_3__.KE)(config.mergeMethod)}, but the repository and its rules allow only ${(0, _text_line_js__WEBPACK_IMPORTED_MODULE_3__.KE)(usable)}, so nothing can merge.`, 'Add one of those to "mergeMethod", or take that key out.')
          ];
        }
        return [
          (0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.fJ)(`The repository allows only ${(0, _text_line_js__WEBPACK_IMPORTED_MODULE_3__.KE)(mergeMethods)}, which its rules forbid, so nothing can merge.`, "Allow a method in both: the repository's Settings, under Pull Requests, and the ruleset.")
        ];
      }
      function signatureFaults({ config }, { rules }) {
        if (!rules.requiresSignatures || !config.dispatchWorkflow)
          return [];
        return [
          (0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.fJ)("The default branch requires signed commits, and the commits that an agent's run delivers are unsigned, so they cannot merge.", 'Sign such commits by hand before you approve them, use an agent that signs its own (with "mention"), or lift the rule.')
        ];
      }
      function queueFaults({ config, token }, { rules: { queueMethod } }) {
        const findings = [];
        if (queueMethod && config.mergeMethod?.includes(queueMethod) === false) {
          findings.push((0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.R8)(`The merge queue merges by ${queueMethod}, whatever "mergeMethod" says.`, "Choose the queue's method in its ruleset."));
        }
        if (token.kind === "workflow") {
          findings.push((0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.fJ)("The merge queue runs no checks for a workflow's own token, so the poll enqueues nothing.", "Give the bot an App or a user's token."));
        }
        if (!config.mergeQueue) {
          findings.push((0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.R8)("The poll does not read why the merge queue removed a pull request.", 'Set "mergeQueue": {}.'));
        }
        return findings;
      }
      function approvalFaults({ config }, { rules }) {
        const { approvers, agents, selfApprove } = config;
        const hasApprovers = approvers.writers || approvers.logins.length + approvers.teams.length > 0;
        if (rules.approvals === 0 || hasApprovers)
          return [];
        const uncounted = [
          ...selfApprove ? ["the operator's /approve"] : [],
          ...agents.some(({ author }) => (0, _model_account_js__WEBPACK_IMPORTED_MODULE_5__.M_)(author, "Copilot")) ? ["that of whoever set Copilot to work"] : []
        ];
        return uncounted.map((approval) => (0, _finding_js__WEBPACK_IMPORTED_MODULE_2__.R8)(`GitHub requires an approval, and does not count ${approval}.`, "Have a second person approve, or require no approvals in the ruleset: the poll still wants its own."));
      }
    })
  ),
  /***/
  1324: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        B: () => (
          /* binding */
          setVariable
        ),
        /* harmony export */
        C: () => (
          /* binding */
          readVariables
        )
        /* harmony export */
      });
      var _model_item_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2012);
      var _client_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(443);
      const PAGE_SIZE = 30;
      const MAX_PAGES = 34;
      async function readVariables(github, repository, { inOrganization }) {
        const parameters = { ...(0, _model_item_js__WEBPACK_IMPORTED_MODULE_0__.H5)(repository), per_page: PAGE_SIZE };
        const list = (kind) => github.list(`GET /repos/{owner}/{repo}/actions/${kind}`, parameters, (page) => page.variables, MAX_PAGES);
        const all = [...inOrganization ? await list("organization-variables") : [], ...await list("variables")];
        return new Map(all.map(({ name, value }) => [name, value]));
      }
      async function setVariable(writer, repository, name, value) {
        const parameters = { ...(0, _model_item_js__WEBPACK_IMPORTED_MODULE_0__.H5)(repository), name, value };
        try {
          await writer.send("POST /repos/{owner}/{repo}/actions/variables", parameters);
        } catch (thrown) {
          if (!(0, _client_failure_js__WEBPACK_IMPORTED_MODULE_1__.N6)(thrown, "refused", 409))
            throw thrown;
          await writer.send("PATCH /repos/{owner}/{repo}/actions/variables/{name}", parameters);
        }
      }
    })
  ),
  /***/
  5049: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        Ee: () => (
          /* binding */
          appSettingsUrl
        ),
        /* harmony export */
        I0: () => (
          /* binding */
          MAX_APP_NAME_LENGTH
        ),
        /* harmony export */
        PF: () => (
          /* binding */
          appLogin
        ),
        /* harmony export */
        aN: () => (
          /* binding */
          isAppNameTaken
        ),
        /* harmony export */
        ad: () => (
          /* binding */
          installationUrl
        ),
        /* harmony export */
        om: () => (
          /* binding */
          createInstallationToken
        ),
        /* harmony export */
        rH: () => (
          /* binding */
          convertManifest
        ),
        /* harmony export */
        uW: () => (
          /* binding */
          readApp
        )
        /* harmony export */
      });
      var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
      var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /* @__PURE__ */ __webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
      var _model_item_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2012);
      var _model_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7910);
      var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1104);
      var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(443);
      var _transport_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4605);
      const MAX_APP_NAME_LENGTH = 34;
      const MAX_PRESELECTED = 100;
      function appLogin(slug) {
        return `${slug}[bot]`;
      }
      async function isAppNameTaken(github, slug) {
        return await github.find("GET /users/{username}", { username: appLogin(slug) }) !== null;
      }
      function appSettingsUrl(serverUrl, { login, isOrganization }) {
        return `${serverUrl}${isOrganization ? `/organizations/${login}` : ""}/settings/apps`;
      }
      function installationUrl({ serverUrl, apiUrl }, slug, owner, ids2) {
        const isEnterpriseServer = apiUrl.endsWith("/api/v3");
        const app = `${serverUrl}/${isEnterpriseServer ? "github-apps" : "apps"}/${slug}`;
        const chosen = ids2.length > MAX_PRESELECTED ? [] : ids2.map((id2) => `&repository_ids[]=${id2}`);
        return `${app}/installations/new/permissions?suggested_target_id=${owner.id}${chosen.join("")}`;
      }
      async function convertManifest(connection, code) {
        const { writer } = (0, _client_js__WEBPACK_IMPORTED_MODULE_1__.Ng)({ ...connection, token: _transport_js__WEBPACK_IMPORTED_MODULE_2__.E6 });
        const made = await writer.send("POST /app-manifests/{code}/conversions", { code });
        return appOf(made, { clientId: made.client_id, privateKey: made.pem });
      }
      async function readApp(connection, key) {
        const { github } = (0, _client_js__WEBPACK_IMPORTED_MODULE_1__.Ng)({ ...connection, token: webToken(key, connection.clock.now()) });
        return appOf((0, _failure_js__WEBPACK_IMPORTED_MODULE_3__.Eb)(await github.get("GET /app", {}), "the App"), key);
      }
      function appOf({ slug, owner, permissions }, key) {
        return {
          ...key,
          slug: (0, _failure_js__WEBPACK_IMPORTED_MODULE_3__.Eb)(slug, "the App's name"),
          owner: "login" in owner ? owner.login : void 0,
          permissions
        };
      }
      async function createInstallationToken(connection, app, repository) {
        const { github, writer } = (0, _client_js__WEBPACK_IMPORTED_MODULE_1__.Ng)({ ...connection, token: webToken(app, connection.clock.now()) });
        const installation = await github.find("GET /repos/{owner}/{repo}/installation", (0, _model_item_js__WEBPACK_IMPORTED_MODULE_4__.H5)(repository));
        if (!installation)
          return null;
        const { token, permissions } = await writer.send("POST /app/installations/{installation_id}/access_tokens", {
          installation_id: installation.id
        });
        return { token, permissions: { ...permissions } };
      }
      function webToken({ clientId, privateKey }, now) {
        const seconds = Math.floor(now / _model_time_js__WEBPACK_IMPORTED_MODULE_5__.Z2);
        const signed = [
          { alg: "RS256", typ: "JWT" },
          { iss: clientId, iat: seconds - 300, exp: seconds + 300 }
        ].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
        return `${signed}.${(0, node_crypto__WEBPACK_IMPORTED_MODULE_0__.sign)("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
      }
    })
  )
};
