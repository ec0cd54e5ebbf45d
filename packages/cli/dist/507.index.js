export const id = 507;
export const ids = [507];
export const modules = {
  /***/
  1507: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        doctor: () => (
          /* binding */
          doctor
        )
      });
      var read_board = __webpack_require__(2737);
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
      var line = __webpack_require__(4891);
      ;
      /*! ./packages/core/src/doctor/checks/branch-rules.ts */
      function checkBranchRules(facts) {
        return eachOf(facts.followed, ({ setup, rules, defaultBranch }) => {
          const unread = (cause) => [untold(`what the default branch requires: ${cause}`)];
          if (!setup.known)
            return unread(setup.cause);
          if (!rules.known)
            return unread(rules.cause);
          const branch = { ...setup.value, rules: rules.value };
          return [
            ok(summary(defaultBranch, branch)),
            ...branch.hasMergeQueue ? queueFaults(facts) : methodFaults(branch),
            ...approvalFaults(facts, branch)
          ];
        });
      }
      function summary(name, { rules, hasMergeQueue }) {
        const { requiredChecks, approvals, codeOwners, threadsMustBeResolved } = rules;
        const demands = [
          ...new Set(requiredChecks.map((check) => `the check ${check.name}`)),
          ...approvals > 0 ? [(0, line.LS)(approvals, "approval")] : [],
          ...codeOwners ? ["a code owner's review"] : [],
          ...threadsMustBeResolved ? ["resolved threads"] : [],
          ...hasMergeQueue ? ["the merge queue"] : []
        ];
        return demands.length > 0 ? `${name} requires ${(0, line.KE)(demands, 8)}.` : `No rule that can be read guards ${name}. The poll still merges only what is approved and green.`;
      }
      function methodFaults({ mergeMethods, rules }) {
        if (mergeMethods.some((method) => rules.mergeMethods?.includes(method) ?? true))
          return [];
        return [
          fail(`The repository allows only ${(0, line.KE)(mergeMethods)}, which its rules forbid, so nothing can merge.`, "Allow a method in both: the repository's Settings, under Pull Requests, and the ruleset.")
        ];
      }
      function queueFaults({ board, token }) {
        const findings = [];
        if (token.kind === "workflow") {
          findings.push(fail("The merge queue runs no checks for a workflow's own token, so the poll enqueues nothing.", "Give the bot an App or a user's token."));
        }
        if (!board.mergeQueue) {
          findings.push(warn("The poll does not read why the merge queue removed a pull request.", 'Set "mergeQueue": {}.'));
        }
        return findings;
      }
      function approvalFaults({ board }, { rules }) {
        const { approvers, agents, selfApprove } = board;
        const hasApprovers = approvers.writers || approvers.logins.length + approvers.teams.length > 0;
        if (rules.approvals === 0 || hasApprovers)
          return [];
        const uncounted = [
          ...selfApprove ? ["the operator's /approve"] : [],
          ...agents.some(({ author }) => (0, account.M_)(author, "Copilot")) ? ["that of whoever set Copilot to work"] : []
        ];
        return uncounted.map((approval) => warn(`GitHub requires an approval, and does not count ${approval}.`, "Have a second person approve, or require no approvals in the ruleset: the poll still wants its own."));
      }
      var dist = __webpack_require__(8815);
      var schemas = __webpack_require__(6921);
      var coerce = __webpack_require__(9567);
      var run_title = __webpack_require__(2552);
      ;
      /*! ./packages/core/src/doctor/checks/dispatch.ts */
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
        const { board, dispatchFile } = facts;
        const { dispatchWorkflow: file, dispatchRepo, agents } = board;
        if (file === void 0) {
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
      function choiceFaults(file, inputs, { board, supervisor, pools }) {
        const inboxKinds = board.operatorComments || board.notifications ? ["triage", "research"] : [];
        const values = {
          kind: ["fix", ...inboxKinds, ...supervisor?.agent?.kinds ?? []],
          pool: Object.keys(pools)
        };
        return Object.entries(values).flatMap(([name, sent]) => {
          const options = inputs[name]?.options;
          const lacking = [...new Set(sent)].filter((value) => options && !options.includes(value));
          if (lacking.length === 0)
            return [];
          const finding = name === "pool" ? warn : fail;
          return finding(`The input "${name}" of ${file} does not allow ${(0, line.KE)(lacking)}.`, "Add to its options.");
        });
      }
      const SAMPLE = { kind: "fix", repo: "owner/name", item: "7" };
      function titleFaults(file, runName = "") {
        const title = runName.replace(/\$\{\{\s*(?:github\.event\.)?inputs\.(kind|repo|item)\s*\}\}/g, (_expression, name) => SAMPLE[name] ?? "");
        const [start = "", ...expressions] = title.split("${{");
        const fix = `At the top of the file, put: ${RUN_NAME}`;
        if ((0, run_title.y)(start))
          return [];
        return expressions.length > 0 ? [untold(`whether the run-name of ${file} comes to "KIND OWNER/REPO#N".`, fix)] : [fail(`The runs of ${file} are not titled "KIND OWNER/REPO#N", so they cannot be found again.`, fix)];
      }
      var model_label = __webpack_require__(2045);
      ;
      /*! ./packages/core/src/doctor/checks/labels.ts */
      function checkLabels({ followed }) {
        return eachOf(followed, ({ setup }) => {
          if (!setup.known)
            return [untold(`which labels exist: ${setup.cause}`)];
          const { missingLabels } = setup.value;
          if (missingLabels.length === 0)
            return [ok(`${model_label._8} and ${model_label.Py} exist.`)];
          return missingLabels.map(missing);
        });
      }
      function missing(label) {
        const loss = label === model_label._8 ? "nobody can hold a pull request with it until the first stop creates it" : "nobody can reserve a pull request for the operator's approval";
        return warn(`There is no label ${label}, so ${loss}.`, `gh label create ${label} --repo OWNER/REPO`);
      }
      ;
      /*! ./packages/core/src/doctor/checks/token.ts */
      const KINDS = {
        classic: "a classic token",
        "fine-grained": "a fine-grained token",
        app: "an App's token",
        workflow: "a workflow's own token"
      };
      function isBots({ board, token }) {
        return board.bot === void 0 || (0, account.M_)(board.bot, token.login);
      }
      function checkToken(facts) {
        const { board, token } = facts;
        const identity = `This is ${KINDS[token.kind]} of ${token.login}`;
        if (isBots(facts))
          return [ok(`${identity}, the bot.`), ...limitsOfKind(facts)];
        return [
          fail(`${identity}, but the bot is ${board.bot ?? ""}. A step that applies would refuse it.`, `Run this with the bot's token in GH_TOKEN, or correct "bot".`)
        ];
      }
      function limitsOfKind({ board, token }) {
        const findings = [];
        if (token.kind === "workflow") {
          findings.push(warn("GitHub starts no workflow for a merge or a push by a workflow's own token.", "Give the bot an App or a user's token."));
        }
        const readsNotifications = token.scopes.includes("notifications") || token.scopes.includes("repo");
        if (board.notifications && !readsNotifications) {
          findings.push(fail('"notifications" is set, and this token cannot read them.', 'Use a classic token with the scope repo or notifications, or take "notifications" out.'));
        }
        const mention = board.agents.find((agent) => agent.mention)?.mention;
        if (mention && (token.kind === "app" || token.kind === "workflow")) {
          findings.push(untold(`whether the poll has a person's token for its comments to ${mention}, which answers no App.`, "See that the secret AGENT_BOARD_MENTION_TOKEN is set, or the input mention-token."));
        }
        return findings;
      }
      ;
      /*! ./packages/core/src/doctor/checks/permissions.ts */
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
      function dispatching({ board, token, dispatchAccess, hasDispatchToken }) {
        if (!board.dispatchWorkflow || !dispatchAccess)
          return [];
        const there = (finding) => [{ ...finding, repositories: [board.dispatchRepo] }];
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
      var model_item = __webpack_require__(2012);
      ;
      /*! ./packages/core/src/doctor/checks/settings.ts */
      function checkSettings(facts) {
        const { board, supervisor, warnings } = facts;
        const files2 = supervisor ? "The poll's and the supervisor's settings" : "The poll's settings";
        return [
          ok(`${files2} are valid. The operator is ${board.operator}, and it follows ${(0, line.KE)(board.follow, 5)}.`),
          ...warnings.map((warning) => warn(warning, "Correct that key, or take it out.")),
          ...authors(facts),
          ...operator(facts),
          ...teams(facts),
          ...issues(facts)
        ];
      }
      function authors({ board }) {
        const { agents, mergeAuthors, approvers, selfApprove, operator: operator2 } = board;
        const followed = [...agents.map(({ author }) => author), ...mergeAuthors];
        if (followed.length === 0) {
          return [
            warn("No agent is named, so only the bot's own pull requests are followed.", `List in "agents" the accounts that open your agents' pull requests.`)
          ];
        }
        const hasApprovers = approvers.writers || approvers.logins.length + approvers.teams.length > 0;
        if (selfApprove || hasApprovers || !followed.some((author) => (0, account.M_)(author, operator2)))
          return [];
        return [
          fail(`Nobody can approve ${operator2}'s pull requests: GitHub lets no one approve their own.`, 'Set "selfApprove": true and review with the comment /approve, or name "approvers".')
        ];
      }
      function operator({ board: { operator: operator2 }, followed }) {
        return eachOf(followed, ({ operatorCanPush: read }) => {
          if (!read.known)
            return [untold(`whether ${operator2} can push: ${read.cause}`)];
          if (read.value)
            return [];
          return [
            warn(`The operator, ${operator2}, cannot push, so GitHub's rules do not count their approval.`, 'Check the spelling of "operator", or give them the Write role.')
          ];
        });
      }
      function teams(facts) {
        return facts.teams.flatMap(({ team, size }) => {
          if (size.known && size.value > 0)
            return [];
          if (size.known)
            return warn(`@${team} of "approvers" has no members.`, "Add some, or take the team out.");
          return fail(`The members of @${team} cannot be read, so no approval of theirs counts: ${size.cause}`, 'Check the name in "approvers". An App needs the organization permission Members: read, and a classic token the scope read:org.');
        });
      }
      function issues(facts) {
        return facts.issues.flatMap(({ key, item, issue }) => {
          const names = `"${key}" names ${(0, model_item.x9)(item)}`;
          if (!issue.known)
            return untold(`whether ${(0, model_item.x9)(item)} exists: ${issue.cause}`);
          if (!issue.value) {
            return fail(`${names}, and the token sees no such issue.`, `Open an issue for it, and put its number in "${key}" of the supervisor's settings.`);
          }
          const { locked, url } = issue.value;
          if (key === "agent.requests" && !locked) {
            return warn(`${names}, which is not locked, so no comment there is a request.`, `gh issue lock ${url}`);
          }
          const getsComments = key === "agent.log" || key === "nudges.issue";
          if (getsComments && locked && (0, account.YB)(facts.board.bot ?? facts.token.login)) {
            return fail(`${names}, whose lock keeps an App from commenting.`, `Name an unlocked issue in "${key}".`);
          }
          return [];
        });
      }
      ;
      /*! ./packages/core/src/doctor/checks/workflows.ts */
      function checkWorkflows({ board: { dispatchRepo }, workflows: workflows2 }) {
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
      ;
      /*! ./packages/core/src/doctor/checks/table.ts */
      const CHECKS = {
        settings: checkSettings,
        token: checkToken,
        permissions: checkPermissions,
        labels: checkLabels,
        workflows: checkWorkflows,
        dispatch: checkDispatch,
        "branch-rules": checkBranchRules
      };
      var fields = __webpack_require__(8387);
      var github_account = __webpack_require__(8438);
      var failure = __webpack_require__(8811);
      ;
      /*! ./packages/core/src/github/access.ts */
      async function readToken(github) {
        const login = await (0, github_account.n)(github);
        if ((0, account.YB)(login))
          return { login, kind: (0, account.M_)(login, account.aX) ? "workflow" : "app", scopes: [] };
        const scopes = (await github.reply("GET /user", {})).headers["x-oauth-scopes"];
        if (scopes === void 0)
          return { login, kind: "fine-grained", scopes: [] };
        return { login, kind: "classic", scopes: String(scopes).match(/[^\s,]+/g) ?? [] };
      }
      async function readAccess(github, repository) {
        const found = await github.find("GET /repos/{owner}/{repo}", (0, model_item.H5)(repository));
        return found && {
          isPrivate: found.private,
          isArchived: found.archived,
          defaultBranch: found.default_branch,
          accountCanPush: found.permissions?.push ?? false,
          seesMergeSettings: typeof found.allow_squash_merge === "boolean"
        };
      }
      async function readRefusedPermissions(github, repository, ref) {
        const one = { ...(0, model_item.H5)(repository), per_page: 1 };
        const reads2 = {
          Actions: () => github.get("GET /repos/{owner}/{repo}/actions/workflows", one),
          Checks: () => github.get("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", { ...one, ref }),
          "Commit statuses": () => github.get("GET /repos/{owner}/{repo}/commits/{ref}/statuses", { ...one, ref }),
          Contents: () => github.get("GET /repos/{owner}/{repo}/branches/{branch}", { ...(0, model_item.H5)(repository), branch: ref }),
          Issues: () => github.get("GET /repos/{owner}/{repo}/issues", one),
          "Pull requests": () => github.get("GET /repos/{owner}/{repo}/pulls", one)
        };
        const refused = [];
        for (const [permission, read] of Object.entries(reads2)) {
          try {
            await read();
          } catch (thrown) {
            if (!(0, failure.N6)(thrown, "refused", 403))
              throw thrown;
            refused.push(permission);
          }
        }
        return refused;
      }
      var branch_rules = __webpack_require__(103);
      var conversation = __webpack_require__(3262);
      var files = __webpack_require__(8214);
      var github_issues = __webpack_require__(1385);
      var github_repositories = __webpack_require__(1441);
      var batch = __webpack_require__(3145);
      ;
      /*! ./packages/core/src/github/repository-setup.ts */
      const REPOSITORY_SETUP = (
        /* GraphQL */
        `
  fragment RepositorySetup on Repository {
    rebaseMergeAllowed
    squashMergeAllowed
    mergeCommitAllowed
    mergeQueue {
      id
    }
  }
`
      );
      function readRepositorySetups(github, repositories) {
        return (0, batch.IA)(github, repositories, {
          name: "RepositorySetups",
          size: 50,
          fragments: REPOSITORY_SETUP,
          field: (repository, declare) => `${(0, batch.Rx)(repository, declare)} {
      ...RepositorySetup
      hold: label(name: ${declare("String!", model_label._8)}) { id }
      approval: label(name: ${declare("String!", model_label.Py)}) { id }
    }`,
          fact: (node) => {
            const allowed = {
              rebase: node.rebaseMergeAllowed,
              squash: node.squashMergeAllowed,
              merge: node.mergeCommitAllowed
            };
            return {
              mergeMethods: ["rebase", "squash", "merge"].filter((method) => allowed[method]),
              hasMergeQueue: node.mergeQueue !== null,
              missingLabels: [
                ...node.hold ? [] : [model_label._8],
                ...node.approval ? [] : [model_label.Py]
              ]
            };
          }
        });
      }
      async function readReviewRules(github, repository, branch) {
        const rules = await (0, branch_rules.u)(github, repository, branch);
        const reviews = rules.flatMap((rule) => rule.type === "pull_request" && rule.parameters || []);
        return {
          approvals: Math.max(0, ...reviews.map((rule) => rule.required_approving_review_count)),
          codeOwners: reviews.some((rule) => rule.require_code_owner_review)
        };
      }
      var workflows = __webpack_require__(3699);
      var known = __webpack_require__(2740);
      ;
      /*! ./packages/core/src/doctor/read.ts */
      async function readFacts(github, patient) {
        const { follow, dispatchRepo, dispatchWorkflow, operator: operator2, approvers } = patient.board;
        const usesDispatchRepo = dispatchWorkflow !== void 0 || patient.supervisor !== void 0;
        const { reached, unreached } = await read_reach(github, usesDispatchRepo ? [...follow, dispatchRepo] : follow);
        const followed = reached.filter(({ repository }) => (0, model_item.SB)(repository, follow));
        const dispatchAccess = reached.find(({ repository }) => (0, model_item.RB)(repository, dispatchRepo));
        const teams2 = approvers.teams.map(async (team) => ({
          team,
          size: await (0, failure.CD)(async () => (await (0, github_account.T0)(github, team)).length)
        }));
        return {
          ...patient,
          unreached,
          dispatchAccess,
          teams: await Promise.all(teams2),
          followed: await readFollowed(github, followed, operator2),
          refusedReads: await tryReads(github, followed),
          dispatchFile: dispatchAccess && dispatchWorkflow ? await (0, failure.CD)(() => readWorkflowText(github, dispatchRepo, dispatchWorkflow)) : void 0,
          workflows: dispatchAccess ? await readWorkflows(github, patient) : [],
          issues: await readIssues(github, patient)
        };
      }
      async function read_reach(github, scopes) {
        const { repositories, unread } = await (0, github_repositories.g5)(github, scopes);
        const reads2 = await Promise.all(repositories.map(async (name) => ({ name, access: await (0, failure.CD)(() => readAccess(github, name)) })));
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
      async function readFollowed(github, reached, operator2) {
        const names = reached.map(({ repository }) => repository);
        const setups = await readRepositorySetups(github, names);
        const reads2 = reached.map(async (access) => {
          const { repository, defaultBranch } = access;
          return {
            ...access,
            setup: setups.get(repository) ?? (0, known.L5)("it was not read"),
            rules: await (0, failure.CD)(async () => ({
              ...await (0, branch_rules.C)(github, repository, defaultBranch),
              ...await readReviewRules(github, repository, defaultBranch)
            })),
            operatorCanPush: await (0, failure.CD)(() => (0, conversation._)(github, repository, operator2))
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
          refused: await (0, failure.CD)(() => readRefusedPermissions(github, repository, defaultBranch))
        })));
      }
      async function readWorkflowText(github, repository, file) {
        const path = `.github/workflows/${file}`;
        const bytes = (await (0, files.U)(github, repository, "HEAD", [path])).get(path);
        return bytes ? new TextDecoder().decode(bytes) : null;
      }
      function readWorkflows(github, { board, supervisor }) {
        const { pollWorkflow, supervisorWorkflow, probeWorkflow, releaseTrainWorkflow } = supervisor ?? {};
        const { dispatchWorkflow, dispatchRepo } = board;
        const files2 = { dispatchWorkflow, pollWorkflow, supervisorWorkflow, probeWorkflow, releaseTrainWorkflow };
        return Promise.all(named(files2).map(async ([key, file]) => ({
          key,
          file,
          state: await (0, failure.CD)(() => stateOf(github, dispatchRepo, file))
        })));
      }
      async function stateOf(github, repository, file) {
        try {
          return (await (0, workflows.x)(github, repository, file)).isActive ? "active" : "disabled";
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
          return { key, item, issue: await (0, failure.CD)(() => (0, github_issues.OS)(github, item)) };
        }));
      }
      function named(settings2) {
        return Object.entries(settings2).filter((entry) => entry[1] !== void 0);
      }
      var mistake = __webpack_require__(3819);
      var settings = __webpack_require__(4467);
      var settings_paths = __webpack_require__(3466);
      ;
      /*! ./packages/core/src/commands/doctor.ts */
      async function doctor(context, options = {}) {
        return { schema: "agent-board/doctor/v1", findings: await examine(context, options) };
      }
      async function examine(context, options) {
        const token = await readToken(context.github).catch(faultOf);
        const settings2 = await loadSettings(context, options, token instanceof Error ? void 0 : token).catch(faultOf);
        if (token instanceof Error || settings2 instanceof Error) {
          return [
            ...settings2 instanceof Error ? [{ check: "settings", ...settingsFault(settings2) }] : [],
            ...token instanceof Error ? [{ check: "token", ...tokenFault(token) }] : [],
            { check: "others", ...untold("the rest, which needs both the settings and the token.") }
          ];
        }
        const patient = { ...settings2, token, hasDispatchToken: options.hasDispatchToken ?? false };
        const facts = await readFacts(context.github, patient);
        return Object.entries(CHECKS).flatMap(([check, judge2]) => judge2(facts).map((found) => ({ check, ...found })));
      }
      async function loadSettings({ settings: source, repository, clock }, options, token) {
        const poll = await (0, settings.bV)(source, { ...options, repository }, clock.now());
        if (token && !poll.board.bot)
          (0, read_board.iz)(poll.board, token.login);
        const usual = settings_paths.nd.supervisorConfig;
        if (options.supervisorConfig === void 0 && !(await source.read([usual])).get(usual))
          return poll;
        const { supervisor, warnings } = await (0, settings.sO)(source, { ...options, repository }, clock.now());
        return { ...poll, supervisor, warnings };
      }
      function faultOf(thrown) {
        if (thrown instanceof mistake.F || thrown instanceof failure.y_)
          return thrown;
        throw thrown;
      }
      function settingsFault({ message }) {
        return fail(message, 'Correct that. Where there are no settings yet, "agent-board init" writes them.');
      }
      function tokenFault(error) {
        return error instanceof failure.y_ && error.kind === "refused" ? fail(`GitHub does not accept the token. ${error.message}`, 'Put a new one in GH_TOKEN, or run "gh auth login".') : fail(`GitHub could not be asked. ${error.message}`, "Check the network and GITHUB_API_URL, or try later.");
      }
    })
  )
};
