export const id = 559;
export const ids = [559];
export const modules = {
  /***/
  559: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        deliverStep: () => (
          /* binding */
          deliverStep
        )
      });
      var external_node_path_ = __webpack_require__(6760);
      var inputs = __webpack_require__(8200);
      var log = __webpack_require__(2879);
      var outputs = __webpack_require__(9831);
      ;
      /*! ./packages/core/src/delivery/rules/run.ts */
      const KINDS = ["fix", "implement", "triage", "research"];
      function pushes(kind) {
        return kind === "fix" || kind === "implement";
      }
      function isConfidential({ isPrivate }, { home }) {
        return isPrivate && !home.isPrivate;
      }
      var context = __webpack_require__(7118);
      ;
      /*! ./packages/action-kit/src/run-inputs.ts */
      function runInputs() {
        return {
          ...(0, context.K)(),
          kind: (0, inputs.ij)("kind", KINDS) ?? (0, inputs.fV)("kind"),
          repo: (0, inputs.YF)("repo"),
          item: (0, inputs.$A)("item", { min: 1 }) ?? (0, inputs.fV)("item"),
          inputs: { operator: (0, inputs._Z)("operator"), bot: (0, inputs._Z)("bot"), follow: (0, inputs.dt)("follow") }
        };
      }
      var runner = __webpack_require__(8162);
      ;
      /*! ./packages/core/src/model/account.ts */
      const ACTIONS_BOT = "github-actions[bot]";
      const ACTIONS_BOT_ID = 41898282;
      const COPILOT_AGENT = "copilot-swe-agent[bot]";
      const COPILOT_SPELLINGS = ["copilot", "copilot[bot]", "copilot-swe-agent"];
      function canonical(login2) {
        const lower = login2.toLowerCase().replace(/^app\/(.+)$/, "$1[bot]");
        return COPILOT_SPELLINGS.includes(lower) ? COPILOT_AGENT : lower;
      }
      function account_sameAccount(a, b) {
        return a != null && b != null && canonical(a) === canonical(b);
      }
      function isAmong(login2, logins) {
        return logins.some((other) => account_sameAccount(login2, other));
      }
      function isApp(login2) {
        return canonical(login2).endsWith("[bot]");
      }
      var text_line = __webpack_require__(4891);
      ;
      /*! ./packages/core/src/formats/run-cost.ts */
      const RUN_LINE = /^<!-- agentic-job-run: (\d+) -->$/gm;
      const COST_LINE = /^<!-- agentic-job-cost: (\d+) usd=(\d{1,9}(?:\.\d+)?) partial=(true|false) -->$/gm;
      function writeRunRecord({ run, cost }) {
        const runLine = `<!-- agentic-job-run: ${run} -->`;
        if (!cost)
          return runLine;
        return `<!-- agentic-job-cost: ${run} usd=${cost.usd.toFixed(4)} partial=${String(cost.partial)} -->
${runLine}`;
      }
      function readRunRecords(body) {
        const text = (0, text_line.cK)(body);
        const costs = /* @__PURE__ */ new Map();
        for (const [, run, usd, partial] of text.matchAll(COST_LINE)) {
          costs.set(run, { usd: Number(usd), partial: partial === "true" });
        }
        return Array.from(text.matchAll(RUN_LINE), ([, run]) => ({ run: Number(run), cost: costs.get(run) }));
      }
      ;
      /*! ./packages/core/src/formats/delivery-note.ts */
      const REFUSED = "<!-- agent-board-delivery: refused -->";
      function writeDeliveryNote(note, footer) {
        const hidden = [...note.refused ? [REFUSED] : [], writeRunRecord(note)].join("\n");
        return [note.text, hidden, footer].join("\n\n");
      }
      function notesOfRun(comments, bot, run) {
        const notes = comments.filter(({ author, body }) => account_sameAccount(author, bot) && readRunRecords(body).some((record) => record.run === run));
        return {
          delivery: notes.find(({ body }) => !body.includes(REFUSED)),
          refusal: notes.find(({ body }) => body.includes(REFUSED))
        };
      }
      var model_item = __webpack_require__(2012);
      var failure = __webpack_require__(8811);
      ;
      /*! ./packages/core/src/github/account.ts */
      const account_ACCOUNT = (
        /* GraphQL */
        `
  fragment Account on Actor {
    __typename
    login
  }
`
      );
      function loginOf(account) {
        if (!account)
          return null;
        return account.__typename === "Bot" && !account.login.endsWith("[bot]") ? `${account.login}[bot]` : account.login;
      }
      function isEditedByOther(text) {
        return text.lastEditedAt !== null && !account_sameAccount(loginOf(text.editor), loginOf(text.author));
      }
      function account_restLoginOf(user) {
        return user ? loginOf({ __typename: user.type === "Bot" ? "Bot" : "User", login: user.login }) : null;
      }
      const VIEWER = (
        /* GraphQL */
        `
  query Viewer {
    viewer {
      login
    }
  }
`
      );
      async function readViewer(github) {
        try {
          return (await github.query(VIEWER)).viewer.login;
        } catch (thrown) {
          if ((0, failure.N6)(thrown, "refused", 403) && thrown.message.includes("integration"))
            return ACTIONS_BOT;
          throw thrown;
        }
      }
      async function readTeamMembers(github, team) {
        const [org = "", slug = ""] = team.split("/");
        return github.list("GET /orgs/{org}/teams/{team_slug}/members", { org, team_slug: slug }, (members) => members.map(({ login: login2 }) => login2));
      }
      var batch = __webpack_require__(3145);
      ;
      /*! ./packages/core/src/github/comments.ts */
      const COMMENT_PAGE = (
        /* GraphQL */
        `
  fragment CommentPage on IssueCommentConnection {
    pageInfo {
      hasPreviousPage
      startCursor
    }
    nodes {
      fullDatabaseId
      author {
        ...Account
      }
      editor {
        ...Account
      }
      body
      createdAt
      lastEditedAt
      url
    }
  }
`
      );
      const COMMENTS = (
        /* GraphQL */
        `
  query Comments($owner: String!, $repo: String!, $number: Int!, $before: String) {
    repository(owner: $owner, name: $repo) {
      issueOrPullRequest(number: $number) {
        ... on Issue {
          comments(last: 100, before: $before) {
            ...CommentPage
          }
        }
        ... on PullRequest {
          comments(last: 100, before: $before) {
            ...CommentPage
          }
        }
      }
    }
  }
  ${COMMENT_PAGE}
  ${account_ACCOUNT}
`
      );
      const MAX_PAGES = 25;
      function commentsOf(page) {
        return (0, batch.Nh)(page, "the comments").map((node) => ({
          id: Number((0, batch.Eb)(node.fullDatabaseId, "a comment's id")),
          author: loginOf(node.author),
          body: node.body,
          createdAt: Date.parse(node.createdAt),
          edit: node.lastEditedAt ? { by: loginOf(node.editor), at: Date.parse(node.lastEditedAt) } : null,
          url: node.url
        }));
      }
      async function readComments(github, item, { since = 0, before = null, maxPages = MAX_PAGES } = {}) {
        const comments = [];
        for (let pages = 0; pages < maxPages; pages++) {
          const variables = { ...(0, model_item.H5)(item.repository), number: item.number, before };
          const { repository } = await github.query(COMMENTS, variables);
          const page = (0, batch.Eb)(repository?.issueOrPullRequest, "the thread").comments;
          comments.unshift(...commentsOf(page));
          if (!page.pageInfo.hasPreviousPage || (comments[0]?.createdAt ?? since) < since) {
            return comments.filter(({ createdAt }) => createdAt >= since);
          }
          before = page.pageInfo.startCursor;
        }
        throw new failure.y_("partial", `there are more than ${maxPages * 100} comments`);
      }
      async function postComment(writer, item, body) {
        const parameters = { ...(0, model_item.H5)(item.repository), issue_number: item.number, body };
        const { id: id2, html_url } = await writer.send("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", parameters).catch((thrown) => {
          if (!isLockedOut(thrown))
            throw thrown;
          const advice = "Unlock it, or make the bot a user who can push: GitHub takes no App for a collaborator.";
          throw new failure.y_("refused", `${thrown.message} ${advice}`, 403);
        });
        return { id: Number(id2), url: html_url };
      }
      function isLockedOut(thrown) {
        return (0, failure.N6)(thrown, "refused", 403) && thrown.message.includes("is locked");
      }
      async function editComment(writer, repository, id2, body) {
        await writer.send("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", {
          ...ownerAndRepo(repository),
          comment_id: id2,
          body
        });
      }
      ;
      /*! ./packages/core/src/github/remotes.ts */
      async function readCloneUrl(github, repository) {
        return (await github.get("GET /repos/{owner}/{repo}", (0, model_item.H5)(repository))).clone_url;
      }
      async function readBranchTip(github, repository, branch2) {
        const parameters = { ...ownerAndRepo(repository), branch: branch2 };
        return (await github.get("GET /repos/{owner}/{repo}/branches/{branch}", parameters)).commit.sha;
      }
      var schemas = __webpack_require__(6921);
      var model_known = __webpack_require__(2740);
      ;
      /*! ./packages/core/src/formats/checkpoint.ts */
      const CHECKPOINT_REASONS = ["budget", "runtime", "cap", "incomplete"];
      const MAX_CHECKPOINT_BYTES = 8192;
      const OPENING_FENCE = "```checkpoint";
      const sentence = schemas.YjP().refine((text) => text.trim() !== "");
      const schema = schemas.rej({
        reason: schemas.k5n(CHECKPOINT_REASONS),
        done: sentence,
        left: sentence,
        next: sentence
      });
      function readCheckpoint(...texts) {
        return texts.map(checkpointIn).find((found) => found !== void 0);
      }
      function checkpointIn(text) {
        const lines2 = text.split("\n").map((line2) => line2.trim());
        const opening = lines2.findIndex((line2) => line2.startsWith(OPENING_FENCE));
        if (opening < 0)
          return void 0;
        if (lines2.findLastIndex((line2) => line2.startsWith(OPENING_FENCE)) !== opening) {
          return { malformed: "there is more than one block" };
        }
        if (lines2[opening] !== OPENING_FENCE)
          return { malformed: "its opening fence has more text on it" };
        const closing = lines2.indexOf("```", opening);
        if (closing < 0)
          return { malformed: "its block is never closed" };
        const json = lines2.slice(opening + 1, closing).join("\n");
        if (Buffer.byteLength(json) > MAX_CHECKPOINT_BYTES) {
          return { malformed: `it is over ${MAX_CHECKPOINT_BYTES} bytes` };
        }
        try {
          return { checkpoint: schema.parse(JSON.parse(json)) };
        } catch {
          return { malformed: "it is not a JSON object of exactly reason, done, left and next" };
        }
      }
      function writeCheckpoint({ reason, done, left, next }) {
        for (let most = MAX_CHECKPOINT_BYTES; ; most = Math.floor(most * 0.75)) {
          const fit = (text) => Array.from(text.trim()).slice(0, most).join("") || "not stated";
          const json = JSON.stringify({ reason, done: fit(done), left: fit(left), next: fit(next) });
          if (Buffer.byteLength(json) <= MAX_CHECKPOINT_BYTES)
            return `${OPENING_FENCE}
${json}
\`\`\``;
        }
      }
      function withoutCheckpoint(text) {
        const lines2 = text.split("\n");
        const bare2 = lines2.map((line2) => line2.trim());
        const lastClosing = bare2.lastIndexOf("```");
        const kept = [];
        for (let at = 0; at < lines2.length; at++) {
          if (!bare2[at]?.startsWith(OPENING_FENCE)) {
            kept.push(lines2[at] ?? "");
            continue;
          }
          if (at < lastClosing)
            at = bare2.indexOf("```", at);
          if (bare2[at + 1] === "")
            at++;
        }
        return kept.join("\n");
      }
      ;
      /*! ./packages/core/src/formats/result.ts */
      const RESULT_SCHEMA = "agent-board/result/v1";
      const RESULT_FILES = {
        result: "result.json",
        answer: "result.md",
        bundle: "changes.bundle",
        evidence: "evidence.md",
        advisors: "advisors"
      };
      const BUNDLE_REF = "refs/agent-board/result";
      const OUTCOMES = ["done", "paused", "blocked", "gave-up"];
      const commit = schemas.YjP().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, "expected a full commit id");
      const result_schema = schemas.Ikc({
        outcome: schemas.k5n(OUTCOMES),
        /** Why it stopped, in one line. May quote the agent or a gate. */
        reason: schemas.YjP(),
        /** What this job spent. `partial`: some of it is estimated or unknown, as when a turn was killed. */
        cost: schemas.Ikc({ usd: schemas.aig().nonnegative(), partial: schemas.zMY() }),
        /** What was checked out before the agent ran. Absent outside a git repository. */
        startCommit: commit.optional(),
        /** What was checked out when it stopped. */
        headCommit: commit.optional(),
        /** Where the work stands. Present unless the outcome is `done`. */
        checkpoint: schemas.Ikc({ reason: schemas.k5n(CHECKPOINT_REASONS), done: schemas.YjP(), left: schemas.YjP(), next: schemas.YjP() }).optional(),
        agent: schemas.YjP().optional(),
        model: schemas.YjP().optional(),
        restarts: schemas.Whr().nonnegative().optional(),
        /** When a quota wall lifts (RFC 3339), if the agent said. */
        resetsAt: schemas.YjP().optional(),
        /** Gates that had passed before any work was done. */
        unprovenGates: schemas.YOg(schemas.YjP()).optional()
      });
      function writeResult(result) {
        return `${JSON.stringify({ schema: RESULT_SCHEMA, ...result }, void 0, 2)}
`;
      }
      function readResult(text) {
        let json;
        try {
          json = JSON.parse(text);
        } catch {
          return (0, model_known.L5)(`${RESULT_FILES.result} is not JSON`);
        }
        if (!schemas.Ikc({ schema: schemas.euz(RESULT_SCHEMA) }).safeParse(json).success) {
          return (0, model_known.L5)(`${RESULT_FILES.result} is not ${RESULT_SCHEMA}`);
        }
        const parsed = result_schema.safeParse(json);
        if (parsed.success)
          return (0, model_known.eO)(parsed.data);
        const keys2 = parsed.error.issues.map((issue) => issue.path.join("."));
        return (0, model_known.L5)(`${RESULT_FILES.result} has a missing or invalid ${[...new Set(keys2)].join(", ")}`);
      }
      var mistake = __webpack_require__(3819);
      ;
      /*! ./packages/core/src/delivery/rules/refusal.ts */
      const OVERTAKEN = ["closed", "held", "round-over", "head-moved"];
      class Refusal {
        rule;
        reason;
        constructor(rule, reason) {
          this.rule = rule;
          this.reason = reason;
        }
        get isOvertaken() {
          return OVERTAKEN.some((rule) => rule === this.rule);
        }
      }
      ;
      /*! ./packages/core/src/delivery/bundle.ts */
      const SIGNATURE = "# v2 git bundle";
      async function unbundle(git, bundle, tip) {
        const refuse = (problem) => new Refusal("bad-result", `${RESULT_FILES.bundle} ${problem}`);
        const end = bundle.indexOf("\n\n");
        const [signature, ...lines2] = bundle.toString("latin1", 0, Math.max(end, 0)).split("\n");
        if (signature !== SIGNATURE)
          return refuse("is not a git bundle");
        const refs = lines2.filter((line2) => !line2.startsWith("-"));
        if (refs.join("\n") !== `${tip} ${BUNDLE_REF}`)
          return refuse(`must hold only ${BUNDLE_REF}, at headCommit`);
        const indexed = await git.run(["index-pack", "--strict", "--fix-thin", "--stdin"], {
          input: bundle.subarray(end + 2)
        });
        if (!indexed.ok)
          return refuse(`is broken, or builds on commits that GitHub does not have: ${indexed.complaint}`);
        const type = await git.run(["cat-file", "-t", tip]);
        return type.output.toString() === "commit\n" ? void 0 : refuse("does not hold the commit headCommit");
      }
      async function withoutOwnCheckpoint(git, tip) {
        const object = (await git.bytes(["cat-file", "commit", tip])).toString();
        const end = object.indexOf("\n\n") + 2;
        const message = withoutCheckpoint(object.slice(end));
        if (message === object.slice(end))
          return tip;
        const unsigned = object.slice(0, end).replace(/^gpgsig.*\n(?: .*\n)*/gm, "");
        const input = `${unsigned}${message.trim() || "Continue the work"}
`;
        return git.text(["hash-object", "-t", "commit", "-w", "--stdin"], { input });
      }
      var core = __webpack_require__(8532);
      ;
      /*! ./packages/core/src/config/fields.ts */
      const LOGIN = /^[a-z\d][\w-]{0,99}(\[bot\])?$/i;
      const TEAM = /^[a-z\d][\w-]*\/[\w.-]+$/i;
      const REPOSITORY = /^[a-z\d][\w-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/i;
      const EVERY_REPOSITORY = /^[a-z\d][\w-]{0,99}\/\*$/i;
      const SERVER = /^(https?:\/\/[^/]+\/|ssh:\/\/git@[^/]+\/|git@[^:]+:|(www\.)?github\.com\/)/i;
      function textLike(title, form, tidy = (text) => text) {
        return schemas.YjP().overwrite((text) => tidy(text.trim())).refine((text) => form.test(text)).meta({ title });
      }
      function either(...forms) {
        return new RegExp(forms.map((form) => form.source).join("|"), "i");
      }
      function tidyLogin(text) {
        const name = text.replace(SERVER, "").replace(/\/$/, "");
        return name.replace(/^apps?\/(.+)$/, "$1[bot]").replace(/^@/, "");
      }
      function tidyRepository(text) {
        const path = text.replace(SERVER, "").replace(/\/$/, "");
        return path.replace(/\.git$/, "");
      }
      const login = textLike("a login", LOGIN, tidyLogin);
      const organization = textLike("a login, such as acme", /^[\w-]+$/, (text) => tidyLogin(text).replace(/^orgs\//, ""));
      const loginOrTeam = textLike("a login or @org/team", either(LOGIN, TEAM), tidyLogin);
      const fields_repository = textLike("OWNER/REPO", REPOSITORY, tidyRepository);
      const scope = textLike("OWNER/REPO or OWNER/*", either(REPOSITORY, EVERY_REPOSITORY), tidyRepository);
      const line = textLike("one line of text", /^[^\p{Cc}\u2028\u2029]+$/u);
      const workflowFile = textLike("a workflow file name, such as ci.yml", /^[\w. -]+\.ya?ml$/, (path) => path.replace(/^(\.\/)?\.github\/workflows\//, ""));
      const poolName = textLike("a pool name", /^\w[\w.-]{0,99}$/);
      function whole(least, most) {
        return most === void 0 ? schemas.Whr().min(least) : schemas.Whr().min(least).max(most);
      }
      function flag(description) {
        return schemas.zMY().default(false).describe(description);
      }
      function distinct(names) {
        const seen = /* @__PURE__ */ new Set();
        return names.filter((name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
      }
      const schemaKey = schemas.YjP().optional().describe("Where editors find the JSON Schema of this file.");
      const issueKeys = {
        repository: fields_repository.describe("The issue's repository."),
        issue: whole(1).describe("The issue's number.")
      };
      const issueAddress = schemas.rej(issueKeys);
      function itemAt({ repository, issue }) {
        return { repository, number: issue };
      }
      ;
      /*! ./packages/core/src/text/pattern.ts */
      function matchesPattern(name, pattern) {
        let ends = [0];
        for (const part of pattern.split(/(\*+)/)) {
          ends = part.startsWith("*") ? stretch(name, ends, part !== "*") : ends.filter((end) => name.startsWith(part, end)).map((end) => end + part.length);
        }
        return ends.includes(name.length);
      }
      function matchesAny(name, patterns) {
        return patterns.some((pattern) => matchesPattern(name, pattern));
      }
      function stretch(name, starts, crossesSlashes) {
        const begins = new Set(starts);
        const ends = [];
        let open = false;
        for (let at = 0; at <= name.length; at++) {
          open ||= begins.has(at);
          if (open)
            ends.push(at);
          if (name[at] === "/" && !crossesSlashes)
            open = false;
        }
        return ends;
      }
      ;
      /*! ./packages/core/src/config/fix-bounds.ts */
      const branch = textLike("a branch or PREFIX/**", /^[^*?[{\s]+(\/\*\*)?$/);
      const lines = schemas.YOg(line).default([]);
      const push = schemas.Ikc({
        branches: schemas.YOg(branch).describe("The head branches that a round may push to."),
        replacement_max_commits: whole(0).optional().describe("The most commits in a series that replaces the branch.")
      });
      const fix_bounds_outputs = schemas.Ikc({ push_to_pull_request_branch: push.describe("The bounds of a push.") });
      const boundsSchema = schemas.Ikc({
        repos: schemas.YOg(scope).describe("The base repositories whose pull requests may get a round."),
        bases: lines.describe("The base branches that work may be delivered to. Empty means any."),
        max_patch_bytes: whole(0).optional().describe("The largest change that is delivered."),
        max_patch_files: whole(0).optional().describe("The most files that it may touch."),
        outputs: fix_bounds_outputs.optional().describe("Required, under this name or as `github.outputs`."),
        github: schemas.Ikc({ outputs: fix_bounds_outputs.optional() }).optional(),
        unprotected_files: schemas.Ikc({
          repos: schemas.YOg(scope).default([]).describe("The repositories where the exceptions hold."),
          files: lines.describe("Protected files that may change there."),
          dot_folders: lines.describe("Dot folders, such as `.github`, that may change there.")
        }).optional().describe("Exceptions to the files that delivery protects.")
      }).transform(({ outputs: outputs2, github, ...rest }, context2) => {
        const [table2, second] = [outputs2, github?.outputs].filter((found) => found !== void 0);
        if (table2 && !second)
          return { ...rest, ...table2.push_to_pull_request_branch };
        const message = table2 ? "is given again as [github.outputs]; keep one" : "is missing; expected [outputs] or [github.outputs] with push_to_pull_request_branch.branches";
        context2.addIssue({ code: "custom", path: ["outputs"], message });
        return core.tm;
      });
      function boundsFor(bounds, repository, branch2) {
        return bounds.find((file) => (0, model_item.SB)(repository, file.repos) && matchesAny(branch2, file.branches));
      }
      function outsideFixBounds(bounds, repository, branch2) {
        if (bounds.length === 0 || boundsFor(bounds, repository, branch2))
          return void 0;
        return bounds.some((file) => (0, model_item.SB)(repository, file.repos)) ? `head branch ${JSON.stringify(branch2)} is outside the fix bounds` : `repository ${repository} is outside the fix bounds`;
      }
      var secrets = __webpack_require__(1068);
      ;
      /*! ./packages/core/src/delivery/rules/paths.ts */
      const GITHUB_FOLDER = ".github";
      const SETTINGS_FOLDER = `${GITHUB_FOLDER}/agent-board`;
      const RUNNER_FOLDER = ".supervisor";
      function protection(path, repository, bounds, { home }) {
        const settings = [SETTINGS_FOLDER, ...(0, model_item.RB)(repository, home.repository) ? home.settings : []];
        if (settings.some((own) => isWithin(path, own) || isWithin(own, path))) {
          return "which is among agent-board's own settings";
        }
        if (isWithin(path, RUNNER_FOLDER))
          return "which is the goal runner's own";
        if (!isWithin(path, GITHUB_FOLDER))
          return void 0;
        const { repos = [], files = [], dot_folders: folders = [] } = bounds?.unprotected_files ?? {};
        const isExcepted = files.includes(path) || folders.some((folder) => path.startsWith(`${folder}/`));
        return isExcepted && (0, model_item.SB)(repository, repos) ? void 0 : `and no fix bounds allow changes under ${GITHUB_FOLDER}/`;
      }
      function isWithin(path, folder) {
        return `${asOnAnyDisk(path)}/`.startsWith(`${asOnAnyDisk(folder)}/`);
      }
      function asOnAnyDisk(path) {
        return path.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "").toLowerCase().split(/[/\\]/).map((name) => name.replace(/:.*/s, "").replace(/(?<![. ])[. ]+$/, "")).join("/").replace(/^github~\d+(?=\/|$)/, GITHUB_FOLDER);
      }
      ;
      /*! ./packages/core/src/delivery/rules/series.ts */
      const MAX_COMMITS = 100;
      const DEFAULT_PATCH_BYTES = 4 * 1024 * 1024;
      const DEFAULT_PATCH_FILES = 300;
      function limitsFor(repository, branch2, { fixBounds, home }) {
        const bounds = boundsFor(fixBounds, repository, branch2);
        const { max_patch_bytes: bytes = DEFAULT_PATCH_BYTES, max_patch_files: files = DEFAULT_PATCH_FILES } = bounds ?? {};
        return { repository, bounds, bytes, files, home };
      }
      const series_history = ({ length, replaces, rewinds }, { bounds }) => {
        if (length === 0)
          return new Refusal("history", "the branch would have no commit of its own");
        if (rewinds)
          return new Refusal("history", "the commits stand on an older base than the run started from");
        const most = bounds ? bounds.replacement_max_commits ?? 0 : MAX_COMMITS;
        if (!replaces || length <= most)
          return void 0;
        return new Refusal("history", `${(0, text_line.LS)(length, "commit")} would replace the branch, and replacement_max_commits allows ${most}`);
      };
      const protectedPaths = ({ commits }, limits) => {
        for (const { id: id2, paths } of commits) {
          for (const path of paths) {
            const why = protection(path, limits.repository, limits.bounds, limits);
            if (why)
              return new Refusal("protected-path", `commit ${(0, model_item.Fu)(id2)} changes ${(0, text_line.Jj)(path, 200)}, ${why}`);
          }
        }
        return void 0;
      };
      const size = ({ commits }, limits) => {
        const bytes = commits.reduce((sum, { patch, text }) => sum + Buffer.byteLength(patch + text), 0);
        return tooManyFiles(commits, limits) ?? (bytes > limits.bytes ? tooManyBytes(limits) : void 0);
      };
      const series_secrets = ({ commits }) => {
        const added = (patch) => (patch.match(/(?<=^\+|\n\+)[^\n]*/g) ?? []).join("\n");
        const leak = commits.find(({ text, patch }) => (0, secrets.n0)(text) || (0, secrets.n0)(added(patch)));
        return leak && new Refusal("secret-shaped", `commit ${(0, model_item.Fu)(leak.id)} adds a string shaped like a secret`);
      };
      function judgeSeries(series, limits) {
        for (const rule of [series_history, protectedPaths, size, series_secrets]) {
          const refusal = rule(series, limits);
          if (refusal)
            return refusal;
        }
        return void 0;
      }
      function tooManyFiles(commits, { files }) {
        const touched = new Set(commits.flatMap(({ paths }) => paths)).size;
        return touched > files ? new Refusal("too-large", `the commits touch ${(0, text_line.LS)(touched, "file")}, and max_patch_files allows ${files}`) : void 0;
      }
      function tooManyBytes({ bytes }) {
        return new Refusal("too-large", `the commits change more than the ${bytes} bytes that max_patch_bytes allows`);
      }
      ;
      /*! ./packages/core/src/delivery/inspect.ts */
      const MAX_FILE_BYTES = 100 * 1024 * 1024;
      const DIFF = ["diff-tree", "-r", "--ignore-submodules=none"];
      const PATCH = [...DIFF, "--patch", "--text", "--unified=0", "--find-renames", "--irreversible-delete"];
      async function inspect(git, ends, limits) {
        const { tip, head, base } = ends;
        const length = Number(await git.text(["rev-list", "--count", tip, `^${base}`]));
        if (length > MAX_COMMITS) {
          return new Refusal("too-large", `the branch would have ${length} commits, and may have ${MAX_COMMITS}`);
        }
        const range2 = [tip, `^${head}`, `^${base}`];
        const oversized = await oversizedObject(git, range2, limits);
        if (oversized)
          return oversized;
        const commits = [];
        let room = limits.bytes;
        for (const line2 of linesOf(await git.text(["rev-list", "--reverse", "--parents", ...range2]))) {
          const [id2 = "", ...parents] = line2.split(" ");
          const comparison = await compare(git, id2, parents, base);
          if (comparison instanceof Refusal)
            return comparison;
          const { from, paths } = comparison;
          const tooMany = tooManyFiles([comparison], limits);
          if (tooMany)
            return tooMany;
          const only = parents.length > 1 ? paths : [];
          const patch = paths.length > 0 ? await git.run([...PATCH, from, id2, "--", ...only], { maxBytes: room + 1 }) : void 0;
          if (patch?.overflowed)
            return tooManyBytes(limits);
          if (patch?.ok === false)
            return new Refusal("bad-result", `commit ${(0, model_item.Fu)(id2)} cannot be read`);
          room = Math.max(0, room - (patch?.output.length ?? 0));
          commits.push({
            id: id2,
            paths,
            patch: patch?.output.toString() ?? "",
            text: await git.text(["cat-file", "commit", id2])
          });
        }
        const [footing] = await mergeBases(git, head, base);
        const rewinds = footing !== void 0 && !await git.contains(tip, footing);
        return { commits, length, rewinds, replaces: !await git.contains(tip, head) };
      }
      async function oversizedObject(git, range2, limits) {
        const listed = await git.run(["rev-list", "--objects", "--no-object-names", ...range2]);
        if (listed.overflowed)
          return tooManyBytes(limits);
        if (!listed.ok)
          return new Refusal("bad-result", `the commits cannot be read: ${listed.complaint}`);
        const sizes = await git.text(["cat-file", "--batch-check=%(objectsize)"], { input: listed.output });
        return linesOf(sizes).some((size2) => Number(size2) > MAX_FILE_BYTES) ? new Refusal("too-large", `the commits hold a file of more than ${MAX_FILE_BYTES} bytes`) : void 0;
      }
      async function compare(git, id2, parents, base) {
        const origins = parents.length > 1 ? await mergeBases(git, id2, base) : parents;
        const [from] = origins;
        if (!from || origins.length > 1) {
          return new Refusal("history", `commit ${(0, model_item.Fu)(id2)} does not grow from one commit of the base`);
        }
        const changes = await changesBetween(git, from, id2);
        if (!changes)
          return new Refusal("too-large", `commit ${(0, model_item.Fu)(id2)} touches too many files to list`);
        if (parents.length > 1 && changes.some(({ path }) => path.includes("\uFFFD"))) {
          return new Refusal("bad-result", `merge ${(0, model_item.Fu)(id2)} has a file whose name is not UTF-8`);
        }
        const inherited = /* @__PURE__ */ new Set();
        for (const parent of parents.length > 1 ? parents : []) {
          const [footing] = await mergeBases(git, parent, base);
          const proposed = footing ? await changesBetween(git, footing, parent) : void 0;
          for (const { entry, path } of proposed ?? [])
            inherited.add(entry + path);
        }
        return {
          from,
          paths: changes.filter(({ entry, path }) => !inherited.has(entry + path)).map(({ path }) => path)
        };
      }
      async function changesBetween(git, from, to) {
        const { ok, output } = await git.run([...DIFF, "-z", "--no-renames", from, to]);
        if (!ok)
          return void 0;
        const entries = output.toString().matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g);
        return Array.from(entries, ([, mode = "", object = "", path = ""]) => ({ path, entry: mode + object }));
      }
      async function mergeBases(git, one, other) {
        return linesOf((await git.run(["merge-base", "--all", one, other])).output.toString());
      }
      function linesOf(text) {
        return text.split("\n").filter(Boolean);
      }
      var external_node_fs_ = __webpack_require__(3024);
      var promises_ = __webpack_require__(1455);
      ;
      /*! ./packages/core/src/text/decode.ts */
      function encodingOf([first, second]) {
        if (first === 255 && second === 254)
          return "utf-16le";
        if (first === 254 && second === 255 || first === 0)
          return "utf-16be";
        return second === 0 ? "utf-16le" : "utf-8";
      }
      function decodeText(bytes) {
        return new TextDecoder(encodingOf(bytes)).decode(bytes);
      }
      ;
      /*! ./packages/core/src/delivery/result-dir.ts */
      const KIB = 1024;
      const MAX_BYTES = { result: 256 * KIB, answer: KIB * KIB, bundle: 100 * KIB * KIB };
      async function readHandover(folder) {
        const json = await readPlainFile(folder, "result");
        if (json instanceof Refusal)
          return json;
        if (!json)
          return new Refusal("bad-result", `result-dir has no ${RESULT_FILES.result}`);
        const result = readResult(decodeText(json));
        if (!result.known)
          return new Refusal("bad-result", result.cause);
        const answer = await readPlainFile(folder, "answer");
        if (answer instanceof Refusal)
          return answer;
        return { result: result.value, answer: answer ? decodeText(answer) : "" };
      }
      function readBundle(folder) {
        return readPlainFile(folder, "bundle");
      }
      async function readPlainFile(folder, which) {
        const name = RESULT_FILES[which];
        const notPlain = new Refusal("bad-result", `${name} is not a plain file`);
        try {
          const file = await (0, promises_.open)((0, external_node_path_.join)(folder, name), external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK);
          try {
            const found = await file.stat();
            if (!found.isFile())
              return notPlain;
            if (found.size > MAX_BYTES[which])
              return new Refusal("too-large", `${name} is over ${MAX_BYTES[which]} bytes`);
            return await file.readFile();
          } finally {
            await file.close();
          }
        } catch (thrown) {
          const { code: code2 } = thrown;
          if (code2 === "ENOENT" || code2 === "ENOTDIR")
            return void 0;
          if (code2 === "ELOOP" || code2 === "ENXIO")
            return notPlain;
          throw thrown;
        }
      }
      ;
      /*! ./packages/core/src/formats/partial-work.ts */
      const PLACEHOLDER = /^Agent run \d+$/;
      const PARTIAL_TITLE = "[partial:";
      const PARTIAL_BODY = "**Partial work.**";
      function saysPartial({ title, body }) {
        return PLACEHOLDER.test(title) || title.startsWith(PARTIAL_TITLE) || body.startsWith(PARTIAL_BODY);
      }
      function finishedTitle(title) {
        const rest = title.replace(/^(?:\[partial:[^\]]*\]?\s*)+/, "");
        return PLACEHOLDER.test(rest) ? "" : rest;
      }
      function finishedBody(body) {
        return (0, text_line.cK)(body).replace(/^(?:\*\*Partial work\.\*\*.*\s*)+/, "");
      }
      ;
      /*! ./packages/core/src/text/fence.ts */
      function findFences(text, info) {
        return scan(text, info).blocks.map(({ lines: lines2, closed }) => ({ content: lines2.join("\n"), closed }));
      }
      function findFence(text, info) {
        const [first, second] = findFences(text, info);
        if (!first)
          return { found: "none" };
        if (second)
          return { found: "several" };
        return first.closed ? { found: "one", content: first.content } : { found: "unclosed" };
      }
      function withoutFences(text, info) {
        return scan(text, info).outside.join("\n");
      }
      function scan(text, info) {
        const blocks = [];
        const outside = [];
        for (const line2 of (0, text_line.cK)(text).split("\n")) {
          const last = blocks.at(-1);
          if (isFence(line2, info))
            blocks.push({ lines: [], closed: false });
          else if (!last || last.closed)
            outside.push(line2);
          else if (isFence(line2, ""))
            last.closed = true;
          else
            last.lines.push(line2);
        }
        return { blocks, outside };
      }
      function isFence(line2, info) {
        const fence = "```" + info;
        return line2.startsWith(fence) && /^[ \t]*$/.test(line2.slice(fence.length));
      }
      ;
      /*! ./packages/core/src/formats/strict-json.ts */
      const TOKEN = /[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g;
      function parseStrictJson(text) {
        let value;
        try {
          value = JSON.parse(text);
        } catch {
          return (0, model_known.L5)("is not JSON");
        }
        const openObjects = [];
        for (const [token, string, colon] of text.matchAll(TOKEN)) {
          if (token === "{")
            openObjects.push(/* @__PURE__ */ new Set());
          if (token === "}")
            openObjects.pop();
          if (!string || !colon)
            continue;
          const key = JSON.parse(string);
          if (key === "__proto__")
            return (0, model_known.L5)("has an unknown field");
          if (openObjects.at(-1)?.has(key))
            return (0, model_known.L5)("repeats a key");
          openObjects.at(-1)?.add(key);
        }
        return (0, model_known.eO)(value);
      }
      ;
      /*! ./packages/core/src/formats/triage-receipt.ts */
      const TRIAGE_FENCE = "schedule-triage";
      const TRIAGE_VERDICTS = ["done", "partly", "not-done", "needs-design"];
      const RECEIPT_REQUEST = [
        `End your answer with exactly one fenced block whose info string is ${TRIAGE_FENCE} and whose fences start in`,
        `the first column. It holds {"verdict":"VERDICT"}, where VERDICT is one of ${TRIAGE_VERDICTS.join(", ")}.`,
        "Say done only if nothing is left to do: the issue may be closed on it."
      ].join(" ");
      const OLD_RECEIPT_PHRASE = "Triage found this issue done:";
      const triage_receipt_schema = schemas.Ikc({ verdict: schemas.k5n(TRIAGE_VERDICTS) });
      function writeTriageReceipt(verdict) {
        return `\`\`\`${TRIAGE_FENCE}
${JSON.stringify({ verdict })}
\`\`\``;
      }
      function readTriageVerdict(text) {
        const fence = findFence(text, TRIAGE_FENCE);
        if (fence.found === "several")
          return (0, model_known.L5)(`it holds more than one ${TRIAGE_FENCE} block`);
        if (fence.found !== "one")
          return (0, model_known.L5)(`it holds no whole ${TRIAGE_FENCE} block`);
        const json = parseStrictJson(fence.content);
        if (!json.known)
          return (0, model_known.L5)(`its ${TRIAGE_FENCE} block ${json.cause}`);
        const receipt = triage_receipt_schema.safeParse(json.value).data;
        return receipt ? (0, model_known.eO)(receipt.verdict) : (0, model_known.L5)(`its ${TRIAGE_FENCE} block gives no known verdict`);
      }
      ;
      /*! ./packages/core/src/text/disarm.ts */
      const BREAK = "\u200B";
      const MENTION = /(?<![A-Za-z0-9])@(?=[^\s\u200b])/g;
      const BOT_COMMAND = /(?<![\w/.])\/(?=bot)/gi;
      const REFERENCE = String.raw`#\d|gh-\d|[\w.-]{1,100}/[\w.-]{1,100}#\d|https?:|\[`;
      const CLOSING_KEYWORD = new RegExp(String.raw`(?<![a-z])(clos(?=e)|fi(?=x)|resolv(?=e))(?=(?:x|x?e[sd]?)(?![a-z0-9])[^a-z0-9]{0,20}(?:${REFERENCE}))`, "gi");
      const PROTOCOL_FENCE = /(```|~~~)[ \t]*(?:agent-board|supervisor-|schedule-|checkpoint)[\w-]*/gi;
      function breakMentions(text) {
        return text.replace(MENTION, `@${BREAK}`);
      }
      function disarm_disarm(text) {
        return breakMentions((0, secrets.E$)((0, text_line.g$)(text))).replaceAll("<!--", "<!- -").replace(PROTOCOL_FENCE, "$1text").replace(BOT_COMMAND, `/${BREAK}`).replace(CLOSING_KEYWORD, `$1${BREAK}`);
      }
      ;
      /*! ./packages/core/src/text/markdown.ts */
      const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
      const INLINE_MARKUP = /[\\`*[\]|~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g;
      function inline(text) {
        return disarm_disarm((0, text_line.TN)(text)).replace(/[&<>]/g, (character) => ENTITIES[character] ?? character).replace(INLINE_MARKUP, "\\$&").replace(/^(?:[-+=]|#(?!\d))/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
      }
      function code(text) {
        return `\`${disarm_disarm((0, text_line.TN)(text)).replaceAll("`", "'") || " "}\``;
      }
      function markdown_link(text, url) {
        const address = webAddress(url);
        return address ? `[${inline(text)}](${address})` : inline(text);
      }
      function webAddress(url) {
        if (!url || !/^https?:\/\//i.test(url) || !URL.canParse(url))
          return void 0;
        const address = new URL(url);
        address.username = address.password = "";
        return address.href.replace(/[()<>|`\\"' @]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
      }
      function fenced(text, info = "text") {
        return `\`\`\`${info}
${disarm(text).replaceAll("`", "'").trimEnd()}
\`\`\``;
      }
      function defuse(text) {
        const prose2 = disarm_disarm(text).replace(/&(?=#|commat;|num;)/g, "&amp;").replace(/<(?=[?]|![a-z[]|(?:script|style|textarea)\b)/gi, "&lt;").trimEnd();
        const open = openFence(prose2);
        return open ? `${prose2}
${open}` : prose2;
      }
      function openFence(markdown) {
        let open;
        for (const line2 of markdown.split("\n")) {
          const fence = /^ {0,3}(?:`{3,}|~{3,})/.exec(line2)?.[0];
          if (!fence)
            continue;
          const rest = line2.slice(fence.length);
          if (open === void 0) {
            const isCodeSpan = fence.endsWith("`") && rest.includes("`");
            if (!isCodeSpan)
              open = fence;
          } else if (fence.trim().startsWith(open.trim()) && rest.trim() === "") {
            open = void 0;
          }
        }
        return open;
      }
      function mermaidLabel(text) {
        const label = disarm(oneLine(text)).replace(/[^\p{L}\p{N} .,/_'-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
        return `"${label || " "}"`;
      }
      function table(header, rows) {
        const cell = (markdown) => markdown.replace(/\r\n?|\n/g, " ").replace(/(?<!\\)\|/g, "\\|");
        return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
      }
      ;
      /*! ./packages/core/src/delivery/rules/wording.ts */
      const MAX_TITLE = 256;
      const MAX_BODY = 65536;
      const MAX_ANSWER = 5e4;
      const MAX_DESCRIPTION = 2e4;
      const ROOM_FOR_CHECKPOINT = 9e3;
      function isFinished({ result }) {
        return result.outcome === "done";
      }
      function describeNew(issue, work, footer) {
        const title = titleOf(issue.title) || `Implement issue ${issue.number}`;
        const story = isFinished(work) ? prose(work.answer, MAX_DESCRIPTION) : checkpointOf(work);
        return { title, body: paragraphs(`Closes #${issue.number}`, story, footer) };
      }
      function issueNumberIn({ body }) {
        const number = /^Closes #(\d{1,9})\r?$/m.exec(body)?.[1];
        return number ? Number(number) : void 0;
      }
      function wasUnfinished(pr) {
        return saysPartial(pr) || readCheckpoint(pr.headMessage, pr.body) !== void 0;
      }
      function describeAgain(pr, work, subject, footer) {
        if (isFinished(work) && !wasUnfinished(pr))
          return { title: pr.title, body: pr.body };
        const bare2 = withoutCheckpoint((0, text_line.cK)(pr.body)).trim();
        const signature = bare2.endsWith(footer) ? footer : "";
        const kept = bare2.slice(0, bare2.length - signature.length).trim();
        if (!isFinished(work)) {
          const body = paragraphs((0, text_line.Jj)(kept, MAX_BODY - ROOM_FOR_CHECKPOINT), checkpointOf(work), signature);
          return { title: pr.title, body };
        }
        const title = finishedTitle(pr.title) || titleOf(subject) || `Change ${pr.number}`;
        const room = Math.min(MAX_DESCRIPTION, MAX_BODY - ROOM_FOR_CHECKPOINT - kept.length);
        const answer = room > 0 ? prose(work.answer, room) : "";
        return { title, body: finishedBody(paragraphs(finishedBody(kept), answer, signature)) };
      }
      function reportOf({ kind, run }, work, deed) {
        const { outcome, reason, unprovenGates = [] } = work.result;
        const unproven = (0, text_line.KE)(unprovenGates.map((gate) => code((0, text_line.Jj)(gate, 200))), 5);
        return paragraphs(deed, !isFinished(work) && `The agent did not finish (${outcome}): ${inline((0, text_line.Jj)(reason, 1e3))}`, prose(withoutFences(work.answer, TRIAGE_FENCE), MAX_ANSWER) || !deed && "The agent gave no answer.", kind === "triage" && isFinished(work) && receiptOf(work), unproven && `These gates had passed before any work was done, so they prove nothing: ${unproven}.`, `Run: ${run.url}`);
      }
      function refusalText({ kind, run }, reason) {
        return paragraphs(`The work of this ${kind} run was not delivered: ${inline((0, text_line.Jj)(reason, 1e3))}.`, `Run: ${run.url}`);
      }
      function receiptOf({ answer }) {
        const verdict = readTriageVerdict(answer);
        return verdict.known ? writeTriageReceipt(verdict.value) : `The answer has no verdict: ${verdict.cause}.`;
      }
      function checkpointOf({ result: { checkpoint, reason } }) {
        const { done = "", left = reason, next = "" } = checkpoint ?? {};
        const safe = { done: disarm_disarm(done), left: disarm_disarm(left), next: disarm_disarm(next) };
        return writeCheckpoint({ reason: checkpoint?.reason ?? "incomplete", ...safe });
      }
      function titleOf(text) {
        return (0, text_line.Jj)(finishedTitle(disarm_disarm((0, text_line.TN)(text))), MAX_TITLE);
      }
      function prose(text, max) {
        return defuse((0, text_line.Jj)(defuse(text.trim()), max));
      }
      function paragraphs(...parts) {
        return parts.filter(Boolean).join("\n\n");
      }
      ;
      /*! ./packages/core/src/delivery/commits.ts */
      const BASE_REF = "refs/heads/base";
      async function acceptCommits(git, source, work, limits) {
        const { resultDir, url, head } = source;
        const { startCommit, headCommit } = work.result;
        const bundle = await readBundle(resultDir);
        if (bundle instanceof Refusal)
          return bundle;
        if (startCommit !== head) {
          return new Refusal("bad-result", `the agent did not start from ${(0, model_item.Fu)(head)}; check out compose's "head"`);
        }
        if (!headCommit)
          return bundle ? new Refusal("bad-result", `${RESULT_FILES.result} names no headCommit`) : { tip: head, subject: "" };
        const refs = [`+refs/heads/${source.base}:${BASE_REF}`, `+${head}:refs/heads/start`];
        await git.bytes(["fetch", "--quiet", "--no-tags", "--", url, ...refs], { url });
        const refusal = bundle ? await unbundle(git, bundle, headCommit) : await notDropped(git, head, headCommit);
        if (refusal)
          return refusal;
        if (headCommit !== head) {
          const series = await inspect(git, { tip: headCommit, head, base: BASE_REF }, limits);
          const refused = series instanceof Refusal ? series : judgeSeries(series, limits);
          if (refused)
            return refused;
        }
        const isOurs = (headCommit !== head || isFinished(work)) && !await git.contains(BASE_REF, headCommit);
        const tip = isOurs ? await withoutOwnCheckpoint(git, headCommit) : headCommit;
        return { tip, subject: await git.text(["show", "--no-patch", "--format=%s", tip]) };
      }
      async function notDropped(git, head, tip) {
        return await git.contains(head, tip) ? void 0 : new Refusal("bad-result", `${RESULT_FILES.bundle} is missing`);
      }
      async function commits_push(git, url, { branch: branch2, tip, lease = "" }) {
        const ref = `refs/heads/${branch2}`;
        const args = ["push", "--porcelain", `--force-with-lease=${ref}:${lease}`, "--", url, `${tip}:${ref}`];
        const { ok, output, complaint } = await git.run(args, { url });
        if (ok)
          return void 0;
        const now = await git.run(["ls-remote", "--", url, ref], { url });
        if (now.output.toString().split("\n").includes(`${tip}	${ref}`))
          return void 0;
        const rejection = /^!\t.*\t\[(?:remote )?rejected\] \((.*)\)$/m.exec(output.toString())?.[1];
        if (rejection && !/^stale info|^failed to update ref|^cannot lock ref/.test(rejection)) {
          return new Refusal("push-rejected", `GitHub refused the push: ${rejection}`);
        }
        if (rejection) {
          return new Refusal("head-moved", lease ? `its head moved from ${(0, model_item.Fu)(lease)} meanwhile` : "its branch exists already");
        }
        if (/returned error: 40[134]|not found|could not read Username/.test(complaint)) {
          return new Refusal("push-rejected", `the token may not push to the head repository: ${complaint}`);
        }
        throw new mistake.F(`The push may or may not have arrived; a re-run of this job finishes it. Git said: ${complaint}`);
      }
      var external_node_child_process_ = __webpack_require__(1421);
      var external_node_os_ = __webpack_require__(8161);
      var time = __webpack_require__(7910);
      ;
      /*! ./packages/core/src/delivery/git.ts */
      const TIMEOUT = 15 * time.pY;
      const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
      const INHERITED = /^(PATH|SYSTEMROOT|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH))$/i;
      const SETTINGS = {
        "core.hooksPath": "/dev/null",
        "gc.auto": "0",
        "maintenance.auto": "false",
        "http.followRedirects": "false"
      };
      class Git {
        folder;
        token;
        constructor(folder, token) {
          this.folder = folder;
          this.token = token;
        }
        static async within(token, work) {
          const git = new Git(await (0, promises_.mkdtemp)((0, external_node_path_.join)((0, external_node_os_.tmpdir)(), "agent-board-deliver-")), token);
          try {
            await git.text(["init", "--quiet", "--bare", "--template="]);
            return await work(git);
          } finally {
            await (0, promises_.rm)(git.folder, { recursive: true, force: true });
          }
        }
        run(args, { input = "", maxBytes = MAX_OUTPUT_BYTES, url } = {}) {
          const limits = { timeout: TIMEOUT, maxBuffer: maxBytes };
          const options = { cwd: this.folder, env: this.environment(url), encoding: "buffer", ...limits };
          return new Promise((resolve, reject) => {
            const child = (0, external_node_child_process_.execFile)("git", args, options, (error, output, stderr) => {
              if (error?.code === "ENOENT")
                reject(new mistake.F("Delivering commits needs git, which is not on the PATH."));
              const complaint = (0, text_line.RT)((0, text_line.TN)((0, secrets.E$)(stderr.toString(), [this.token, this.credential])), 500);
              resolve({
                ok: !error,
                overflowed: error?.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER",
                output,
                complaint
              });
            });
            child.stdin?.on("error", () => void 0).end(input);
          });
        }
        async bytes(args, options) {
          const { ok, output, complaint } = await this.run(args, options);
          if (ok)
            return output;
          throw new mistake.F(`git ${args[0] ?? ""} failed: ${complaint || "it ran too long, or printed too much"}`);
        }
        async text(args, options) {
          return (await this.bytes(args, options)).toString().trimEnd();
        }
        async contains(commit2, ancestor) {
          return (await this.run(["merge-base", "--is-ancestor", ancestor, commit2])).ok;
        }
        get credential() {
          return Buffer.from(`x-access-token:${this.token}`).toString("base64");
        }
        /** The token travels in the environment, which unlike an argument or a file only this user can read. */
        environment(url) {
          const settings = Object.entries(SETTINGS);
          if (url)
            settings.push([`http.${url}.extraHeader`, `Authorization: Basic ${this.credential}`]);
          const numbered = settings.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value]
          ]);
          return {
            ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
            ...Object.fromEntries(numbered),
            GIT_CONFIG_COUNT: String(settings.length),
            GIT_CONFIG_NOSYSTEM: "1",
            GIT_DIR: this.folder,
            HOME: this.folder,
            GIT_ALLOW_PROTOCOL: "https:http",
            GIT_LITERAL_PATHSPECS: "1",
            GIT_TERMINAL_PROMPT: "0",
            LC_ALL: "C"
          };
        }
      }
      ;
      /*! ./packages/core/src/github/landing.ts */
      const AT_ONCE = { waits: 0 };
      function merge(writer, pr, method) {
        const parameters = {
          ...ownerAndRepo(pr.repository),
          pull_number: pr.number,
          sha: pr.head,
          merge_method: method
        };
        return refusalOf(writer.send("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", parameters, AT_ONCE));
      }
      const ENQUEUE = (
        /* GraphQL */
        /* unused pure expression or super */
        null
      );
      function enqueue(writer, { id: id2, head }) {
        return refusalOf(writer.mutate(ENQUEUE, { id: id2, head }, AT_ONCE));
      }
      const REBASE_BRANCH = (
        /* GraphQL */
        /* unused pure expression or super */
        null
      );
      function rebaseBranch(writer, { id: id2, head }) {
        return refusalOf(writer.mutate(REBASE_BRANCH, { id: id2, head }));
      }
      async function editPullRequest(writer, { repository, number }, changes) {
        const parameters = { ...(0, model_item.H5)(repository), pull_number: number, ...changes };
        await writer.send("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", parameters, AT_ONCE);
      }
      async function refusalOf(write) {
        try {
          await write;
          return void 0;
        } catch (thrown) {
          if (!isFailure(thrown, "refused") || thrown.status === 401)
            throw thrown;
          return { status: thrown.status, cause: thrown.message };
        }
      }
      ;
      /*! ./packages/core/src/github/proposals.ts */
      async function openPullRequest(writer, repository, proposal) {
        const opened = await writer.send("POST /repos/{owner}/{repo}/pulls", {
          ...(0, model_item.H5)(repository),
          ...proposal
        });
        return { repository, number: opened.number, url: opened.html_url };
      }
      async function findPullRequestFrom(github, repository, branch2) {
        const { owner, repo } = (0, model_item.H5)(repository);
        const filter = { head: `${owner}:${branch2}`, state: "all", per_page: 1 };
        const [found] = await github.get("GET /repos/{owner}/{repo}/pulls", { owner, repo, ...filter });
        return found && { repository, number: found.number, url: found.html_url };
      }
      const MARK_READY = (
        /* GraphQL */
        `
  mutation MarkReady($id: ID!) {
    markPullRequestReadyForReview(input: { pullRequestId: $id }) {
      clientMutationId
    }
  }
`
      );
      async function markReady(writer, { id: id2 }) {
        await writer.mutate(MARK_READY, { id: id2 });
      }
      const MARK_DRAFT = (
        /* GraphQL */
        `
  mutation MarkDraft($id: ID!) {
    convertPullRequestToDraft(input: { pullRequestId: $id }) {
      clientMutationId
    }
  }
`
      );
      async function markDraft(writer, { id: id2 }) {
        await writer.mutate(MARK_DRAFT, { id: id2 });
      }
      ;
      /*! ./packages/core/src/delivery/publish.ts */
      const UNCHANGED = { outcome: "unchanged", sentence: "The agent changed nothing." };
      async function publishFix(publishing, pr) {
        const { writer, board, work, commits, head, push: push2 } = publishing;
        const finished = isFinished(work);
        const changed = commits.tip !== head;
        if (!changed && !finished)
          return UNCHANGED;
        const becomesDraft = !finished && !pr.draft;
        if (becomesDraft)
          await markDraft(writer, pr);
        const refusal = changed ? await push2(head) : void 0;
        if (refusal && becomesDraft)
          await markReady(writer, pr);
        if (refusal)
          return refusal;
        const becomesReady = finished && pr.draft && (wasUnfinished(pr) || account_sameAccount(pr.author, board.bot));
        if (becomesReady)
          await markReady(writer, pr);
        const { title, body } = describeAgain(pr, work, commits.subject, board.generatedBy);
        if (title !== pr.title || body !== pr.body)
          await editPullRequest(writer, pr, { title, body });
        const state = becomesReady ? " It is ready for review." : finished ? "" : " It is a draft until the work is continued.";
        const done = changed ? `Pushed ${(0, model_item.Fu)(commits.tip)} in place of ${(0, model_item.Fu)(head)}.` : UNCHANGED.sentence;
        return { outcome: changed ? "pushed" : "unchanged", sentence: `${done ?? ""}${state}`, url: pr.url };
      }
      async function publishImplementation(publishing, { issue, place }) {
        const { github, writer, board, work, commits, head, push: push2 } = publishing;
        if (commits.tip === head)
          return UNCHANGED;
        const draft = !isFinished(work);
        let pr = await findPullRequestFrom(github, issue.repository, place.branch);
        if (!pr) {
          const refusal = await push2();
          if (refusal)
            return refusal;
          const description = describeNew(issue, work, board.generatedBy);
          pr = await openPullRequest(writer, issue.repository, {
            ...description,
            head: place.branch,
            base: place.base,
            draft
          });
        }
        return { outcome: "opened", sentence: `Opened ${pr.url}${draft ? " as a draft" : ""}.`, url: pr.url };
      }
      ;
      /*! ./packages/core/src/formats/envelope.ts */
      const envelope_MARKER_TAG = "tracker-poll";
      const envelope_CLAIM_TAG = "agent-board-fix-claim";
      function envelope_writeEnvelope(tag, data, text, footer) {
        const json = JSON.stringify(data).replaceAll(">", "\\u003e");
        return `<!-- ${tag}: ${json} -->
${text}

${footer}`;
      }
      function readEnvelope(tag, { author, body }, bot) {
        const opening = `<!-- ${tag}: `;
        if (!account_sameAccount(author, bot) || !body.startsWith(`${opening}{`))
          return void 0;
        const [line2 = ""] = body.split("\n", 1);
        const end = line2.indexOf("} -->");
        try {
          return end < 0 ? void 0 : JSON.parse(line2.slice(opening.length, end + 1));
        } catch {
          return void 0;
        }
      }
      function storable(text) {
        return text.replace(/[^A-Za-z0-9 _.,:/()#@=+-]/g, "").slice(0, 200);
      }
      function isOperatorsWord({ author, body, editedByOther }, { operator, generatedBy }) {
        const isOurs = (line2) => line2.trim() === generatedBy || line2.startsWith(`<!-- ${envelope_MARKER_TAG}`) || line2.startsWith("<!-- agent-board");
        return sameAccount(author, operator) && !editedByOther && body.trim() !== "" && !body.split("\n").some(isOurs);
      }
      ;
      /*! ./packages/core/src/formats/claim.ts */
      const keys = schemas.YOg(schemas.YjP()).optional().catch(void 0);
      const claim_schema = schemas.Ikc({
        /** What is claimed: the current marker's comment id, `none`, or `comment:` and a remark's key. */
        from: schemas.YjP(),
        round: schemas.aig().optional().catch(void 0),
        refund: schemas.YjP().optional().catch(void 0),
        sha: schemas.YjP().optional().catch(void 0),
        /** Remark keys: being dispatched, acted on, refused. */
        pending: keys,
        comments: keys,
        refused: keys,
        /** The tracking issue in the dispatch repository. */
        issue: schemas.Whr().optional().catch(void 0)
      });
      function readClaim(comment, bot) {
        const data = readEnvelope(envelope_CLAIM_TAG, comment, bot);
        return data === void 0 ? void 0 : claim_schema.safeParse(data).data;
      }
      function writeClaim(claim, text, footer) {
        return writeEnvelope(CLAIM_TAG, claim, text, footer);
      }
      function claim_isOnRemarks({ from }) {
        return from.startsWith("comment:");
      }
      ;
      /*! ./packages/core/src/formats/marker.ts */
      const optional = (schema2) => schema2.optional().catch(void 0);
      const count = schemas.Whr().min(0);
      const atMost = (most) => count.transform((value) => Math.min(value, most));
      const marker_time = schemas.YjP().transform(Date.parse).pipe(schemas.aig());
      const marker_flag = optional(schemas.zMY());
      const marker_keys = optional(schemas.YOg(schemas.YjP()));
      const orNull = schemas.YjP().nullable().catch(null);
      const queueSchema = schemas.Ikc({
        /** The head that `tries`, `jobs`, `failed` and `reasons` are about. */
        head: schemas.YjP(),
        /** The node id of the last removal that was handled. */
        seen: schemas.YjP(),
        tries: atMost(10),
        /** Each `job J failed at step S` that this head's merge groups have shown. */
        jobs: schemas.YOg(schemas.YjP()).catch([]),
        job: optional(schemas.YjP()),
        /** Set once a job has failed twice: it then counts as a failed check. */
        failed: orNull,
        reasons: schemas.YOg(schemas.YjP()).catch([]),
        /** The merge-group run that was last read. */
        group: orNull,
        /** The time of the last removal. */
        since: orNull,
        /** The head that was last enqueued. */
        queued: orNull
      }).transform(({ job, ...queue }) => job && queue.jobs.length === 0 ? { ...queue, jobs: [job] } : queue);
      const marker_schema = schemas.Ikc({
        /** Fix rounds used. The third is the diagnostic round. */
        rounds: count,
        /** The head that the run was started for, or that was stopped. */
        sha: optional(schemas.YjP()),
        at: optional(marker_time),
        run: optional(count),
        pool: optional(schemas.YjP()),
        stopped: marker_flag,
        /** When a stop was decided, which may be well before it is posted. */
        decided: optional(marker_time),
        continued: optional(atMost(5)),
        continuing: marker_flag,
        rebased: optional(atMost(3)),
        rebasing: marker_flag,
        /** The `cap` pool has been used; this run is the one that used it. */
        raised: marker_flag,
        raising: marker_flag,
        answering: marker_flag,
        /** Remark keys: being dispatched, acted on, refused, and parked until a fresh stop. */
        pending: marker_keys,
        comments: marker_keys,
        refused: marker_keys,
        recover_answer: marker_keys,
        /** Dispatches that GitHub refused since the last round or reset. */
        refusals: optional(count),
        /** Who was called, for a round by mention. */
        mention: optional(schemas.YjP()),
        /** A note: it adds the fields below to the current marker, and is not itself one. */
        queue_only: marker_flag,
        queue: optional(queueSchema),
        /** The id of the stop that this note clears. */
        queue_reset_from: optional(schemas.KCZ([schemas.YjP(), count]).transform(Number)),
        /** A head that waits for its base to pass. */
        base_wait: optional(schemas.Ikc({ sha: schemas.YjP(), at: marker_time })),
        /** The head that a branch update started from. */
        updated: optional(schemas.Ikc({ sha: schemas.YjP(), at: marker_time }))
      });
      function readMarker(comment, bot) {
        const data = readEnvelope(envelope_MARKER_TAG, comment, bot);
        return data === void 0 ? void 0 : marker_schema.safeParse(data).data;
      }
      function writeMarker(marker, text, footer) {
        const { at, decided, base_wait, updated } = marker;
        const stored = {
          ...marker,
          at: at && timestamp(at),
          decided: decided && timestamp(decided),
          base_wait: base_wait && { ...base_wait, at: timestamp(base_wait.at) },
          updated: updated && { ...updated, at: timestamp(updated.at) }
        };
        const isSet = (value) => Array.isArray(value) ? value.length > 0 : Boolean(value);
        const fields = Object.keys(marker_schema.shape).filter((key) => key === "rounds" || isSet(stored[key]));
        return writeEnvelope(MARKER_TAG, Object.fromEntries(fields.map((key) => [key, stored[key]])), text, footer);
      }
      function freshQueue(head, earlier) {
        const { seen = "", queued = null } = earlier ?? {};
        return { head, seen, tries: 0, jobs: [], failed: null, reasons: [], group: null, since: null, queued };
      }
      function countsOf({ rounds, continued, rebased, raised, queue }) {
        return { rounds, continued, rebased, raised, queue };
      }
      const STOP_OPENING = "The poll stopped following this pull request: ";
      const STOP_CLOSING = ". It is labelled";
      function stopSentence(reason) {
        return `${STOP_OPENING}${reason}${STOP_CLOSING} \`needs-human\`.`;
      }
      function stopReasonIn({ body }) {
        const line2 = body.split("\n", 2)[1] ?? "";
        const end = line2.lastIndexOf(STOP_CLOSING);
        return line2.startsWith(STOP_OPENING) && end > 0 ? plain(line2.slice(STOP_OPENING.length, end)) : void 0;
      }
      function plain(markdown) {
        return markdown.replace(/\\(\W|_)/g, "$1").replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
      }
      ;
      /*! ./packages/core/src/formats/trail.ts */
      const RUN_TIMEOUT = 7 * time.dp;
      const MAX_REFUSALS = 3;
      const FIX_ROUNDS = 2;
      function readTrail(comments, bot) {
        const trail = { from: "none", state: { rounds: 0 }, markers: [], claims: [] };
        for (const comment of comments.toSorted((a, b) => a.id - b.id)) {
          const marker = readMarker(comment, bot);
          const claim = readClaim(comment, bot);
          if (claim)
            trail.claims.push({ comment, claim });
          if (marker?.queue_only)
            trail.state = withNote(trail, marker);
          else if (marker && !isOvertaken(marker, trail.state)) {
            trail.markers.push({ comment, marker });
            trail.from = String(comment.id);
            trail.state = marker;
          }
        }
        return trail;
      }
      function isOvertaken({ decided = Infinity }, { at = -Infinity }) {
        return decided < at;
      }
      function withNote({ state, from }, note) {
        if (state.stopped && String(note.queue_reset_from) !== from)
          return state;
        const base = state.stopped ? afterReset(state) : state;
        const { queue = base.queue, base_wait = base.base_wait, updated = base.updated } = note;
        return { ...base, queue, base_wait, updated };
      }
      function afterReset({ queue }) {
        return { rounds: 0, queue: queue && freshQueue(queue.head, queue) };
      }
      function earliestClaim({ claims }, from) {
        return claims.find(({ claim }) => claim.from === from);
      }
      function progressOf(trail, key, now) {
        const winningClaims = trail.claims.filter((posted) => isOnRemarks(posted.claim) && earliestClaim(trail, posted.claim.from) === posted);
        const records = [
          ...trail.markers.map(({ comment, marker }) => ({ comment, keys: marker })),
          ...winningClaims.map(({ comment, claim }) => ({ comment, keys: claim }))
        ];
        let handled = false;
        let refusals = 0;
        for (const { comment, keys: keys2 } of records) {
          const pending = keys2.pending?.includes(key) ?? false;
          const expired = now - comment.createdAt >= RUN_TIMEOUT;
          if (keys2.comments?.includes(key) || pending && !expired)
            handled = true;
          if (keys2.refused?.includes(key) || pending && expired)
            refusals += 1;
        }
        return { handled: handled || refusals >= MAX_REFUSALS, refusals };
      }
      ;
      /*! ./packages/core/src/model/label.ts */
      const label_NEEDS_HUMAN = "needs-human";
      const NEEDS_OPERATOR_APPROVAL = "needs-operator-approval";
      function label_sameLabel(a, b) {
        return a.toLowerCase() === b.toLowerCase();
      }
      function hasLabel(labels, label) {
        return labels.some((other) => label_sameLabel(other, label));
      }
      ;
      /*! ./packages/core/src/delivery/rules/target.ts */
      function notFollowed({ kind, item }, { board }) {
        const asking = [
          board.dispatchRepo,
          ...board.operatorComments?.repositories ?? [],
          ...(board.notifications?.peers ?? []).flatMap(({ repositories: repositories2 }) => repositories2)
        ];
        return (0, model_item.SB)(item.repository, [...board.follow, ...pushes(kind) ? [] : asking]) ? void 0 : new Refusal("not-followed", `${item.repository} is not in "follow"`);
      }
      function isInboxRun({ kind, run }, { state, claims }) {
        const actsOnRemarks = ({ pending, comments }) => (pending ?? comments) !== void 0;
        if (kind === "fix")
          return actsOnRemarks(state) && (state.run ?? run.id) === run.id;
        return !pushes(kind) && claims.some(({ claim }) => claim_isOnRemarks(claim) && actsOnRemarks(claim));
      }
      function wrongTarget({ kind, item }, issue) {
        const refuse = (problem) => new Refusal("wrong-target", `${(0, model_item.x9)(item)} ${problem}`);
        if (!(0, model_item.OA)(item, issue))
          return refuse("is in a repository that has been renamed");
        if (kind === "fix" && !issue.isPullRequest)
          return refuse('is an issue, and "fix" is for a pull request');
        if (kind === "implement" && issue.isPullRequest)
          return refuse('is a pull request, and "implement" is for an issue');
        return void 0;
      }
      function cannotPush({ kind, item }, target, { fixBounds }) {
        if (!pushes(kind))
          return void 0;
        const { issue, place, pr } = target;
        if (issue.state !== "open")
          return new Refusal("closed", `it is ${issue.state}`);
        if (place.repository === null)
          return new Refusal("closed", "its fork has been deleted");
        if (pr && !pr.fromFork && place.branch === pr.defaultBranch) {
          return new Refusal("outside-bounds", "its head is the default branch");
        }
        const outside = outsideFixBounds(fixBounds, item.repository, place.branch);
        if (outside)
          return new Refusal("outside-bounds", outside);
        const bases = boundsFor(fixBounds, item.repository, place.branch)?.bases ?? [];
        return bases.length === 0 || bases.includes(place.base) ? void 0 : new Refusal("outside-bounds", `base branch ${JSON.stringify(place.base)} is outside the fix bounds`);
      }
      function held({ issue, pr }) {
        if (pr?.cut.includes("labels"))
          return new Refusal("held", "it has too many labels to tell whether it is held");
        return hasLabel((pr ?? issue).labels, label_NEEDS_HUMAN) ? new Refusal("held", `it is labelled ${label_NEEDS_HUMAN}`) : void 0;
      }
      function ownRound({ state, markers }, run, now) {
        if (state.stopped || state.mention || !state.sha)
          return void 0;
        if (state.run)
          return state.run === run ? state : void 0;
        const hadEarlierRound = markers.some(({ marker }) => marker.run === run);
        return !hadEarlierRound && now - (state.at ?? now) <= RUN_TIMEOUT ? state : void 0;
      }
      function roundOver({ run }, { pr, comments }, head, { board }, now) {
        if (!pr)
          return void 0;
        const trail = readTrail(comments, board.bot);
        const own = ownRound(trail, run.id, now);
        if (own?.sha === head)
          return void 0;
        if (own)
          return new Refusal("round-over", `the current round is not for ${(0, model_item.Fu)(head)}`);
        if (trail.markers.some(({ marker }) => marker.run === run.id)) {
          return new Refusal("round-over", "this run's round is no longer the current one");
        }
        const { stopped, sha } = trail.state;
        return !stopped && sha === head ? new Refusal("round-over", "another run has the round for this head") : void 0;
      }
      function headMoved({ pr }, lease, ours) {
        if (!pr || pr.head === lease || pr.head === ours)
          return void 0;
        return new Refusal("head-moved", `its head moved from ${(0, model_item.Fu)(lease)} to ${(0, model_item.Fu)(pr.head)} meanwhile`);
      }
      ;
      /*! ./packages/core/src/github/issues.ts */
      const ISSUE_FACTS = (
        /* GraphQL */
        `
  query IssueFacts($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      nameWithOwner
      isPrivate
      issueOrPullRequest(number: $number) {
        __typename
        ... on Issue {
          url
          title
          body
          closed
          closedAt
          lastEditedAt
          locked
          author {
            ...Account
          }
          labels(first: 100) {
            ...LabelNames
          }
          parent {
            number
            closed
            repository {
              nameWithOwner
            }
            labels(first: 100) {
              ...LabelNames
            }
          }
        }
        ... on PullRequest {
          url
          title
          body
          closed
          merged
          closedAt
          lastEditedAt
          locked
          author {
            ...Account
          }
          labels(first: 100) {
            ...LabelNames
          }
        }
      }
    }
  }
  fragment LabelNames on LabelConnection {
    totalCount
    nodes {
      name
    }
  }
  ${account_ACCOUNT}
`
      );
      const LARGEST_NUMBER = 2 ** 31 - 1;
      async function readIssue(github, item) {
        if (item.number > LARGEST_NUMBER)
          return null;
        try {
          const variables = { ...(0, model_item.H5)(item.repository), number: item.number };
          return issueOf(item.number, await github.query(ISSUE_FACTS, variables));
        } catch (thrown) {
          if ((0, failure.N6)(thrown, "refused", 404))
            return null;
          throw thrown;
        }
      }
      function issueOf(number, answer) {
        const repository = (0, batch.Eb)(answer.repository, "the repository");
        const node = (0, batch.Eb)(repository.issueOrPullRequest, "the issue");
        const isPullRequest = node.__typename === "PullRequest";
        const parent = isPullRequest ? null : node.parent;
        const unmerged = node.closed ? "closed" : "open";
        return {
          repository: repository.nameWithOwner,
          number,
          isPullRequest,
          isPrivate: repository.isPrivate,
          url: node.url,
          title: node.title,
          body: node.body,
          author: loginOf(node.author),
          state: isPullRequest && node.merged ? "merged" : unmerged,
          closedAt: node.closedAt ? Date.parse(node.closedAt) : null,
          editedAt: node.lastEditedAt ? Date.parse(node.lastEditedAt) : null,
          locked: node.locked,
          labels: labelNamesOf(node.labels),
          parent: parent && {
            repository: parent.repository.nameWithOwner,
            number: parent.number,
            open: !parent.closed,
            labels: labelNamesOf(parent.labels)
          }
        };
      }
      function labelNamesOf(labels) {
        const names = (0, batch.Nh)(labels, "the labels").map(({ name }) => name);
        if (labels?.totalCount === names.length)
          return names;
        throw new failure.y_("partial", "it has too many labels to read");
      }
      const CHANGES = {
        closed: "closed",
        reopened: "reopened",
        renamed: "renamed",
        locked: "locked",
        unlocked: "unlocked",
        comment_deleted: "comment-deleted"
      };
      function readIssueEvents(github, item) {
        return github.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", addressOf(item), (events) => events.flatMap(({ event, actor, created_at }) => {
          const change = CHANGES[event];
          if (!change)
            return [];
          const at = Date.parse(created_at);
          if (Number.isNaN(at))
            throw new GitHubError("partial", "GitHub gave an event with no time");
          return { change, actor: restLoginOf(actor), at };
        }));
      }
      const ISSUE_EDIT = "PATCH /repos/{owner}/{repo}/issues/{issue_number}";
      async function createIssue(writer, repository, issue) {
        const { number, html_url, labels, assignees } = await writer.send("POST /repos/{owner}/{repo}/issues", {
          ...ownerAndRepo(repository),
          ...issue
        });
        return {
          repository,
          number,
          url: html_url,
          labels: labels.map((label) => typeof label === "string" ? label : label.name ?? ""),
          assignees: (assignees ?? []).map(({ login: login2 }) => login2)
        };
      }
      async function closeIssue(writer, item, reason = "completed") {
        const change = { state: "closed", state_reason: reason };
        await writer.send(ISSUE_EDIT, { ...addressOf(item), ...change }, { waits: 0 });
      }
      async function editIssue(writer, item, change) {
        await writer.send(ISSUE_EDIT, { ...addressOf(item), ...change });
      }
      async function lockIssue(writer, item) {
        await writer.send("PUT /repos/{owner}/{repo}/issues/{issue_number}/lock", {
          ...addressOf(item),
          lock_reason: "resolved"
        });
      }
      function addressOf(item) {
        return { ...ownerAndRepo(item.repository), issue_number: item.number };
      }
      ;
      /*! ./packages/core/src/github/checks.ts */
      const CHECK_PAGE = (
        /* GraphQL */
        `
  fragment CheckPage on StatusCheckRollupContextConnection {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      __typename
      ... on CheckRun {
        databaseId
        name
        status
        conclusion
        detailsUrl
        startedAt
        completedAt
        checkSuite {
          app {
            databaseId
          }
          workflowRun {
            ...RunOfCheck
          }
        }
      }
      ... on StatusContext {
        context
        state
        targetUrl
      }
    }
  }
  fragment RunOfCheck on WorkflowRun {
    databaseId
    event
    workflow {
      name
      resourcePath
    }
  }
`
      );
      const HEAD_RUNS = (
        /* GraphQL */
        `
  fragment HeadRuns on CheckSuiteConnection {
    pageInfo {
      hasNextPage
    }
    nodes {
      status
      conclusion
      createdAt
      workflowRun {
        ...RunOfCheck
        url
      }
    }
  }
`
      );
      const MORE_CHECKS = (
        /* GraphQL */
        `
  query MoreChecks($owner: String!, $repo: String!, $commit: GitObjectID!, $after: String) {
    repository(owner: $owner, name: $repo) {
      object(oid: $commit) {
        __typename
        ... on Commit {
          statusCheckRollup {
            contexts(first: 100, after: $after) {
              ...CheckPage
            }
          }
        }
      }
    }
  }
  ${CHECK_PAGE}
`
      );
      const checks_MAX_PAGES = 5;
      async function readOnChecks(github, { repository, commit: commit2 }, first) {
        if (!first)
          return [];
        if (first.totalCount > checks_MAX_PAGES * 100)
          return null;
        const checks = checksOf(first);
        for (let page = first, pages = 1; page.pageInfo.hasNextPage; pages++) {
          const variables = { ...(0, model_item.H5)(repository), commit: commit2, after: page.pageInfo.endCursor };
          const object = (await github.query(MORE_CHECKS, variables)).repository?.object;
          page = (0, batch.Eb)(object?.__typename === "Commit" ? object.statusCheckRollup : null, "the checks").contexts;
          if (pages >= checks_MAX_PAGES || page.totalCount !== first.totalCount)
            return null;
          checks.push(...checksOf(page));
        }
        return checks.some(lacksApp) ? withApps(github, repository, commit2, checks) : checks;
      }
      function lacksApp({ id: id2, appId }) {
        return id2 !== null && appId === null;
      }
      async function withApps(github, repository, ref, checks) {
        const parameters = { ...(0, model_item.H5)(repository), ref, filter: "all" };
        const apps = new Map(await github.list("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", parameters, ({ check_runs }) => check_runs.map(({ id: id2, app }) => [Number(id2), app?.id ?? null])));
        return checks.map((check) => ({ ...check, appId: check.appId ?? apps.get(check.id) ?? null }));
      }
      function checksOf(page) {
        return (0, batch.Nh)(page, "the checks").map((node) => {
          if (node.__typename === "StatusContext") {
            const notARun = { id: null, appId: null, run: null, startedAt: null, completedAt: null };
            return { name: node.context, result: node.state, url: node.targetUrl, ...notARun };
          }
          return {
            name: node.name,
            result: resultOf(node),
            url: node.detailsUrl,
            id: (0, batch.Eb)(node.databaseId, "a check's id"),
            appId: node.checkSuite.app?.databaseId ?? null,
            run: node.checkSuite.workflowRun && runOf(node.checkSuite.workflowRun),
            startedAt: node.startedAt ? Date.parse(node.startedAt) : null,
            completedAt: node.completedAt ? Date.parse(node.completedAt) : null
          };
        });
      }
      function headRunsOf(suites) {
        return (0, batch.Nh)(suites, "the check suites").flatMap(({ workflowRun, createdAt, ...suite }) => workflowRun ? [
          {
            ...runOf(workflowRun),
            result: resultOf(suite),
            url: workflowRun.url,
            createdAt: Date.parse(createdAt)
          }
        ] : []);
      }
      function resultOf({ status, conclusion }) {
        return status === "COMPLETED" ? conclusion ?? status : status;
      }
      function runOf({ databaseId, event, workflow }) {
        return {
          id: (0, batch.Eb)(databaseId, "a run's id"),
          event,
          workflowName: workflow.name,
          workflowFile: workflow.resourcePath.slice(workflow.resourcePath.lastIndexOf("/") + 1)
        };
      }
      ;
      /*! ./packages/core/src/github/labels.ts */
      const LABEL_EVENTS = (
        /* GraphQL */
        `
  fragment Labeled on LabeledEvent {
    id
    createdAt
    label {
      name
    }
    actor {
      ...Account
    }
  }
  fragment Unlabeled on UnlabeledEvent {
    id
    createdAt
    label {
      name
    }
    actor {
      ...Account
    }
  }
`
      );
      const LABEL_HISTORY = (
        /* GraphQL */
        /* unused pure expression or super */
        null
      );
      function readLabelEvents(github, items, label) {
        return readBatched(github, items, {
          name: "LabelEvents",
          size: 25,
          fragments: LABEL_HISTORY,
          field: itemField("issueOrPullRequest", "LabelHistory"),
          fact: (node) => {
            const { timelineItems } = present(node.item, "the timeline");
            const events = nodesOf(timelineItems, "the label events").flatMap(labelEventOf).filter((event) => sameLabel(event.label, label));
            if (events.length > 0 || !timelineItems.pageInfo.hasPreviousPage)
              return events;
            throw new GitHubError("partial", `the history of the label ${label} is too far back`);
          }
        });
      }
      function labelEventOf(node) {
        if (node?.__typename !== "LabeledEvent" && node?.__typename !== "UnlabeledEvent")
          return [];
        const change = node.__typename === "LabeledEvent" ? "added" : "removed";
        return [
          {
            id: node.id,
            label: node.label.name,
            change,
            actor: loginOf(node.actor),
            at: Date.parse(node.createdAt)
          }
        ];
      }
      async function createHoldLabel(writer, repository) {
        try {
          await writer.send("POST /repos/{owner}/{repo}/labels", {
            ...ownerAndRepo(repository),
            name: NEEDS_HUMAN,
            color: "d93f0b",
            description: "Waits for a person"
          });
        } catch (thrown) {
          if (!isFailure(thrown, "refused"))
            throw thrown;
        }
      }
      async function addLabel(writer, item, label) {
        await writer.send("POST /repos/{owner}/{repo}/issues/{issue_number}/labels", {
          ...ownerAndRepo(item.repository),
          issue_number: item.number,
          labels: [label]
        });
      }
      async function removeLabel(writer, item, label) {
        try {
          await writer.send("DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}", {
            ...ownerAndRepo(item.repository),
            issue_number: item.number,
            name: label
          });
        } catch (thrown) {
          if (!isFailure(thrown, "refused", 404))
            throw thrown;
        }
      }
      ;
      /*! ./packages/core/src/github/merge-queue.ts */
      const LAST_REMOVAL = (
        /* GraphQL */
        /* unused pure expression or super */
        null
      );
      function readLastRemovals(github, prs) {
        return readBatched(github, prs, {
          name: "LastQueueRemovals",
          size: DETAILS_PER_QUERY,
          fragments: LAST_REMOVAL,
          field: ({ id: id2 }, declare) => `node(id: ${declare("ID!", id2)}) { ...LastRemoval }`,
          fact: ({ timelineItems }) => {
            const [event] = nodesOf(timelineItems, "the timeline");
            if (event?.__typename !== "RemovedFromMergeQueueEvent")
              return null;
            const { id: id2, reason, createdAt, beforeCommit } = event;
            const at = Date.parse(createdAt);
            return {
              id: id2,
              reason: reason?.toLowerCase() ?? "no reason",
              at,
              beforeCommit: beforeCommit?.oid ?? null
            };
          }
        });
      }
      const REMOVAL = (
        /* GraphQL */
        `
  fragment Removal on RemovedFromMergeQueueEvent {
    reason
    createdAt
  }
`
      );
      const REMOVALS = (
        /* GraphQL */
        /* unused pure expression or super */
        null
      );
      function removalOf(event) {
        if (event.__typename !== "RemovedFromMergeQueueEvent")
          return [];
        return [{ reason: event.reason ?? null, at: Date.parse((0, batch.Eb)(event.createdAt, "an event's time")) }];
      }
      function readRemovals(github, listed) {
        return readBatched(github, listed, {
          name: "QueueRemovals",
          size: DETAILS_PER_QUERY,
          fragments: REMOVALS,
          field: ({ id: id2 }, declare) => `node(id: ${declare("ID!", id2)}) { ...Removals }`,
          fact: ({ timelineItems }) => nodesOf(timelineItems, "the timeline").flatMap(removalOf)
        });
      }
      const QUEUED_FILES = (
        /* GraphQL */
        /* unused pure expression or super */
        null
      );
      async function readQueuedFiles(github, repository, branch2) {
        const answer = await github.query(QUEUED_FILES, { ...ownerAndRepo(repository), branch: branch2 });
        const entries = present(answer.repository?.mergeQueue?.entries, "the merge queue");
        const queued = nodesOf(entries, "the queue entries").map(({ pullRequest }) => present(pullRequest, "an entry"));
        if (entries.pageInfo.hasNextPage || queued.some(({ files }) => files?.pageInfo.hasNextPage))
          return null;
        return queued.map(({ number, files }) => ({
          number,
          files: nodesOf(files, "the files").map(({ path }) => path)
        }));
      }
      ;
      /*! ./packages/core/src/github/open-pull-requests.ts */
      const LISTED = (
        /* GraphQL */
        `
  fragment Listed on PullRequest {
    id
    number
    author {
      ...Account
    }
    headRefName
    headRepository {
      nameWithOwner
    }
    isCrossRepository
    repository {
      isPrivate
    }
  }
`
      );
      const OPEN_PAGE = (
        /* GraphQL */
        /* unused pure expression or super */
        null
      );
      const open_pull_requests_MAX_PAGES = 100;
      function listedOf(repository, node) {
        return {
          repository,
          number: node.number,
          id: node.id,
          author: loginOf(node.author),
          headBranch: node.headRefName,
          headRepository: node.headRepository?.nameWithOwner ?? null,
          fromFork: node.isCrossRepository,
          isPrivate: node.repository.isPrivate
        };
      }
      async function listOpenPullRequests(github, repositories2) {
        const lists = /* @__PURE__ */ new Map();
        let unfinished = repositories2.map((repository) => ({
          repository,
          after: null,
          found: []
        }));
        for (const repository of repositories2) {
          lists.set(repository, unknown(`it has more than ${open_pull_requests_MAX_PAGES * 100} open pull requests`));
        }
        for (let page = 0; page < open_pull_requests_MAX_PAGES && unfinished.length > 0; page++) {
          const pages = await readBatched(github, unfinished, {
            name: "OpenPullRequests",
            size: 50,
            fragments: OPEN_PAGE,
            field: ({ repository, after }, declare) => `${repositoryField(repository, declare)} { pullRequests(states: OPEN, first: 100, after: ${declare("String", after)}) { ...OpenPage } }`,
            fact: ({ pullRequests }, { repository, found }) => ({
              repository,
              after: pullRequests.pageInfo.hasNextPage ? pullRequests.pageInfo.endCursor : null,
              found: [
                ...found,
                ...nodesOf(pullRequests, "the pull requests").map((node) => listedOf(repository, node))
              ]
            })
          });
          unfinished = [];
          for (const [{ repository }, read] of pages) {
            if (!read.known)
              lists.set(repository, read);
            else if (read.value.after)
              unfinished.push(read.value);
            else
              lists.set(repository, known(read.value.found.sort((a, b) => a.number - b.number)));
          }
        }
        return lists;
      }
      ;
      /*! ./packages/core/src/github/pull-requests.ts */
      const DETAILS = (
        /* GraphQL */
        `
  fragment Details on PullRequest {
    ...Listed
    url
    title
    body
    createdAt
    updatedAt
    state
    isDraft
    headRefOid
    baseRefName
    mergeable
    mergeStateStatus
    reviewDecision
    isMergeQueueEnabled
    isInMergeQueue
    autoMergeRequest {
      enabledAt
    }
    repository {
      rebaseMergeAllowed
      squashMergeAllowed
      mergeCommitAllowed
      defaultBranchRef {
        name
      }
    }
    comments(last: 100) {
      ...CommentPage
    }
    labels(first: 50) {
      totalCount
      nodes {
        name
      }
    }
    reviews(last: 100) {
      pageInfo {
        hasPreviousPage
      }
      nodes {
        fullDatabaseId
        state
        submittedAt
        body
        url
        lastEditedAt
        authorCanPushToRepository
        author {
          ...Account
          ... on Bot {
            databaseId
          }
        }
        editor {
          ...Account
        }
        commit {
          oid
        }
      }
    }
    commits(last: 100) {
      totalCount
      nodes {
        commit {
          messageHeadline
        }
      }
    }
    tip: commits(last: 1) {
      nodes {
        commit {
          oid
          message
          committedDate
          statusCheckRollup {
            contexts(first: 100) {
              ...CheckPage
            }
          }
          checkSuites(first: 100) {
            ...HeadRuns
          }
        }
      }
    }
    timelineItems(
      last: 100
      itemTypes: [
        HEAD_REF_FORCE_PUSHED_EVENT
        BASE_REF_CHANGED_EVENT
        AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT
        LABELED_EVENT
        UNLABELED_EVENT
        REMOVED_FROM_MERGE_QUEUE_EVENT
      ]
    ) {
      pageInfo {
        hasPreviousPage
      }
      nodes {
        __typename
        ...Labeled
        ...Unlabeled
        ...Removal
        ... on HeadRefForcePushedEvent {
          createdAt
        }
        ... on BaseRefChangedEvent {
          createdAt
        }
        ... on AutomaticBaseChangeSucceededEvent {
          createdAt
        }
      }
    }
  }
  ${LABEL_EVENTS}
  ${REMOVAL}
  ${LISTED}
  ${account_ACCOUNT}
  ${COMMENT_PAGE}
  ${CHECK_PAGE}
  ${HEAD_RUNS}
`
      );
      function readPullRequests(github, listed) {
        return readBatched(github, listed, {
          name: "PullRequestDetails",
          size: DETAILS_PER_QUERY,
          fragments: DETAILS,
          field: ({ id: id2 }, declare) => `node(id: ${declare("ID!", id2)}) { ...Details }`,
          fact: (node, { repository }) => pullRequestOf(github, repository, node)
        });
      }
      async function readPullRequest(github, item) {
        const reads = await (0, batch.IA)(github, [item], {
          name: "OnePullRequest",
          size: 1,
          fragments: DETAILS,
          field: (0, batch.cU)("pullRequest", "Details"),
          fact: (node) => pullRequestOf(github, item.repository, (0, batch.Eb)(node.item, "the pull request"))
        });
        return (0, failure.WQ)(reads.get(item));
      }
      async function rereadPullRequest(github, item) {
        const comments = await readComments(github, item);
        return { ...await readPullRequest(github, item), comments };
      }
      async function pullRequestOf(github, repository, node) {
        const listed = listedOf(repository, node);
        const labels = (0, batch.Nh)(node.labels, "the labels").map(({ name }) => name);
        const commits = (0, batch.Nh)(node.commits, "the commits");
        const tip = (0, batch.Nh)(node.tip, "the commits")[0]?.commit;
        const head = tip?.oid === node.headRefOid ? tip : void 0;
        const checks = head && await readOnChecks(github, { repository, commit: head.oid }, head.statusCheckRollup?.contexts);
        const { hasPreviousPage, startCursor } = node.comments.pageInfo;
        const olderComments = hasPreviousPage ? await readComments(github, listed, { before: startCursor }) : [];
        const cut = [];
        if ((0, batch.Eb)(node.labels, "the labels").totalCount > labels.length)
          cut.push("labels");
        if ((0, batch.Eb)(node.reviews, "the reviews").pageInfo.hasPreviousPage)
          cut.push("reviews");
        if (!head || node.commits.totalCount > commits.length)
          cut.push("commits");
        if (!checks || head.checkSuites?.pageInfo.hasNextPage)
          cut.push("checks");
        return {
          ...listed,
          url: node.url,
          title: node.title,
          body: node.body,
          createdAt: Date.parse(node.createdAt),
          updatedAt: Date.parse(node.updatedAt),
          state: { OPEN: "open", CLOSED: "closed", MERGED: "merged" }[node.state],
          draft: node.isDraft,
          labels,
          labelEvents: (0, batch.Nh)(node.timelineItems, "the timeline").flatMap(labelEventOf),
          comments: [...olderComments, ...commentsOf(node.comments)],
          reviews: reviewsOf(node),
          head: node.headRefOid,
          headMessage: head?.message ?? "",
          headCommittedAt: head ? Date.parse(head.committedDate) : 0,
          commitSubjects: commits.map(({ commit: commit2 }) => commit2.messageHeadline),
          forcePushedAt: lastEventAt(node, ["HeadRefForcePushedEvent"]),
          checks: checks ?? [],
          headRuns: head ? headRunsOf((0, batch.Eb)(head.checkSuites, "the check suites")) : [],
          baseBranch: node.baseRefName,
          baseChangedAt: lastEventAt(node, ["BaseRefChangedEvent", "AutomaticBaseChangeSucceededEvent"]),
          defaultBranch: node.repository.defaultBranchRef?.name ?? null,
          mergeMethods: mergeMethodsOf(node.repository),
          mergeable: node.mergeable,
          mergeState: node.mergeStateStatus,
          reviewDecision: node.reviewDecision,
          hasMergeQueue: node.isMergeQueueEnabled,
          inMergeQueue: node.isInMergeQueue,
          removals: (0, batch.Nh)(node.timelineItems, "the timeline").flatMap(removalOf),
          autoMerge: node.autoMergeRequest !== null,
          cut
        };
      }
      function reviewsOf(node) {
        return (0, batch.Nh)(node.reviews, "the reviews").flatMap(({ state, submittedAt, author, ...review }) => {
          if (state === "PENDING")
            return [];
          return {
            id: Number((0, batch.Eb)(review.fullDatabaseId, "a review's id")),
            author: loginOf(author),
            appUserId: author?.__typename === "Bot" ? author.databaseId : null,
            authorCanPush: review.authorCanPushToRepository,
            state,
            commit: review.commit?.oid ?? null,
            submittedAt: Date.parse((0, batch.Eb)(submittedAt, "a review's time")),
            body: review.body,
            editedByOther: isEditedByOther({ ...review, author }),
            url: review.url
          };
        });
      }
      function lastEventAt({ timelineItems }, types) {
        const events = (0, batch.Nh)(timelineItems, "the timeline");
        const bound2 = timelineItems.pageInfo.hasPreviousPage ? events[0] : void 0;
        const event = events.findLast(({ __typename }) => types.includes(__typename)) ?? bound2;
        return event ? Date.parse((0, batch.Eb)(event.createdAt, "an event's time")) : null;
      }
      function mergeMethodsOf(repository) {
        const allowed = {
          rebase: repository.rebaseMergeAllowed,
          squash: repository.squashMergeAllowed,
          merge: repository.mergeCommitAllowed
        };
        return ["rebase", "squash", "merge"].filter((method) => allowed[method]);
      }
      var repositories = __webpack_require__(1441);
      ;
      /*! ./packages/core/src/delivery/target.ts */
      async function readTarget(github, assignment, policy) {
        const { kind, item, run } = assignment;
        const outside = notFollowed(assignment, policy);
        if (outside && !await wasStartedByInbox(github, assignment, policy))
          return outside;
        const issue = await readIssue(github, item);
        if (!issue)
          return new Refusal("wrong-target", `${(0, model_item.x9)(item)} does not exist, or the token cannot see it`);
        const wrong = wrongTarget(assignment, issue);
        if (wrong)
          return wrong;
        if (kind === "fix") {
          const pr = await rereadPullRequest(github, item);
          const place = { repository: pr.headRepository, branch: pr.headBranch, base: pr.baseBranch };
          return { issue: { ...issue, state: pr.state }, comments: pr.comments, place, pr };
        }
        const { defaultBranch: base } = await (0, repositories.Nu)(github, item.repository);
        const branch2 = kind === "implement" ? `${policy.implementBranchPrefix}${run.id}` : base;
        return {
          issue,
          comments: await readComments(github, item),
          place: { repository: issue.repository, branch: branch2, base }
        };
      }
      async function wasStartedByInbox(github, assignment, { board }) {
        if (!board.operatorComments && !board.notifications)
          return false;
        return isInboxRun(assignment, readTrail(await readComments(github, assignment.item), board.bot));
      }
      ;
      /*! ./packages/core/src/delivery/pass.ts */
      const MAX_COST_USD = 1e5;
      async function deliverRun(delivery) {
        const { github, writer, policy, assignment } = delivery;
        const target = await readTarget(github, assignment, policy);
        if (target instanceof Refusal)
          return refusedReport(target, target.reason);
        const notes = notesOfRun(target.comments, policy.board.bot, assignment.run.id);
        if (notes.delivery) {
          return {
            outcome: "already-delivered",
            reason: "This run has been delivered before.",
            url: notes.delivery.url
          };
        }
        const work = await readHandover(delivery.resultDir);
        const comment = async (text, refused) => {
          const note = { run: assignment.run.id, cost: costOf(work), text, refused };
          const body = writeDeliveryNote(note, policy.board.generatedBy);
          return writer && (await postComment(writer, assignment.item, body)).url;
        };
        const refuse = async (refusal) => {
          const url2 = notes.refusal?.url ?? await comment(refusalText(assignment, refusal.reason), true);
          const isPublic = refusal.isOvertaken || !isConfidential(target.issue, policy);
          return {
            ...refusedReport(refusal, isPublic ? refusal.reason : "its repository is private, so only its comment says why"),
            url: url2
          };
        };
        if (work instanceof Refusal)
          return refuse(work);
        const deed = unwanted(delivery, target, work.result.headCommit) ?? await perform(delivery, target, work);
        if (deed instanceof Refusal)
          return refuse(deed);
        if (deed.outcome === "previewed")
          return deed;
        const url = await comment(reportOf(assignment, work, deed.sentence), false);
        return { outcome: deed.outcome, reason: deed.sentence ?? "The answer is posted.", url: deed.url ?? url };
      }
      function unwanted({ assignment, policy, head, clock }, target, tip) {
        return cannotPush(assignment, target, policy) ?? held(target) ?? roundOver(assignment, target, head, policy, clock.now()) ?? headMoved(target, head, tip);
      }
      async function perform(delivery, target, work) {
        if (pushes(delivery.assignment.kind))
          return Git.within(delivery.token, (git) => sendCommits(delivery, git, target, work));
        return delivery.writer ? { outcome: "answered" } : preview("post the answer");
      }
      async function sendCommits(delivery, git, seen, work) {
        const { github, writer, policy, assignment, head, resultDir } = delivery;
        const { repository } = seen.issue;
        const { branch: branch2, base } = seen.place;
        const url = await readCloneUrl(github, repository);
        const commits = await acceptCommits(git, { resultDir, url, base, head }, work, limitsFor(repository, branch2, policy));
        if (commits instanceof Refusal)
          return commits;
        if (!writer)
          return preview(commits.tip === head ? "push nothing" : `push ${(0, model_item.Fu)(commits.tip)}`);
        const fork = seen.pr?.fromFork ? seen.place.repository : null;
        const headUrl = fork ? await readCloneUrl(github, fork) : url;
        const target = await readTarget(github, assignment, policy);
        if (target instanceof Refusal)
          return target;
        const refusal = unwanted(delivery, target, commits.tip);
        if (refusal)
          return refusal;
        const send = (lease) => commits_push(git, headUrl, { branch: branch2, tip: commits.tip, lease });
        const publishing = { github, writer, board: policy.board, work, commits, head, push: send };
        return target.pr ? publishFix(publishing, target.pr) : publishImplementation(publishing, target);
      }
      function preview(step) {
        return { outcome: "previewed", reason: `With "apply" this would ${step}.` };
      }
      function refusedReport({ rule, isOvertaken: isOvertaken2 }, why) {
        return {
          outcome: "refused",
          reason: `Nothing was delivered (${rule}): ${why}.`,
          refusal: { rule, isOvertaken: isOvertaken2 }
        };
      }
      function costOf(work) {
        return work instanceof Refusal || work.result.cost.usd > MAX_COST_USD ? void 0 : work.result.cost;
      }
      ;
      /*! ./packages/core/src/config/input.ts */
      function readInput(name, text, kind) {
        const { data } = kind.safeParse(text);
        if (data !== void 0)
          return data;
        const expected = kind.meta()?.title ?? "something else";
        throw new mistake.F(`The input "${name}" is "${(0, text_line.Jj)((0, text_line.TN)(text), 200)}", but must be ${expected}.`);
      }
      var main = __webpack_require__(9547);
      ;
      /*! ./packages/core/src/config/file.ts */
      const file_MAX_FILE_BYTES = 262144;
      const MAX_DEPTH = 32;
      const MAX_PROBLEMS_SHOWN = 20;
      function keyName(path) {
        const parts = path.map((key) => typeof key === "number" ? `[${key}]` : `.${(0, text_line.Jj)((0, text_line.TN)(key), 60)}`);
        return parts.join("").replace(/^\./, "");
      }
      function placeIn(file, line2, path = []) {
        return path.length > 0 ? `${file}:${line2}: ${keyName(path)}` : `${file}:${line2}`;
      }
      function lineAt(text, offset) {
        return text.slice(0, offset).split("\n").length;
      }
      function describeProblems(file, problems) {
        const lines2 = problems.slice(0, MAX_PROBLEMS_SHOWN).map(({ path, message }) => `${file.locate(path)}: ${message}`);
        const more = problems.length - lines2.length;
        return more > 0 ? [...lines2, `and ${more} more`] : lines2;
      }
      function refuseIfAny(file, problems) {
        if (problems.length > 0)
          throw new mistake.F(describeProblems(file, problems).join("\n"));
      }
      function decode(name, content) {
        if (content.length > file_MAX_FILE_BYTES) {
          throw new mistake.F(`${name}: is over ${file_MAX_FILE_BYTES / 1024} KiB, the most that a settings file may be`);
        }
        const text = typeof content === "string" ? content : decodeBytes(name, content);
        return text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
      }
      function decodeBytes(name, bytes) {
        const text = decodeText(bytes);
        const unreadable = text.search(/[\ufffd\0]/);
        if (unreadable < 0)
          return text;
        const place = placeIn(name, lineAt(text, unreadable));
        throw new mistake.F(`${place}: is not ${encodingOf(bytes).toUpperCase()} text; save the file as UTF-8`);
      }
      ;
      /*! ./packages/core/src/config/json.ts */
      const DIALECT = { allowTrailingComma: true };
      const SYNTAX_FAULTS = {
        InvalidSymbol: "keys and text go in straight double quotes, and true, false and null in lower case",
        PropertyNameExpected: "expected a key in double quotes",
        ValueExpected: "expected a value",
        ColonExpected: "expected a colon",
        CommaExpected: "expected a comma before this",
        CloseBraceExpected: "a { is never closed",
        CloseBracketExpected: "a [ is never closed",
        EndOfFileExpected: "there is text after the end of the settings",
        UnexpectedEndOfComment: "a comment is never closed",
        UnexpectedEndOfString: "a string is not closed on its line",
        InvalidEscapeCharacter: "a backslash in a string is written twice",
        InvalidCharacter: "a string holds a tab or another control character"
      };
      function json_jsonFile(name, content) {
        const text = decode(name, content);
        checkSyntax(name, text);
        const root = (0, main.parseTree)(text, void 0, DIALECT);
        if (!root)
          throw new mistake.F(`${name}: is empty; a file with no settings is written {}`);
        return {
          data: json_valueOf(root),
          locate: (path) => placeIn(name, lineAt(text, nearestNode(root, path).offset), path)
        };
      }
      function checkSyntax(name, text) {
        const refuse = (offset, message, path) => {
          throw new mistake.F(`${placeIn(name, lineAt(text, offset), path)}: ${message}`);
        };
        const open = [];
        const enter = (offset) => {
          if (open.push(/* @__PURE__ */ new Map()) > MAX_DEPTH)
            refuse(offset, `is nested more than ${MAX_DEPTH} deep`);
        };
        const leave = () => void open.pop();
        (0, main.visit)(text, {
          onObjectBegin: enter,
          onArrayBegin: enter,
          onObjectEnd: leave,
          onArrayEnd: leave,
          onObjectProperty(key, offset, _length, _line, _column, parents) {
            const first = open.at(-1)?.get(key);
            if (first !== void 0) {
              refuse(offset, `is given twice, first on line ${lineAt(text, first)}; keep one`, [
                ...parents(),
                key
              ]);
            }
            if (key === "__proto__")
              refuse(offset, "cannot be a key", [...parents(), key]);
            open.at(-1)?.set(key, offset);
          },
          onError(code2, offset, length) {
            const fault = SYNTAX_FAULTS[(0, main.printParseErrorCode)(code2)] ?? "this cannot be read";
            const found = (0, text_line.Jj)((0, text_line.TN)(text.slice(offset, offset + length)), 40);
            refuse(offset, `is not JSON${found ? ` at ${found}` : ""}: ${fault}`);
          }
        }, { ...DIALECT, allowEmptyContent: true });
      }
      function json_valueOf({ type, value, children = [] }) {
        if (type === "array" || type === "property")
          return children.map(json_valueOf);
        return type === "object" ? Object.fromEntries(children.map(json_valueOf)) : value;
      }
      function nearestNode(root, path) {
        const node = (0, main.findNodeAtLocation)(root, [...path]);
        if (!node)
          return nearestNode(root, path.slice(0, -1));
        return node.parent?.type === "property" ? node.parent : node;
      }
      ;
      /*! ./packages/core/src/config/nearest.ts */
      function nearest(word, candidates) {
        const typed = bare(word);
        const [best] = candidates.map((candidate) => ({ candidate, slips: slipsBetween(typed, bare(candidate)) })).filter(({ slips }) => slips <= Math.max(1, typed.length / 3)).sort((a, b) => a.slips - b.slips);
        const sharesStart = (name) => name.startsWith(typed) || typed.startsWith(name);
        return best?.candidate ?? candidates.find((candidate) => typed.length > 2 && sharesStart(bare(candidate)));
      }
      function bare(word) {
        return word.slice(0, 60).toLowerCase().replace(/[\s_-]/g, "");
      }
      function slipsBetween(a, b) {
        const rows = [];
        const at = (i, j) => i < 0 || j < 0 ? Math.max(i, j) + 1 : rows[i]?.[j] ?? 0;
        for (let i = 0; i < a.length; i++) {
          const row = [];
          rows.push(row);
          for (let j = 0; j < b.length; j++) {
            const replaced = at(i - 1, j - 1) + (a[i] === b[j] ? 0 : 1);
            const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? at(i - 2, j - 2) + 1 : Infinity;
            row.push(Math.min(replaced, swapped, at(i - 1, j) + 1, at(i, j - 1) + 1));
          }
        }
        return at(a.length - 1, b.length - 1);
      }
      var json_schema_processors = __webpack_require__(8439);
      ;
      /*! ./packages/core/src/config/shape.ts */
      function shapeOf(schema2) {
        return json_schema_processors.bl(schema2, { io: "input", target: "draft-7" });
      }
      function fullForm(shape) {
        return shape.anyOf?.[0] ?? shape;
      }
      function shapeAt(root, path) {
        let shape = root;
        for (const key of path)
          shape = shape && shapeUnder(fullForm(shape), key);
        return shape;
      }
      function shapeUnder({ items, properties = {}, additionalProperties }, key) {
        if (typeof key === "number")
          return items;
        if (Object.hasOwn(properties, key))
          return properties[key];
        return typeof additionalProperties === "object" ? additionalProperties : void 0;
      }
      function keysOf(shape) {
        const { properties = {}, propertyNames } = fullForm(shape);
        return propertyNames?.enum ?? Object.keys(properties);
      }
      function allKeys(shape, path = []) {
        const { items, properties = {}, required = [] } = fullForm(shape);
        if (items)
          return allKeys(items, [...path, 0]);
        return Object.entries(properties).flatMap(([key, inner]) => [
          { path: [...path, key], shape: inner, required: required.includes(key) },
          ...allKeys(inner, [...path, key])
        ]);
      }
      function expectation(shape) {
        if (shape.anyOf) {
          const isOneOrMany = fullForm(shape).type === "array";
          return isOneOrMany ? `${expectation(fullForm(shape))}; a single one needs no list` : shape.anyOf.map(expectation).join(" or ");
        }
        if (shape.enum)
          return `one of ${shape.enum.join(", ")}`;
        switch (shape.type) {
          case "boolean":
            return "true or false";
          case "integer":
            return `a whole number${range(shape)}`;
          case "number":
            return `a number${range(shape)}`;
          case "array":
            return `a list${shape_count(shape)}, each ${expectation(shape.items ?? {})}`;
          case "object":
            return mapping(shape) ?? "an object";
          case "string":
            return `${shape.title ?? "text"}${shape.maxLength ? ` of at most ${shape.maxLength} characters` : ""}`;
          default:
            return "anything";
        }
      }
      function range({ minimum, exclusiveMinimum, maximum }) {
        if (exclusiveMinimum !== void 0)
          return ` above ${exclusiveMinimum}`;
        if (minimum === void 0)
          return "";
        const isBounded = maximum !== void 0 && maximum < Number.MAX_SAFE_INTEGER;
        return isBounded ? ` from ${minimum} to ${maximum}` : ` from ${minimum}`;
      }
      function shape_count({ minItems, maxItems }) {
        if (maxItems === void 0)
          return minItems ? ` of ${minItems} or more` : "";
        return minItems ? ` of ${minItems} to ${maxItems}` : ` of at most ${maxItems}`;
      }
      function mapping({ propertyNames, additionalProperties }) {
        if (!propertyNames || typeof additionalProperties !== "object")
          return void 0;
        return `an object whose values are each ${expectation(additionalProperties)}`;
      }
      ;
      /*! ./packages/core/src/config/parse.ts */
      const SET_ELSEWHERE = /* @__PURE__ */ new Map([
        ["agent.dailyCaps.nudge", "nudges.dailyCap"],
        ["agent.dailyCaps.dispatch", "agent.maxDispatchesPerDay"]
      ]);
      const UNEXPLAINED = "unexplained";
      const MAX_KEYS_LISTED = 10;
      function parse_parseFile(file, schema2, options = {}) {
        const { neverNull = [], alsoSay = [] } = options;
        const data = withoutNulls(file.data, neverNull);
        const result = schema2.safeParse(data, { error: () => UNEXPLAINED, jitless: true });
        if (result.success)
          return result.data;
        const shape = shapeOf(schema2);
        const problems = result.error.issues.flatMap(withinUnion).flatMap((issue) => explain(issue, shape, data));
        const lines2 = describeProblems(file, [...problems, ...alsoSay]);
        throw new mistake.F([...new Set(lines2)].join("\n"));
      }
      function unknownKeys(data, schema2, path = []) {
        const strangers = Object.keys(isObject(data) ? data : {}).filter((key) => !Object.hasOwn(schema2.shape, key));
        if (strangers.length === 0)
          return [];
        const shape = shapeOf(schema2);
        return strangers.map((key) => ({ ...unknownKey(shape, [], key), path: [...path, key] }));
      }
      function isObject(data) {
        return typeof data === "object" && data !== null && !Array.isArray(data);
      }
      function valueAt(data, path) {
        const under = (value, key) => isObject(value) || Array.isArray(value) ? Reflect.get(value, key) : void 0;
        return path.reduce(under, data);
      }
      function withoutNulls(data, kept = []) {
        if (Array.isArray(data))
          return data.map((entry) => withoutNulls(entry));
        if (!isObject(data))
          return data;
        const given = Object.entries(data).filter(([key, value]) => value != null || kept.includes(key));
        return Object.fromEntries(given.map(([key, value]) => [key, withoutNulls(value)]));
      }
      function withinUnion(issue) {
        if (issue.code !== "invalid_union")
          return [issue];
        const isOtherForm = ({ code: code2, path }) => code2 === "invalid_type" && path.length === 0;
        const meant = issue.errors.find((faults) => !faults.some(isOtherForm));
        return meant?.flatMap((fault) => withinUnion({ ...fault, path: [...issue.path, ...fault.path] })) ?? [issue];
      }
      function explain(issue, root, data) {
        const path = issue.path.map((key) => typeof key === "number" ? key : String(key));
        if (issue.code === "unrecognized_keys")
          return issue.keys.map((key) => unknownKey(root, path, key));
        if (issue.code === "invalid_key") {
          const names = shapeAt(root, path.slice(0, -1))?.propertyNames ?? {};
          return [{ path, message: `is not ${expectation(names)}` }];
        }
        if (issue.message !== UNEXPLAINED)
          return [{ path, message: issue.message }];
        return [{ path, message: wrongValue(shapeAt(root, path) ?? {}, valueAt(data, path)) }];
      }
      function wrongValue(shape, value) {
        const expected = `expected ${expectation(shape)}`;
        if (value === void 0)
          return `is missing; ${expected}`;
        return `${expected}, not ${shown(value)}${typeof value === "string" ? likelyFix(shape, value) : ""}`;
      }
      function likelyFix({ type, enum: choices = [] }, text) {
        if (type === "array")
          return "; put it in [ ]";
        if (type !== "string" && /^(true|false|[\d.]+)$/.test(text))
          return "; leave out the quotes";
        const meant = nearest(text, choices);
        return meant ? `; did you mean ${meant}?` : "";
      }
      function shown(value) {
        if (Array.isArray(value))
          return value.length > 0 ? `a list of ${value.length}` : "an empty list";
        if (isObject(value))
          return "an object";
        return typeof value === "string" ? (0, text_line.Jj)((0, text_line.TN)(JSON.stringify(value)), 80) : String(value);
      }
      function unknownKey(root, parent, key) {
        const path = [...parent, key];
        const siblings = keysOf(shapeAt(root, parent) ?? {});
        const misplaced = allKeys(root).find((other) => other.path.at(-1) === key);
        const meant = SET_ELSEWHERE.get(keyName(path)) ?? nearest(key, siblings) ?? (misplaced && keyName(misplaced.path));
        if (meant)
          return { path, message: `is not a known key; did you mean ${meant}?` };
        const choices = siblings.length <= MAX_KEYS_LISTED ? `; the keys here are ${siblings.join(", ")}` : "";
        return { path, message: `is not a known key${choices}` };
      }
      ;
      /*! ./packages/core/src/config/people.ts */
      const WRITERS = "writers";
      const approver = schemas.YjP().trim().refine((text) => loginOrTeam.safeParse(text).success).meta({ title: 'a login, @org/team or "writers"' });
      function sortApprovers(given) {
        const entries = [given].flat();
        const names = distinct(entries.filter((entry) => entry !== WRITERS).map(tidyLogin));
        return {
          logins: names.filter((name) => !name.includes("/")),
          teams: names.filter((name) => name.includes("/")),
          writers: entries.includes(WRITERS)
        };
      }
      const agentInFull = schemas.rej({
        author: login.describe("The account that opens the pull requests."),
        branches: schemas.KCZ([schemas.YOg(line).min(1), line]).optional().describe("Only head branches that match one of these patterns. Left out, every branch."),
        mention: textLike("a name to mention, such as @copilot", /^@[\w-]+$/, (name) => name.replace(/^@?/, "@")).optional().describe("A round is a comment to this name, posted with `mention-token`, instead of a dispatch.")
      });
      const agent = schemas.KCZ([agentInFull, login]).transform((given) => {
        if (typeof given === "string")
          return { author: given, branches: [] };
        return { ...given, branches: [given.branches ?? []].flat() };
      });
      const peopleKeys = {
        operator: login.refine((name) => !isApp(name), "the operator is a person, not an App").optional().describe("The one person whose text is instructions. Required, here or as the `operator` input."),
        bot: login.optional().describe("The account that writes, user or App. The poll can take it from the token; the supervisor needs it."),
        approvers: schemas.KCZ([schemas.YOg(approver), approver]).transform(sortApprovers).prefault([]).describe("Whose review of the head counts as the operator's. `writers` is any person who can push."),
        selfApprove: flag("On a pull request that the operator opened, their comment-only review `/approve` approves the head."),
        agents: schemas.YOg(agent).prefault([]).describe("Authors whose pull requests get rounds and stops."),
        mergeAuthors: schemas.YOg(login).overwrite(distinct).default([]).describe("Authors whose pull requests are merged when approved and green, and never get a round or a stop."),
        notify: schemas.YOg(loginOrTeam).overwrite(distinct).default([]).describe("Whom a stop mentions.")
      };
      var iso = __webpack_require__(4377);
      ;
      /*! ./packages/core/src/config/routing.ts */
      const MAX_OVERRIDE_DAYS = 7;
      const poolOrTier = poolName.meta({ title: "a pool or tier name" });
      function optionalPool(description, name = poolName) {
        return schemas.vkY((given) => typeof given === "string" && given.trim() === "" ? void 0 : given, name.optional()).optional().describe(description);
      }
      const override = schemas.rej({
        pool: poolName.describe("A pool that another setting names, itself or by its tier."),
        until: iso.w$({ offset: true }).meta({ title: "a time with its zone, such as 2030-01-31T18:00:00Z" }).transform((time2) => Date.parse(time2)).describe(`When the override ends, at most ${MAX_OVERRIDE_DAYS} days ahead.`),
        mode: schemas.k5n(["spend", "hold"]).describe("`spend` lifts pacing and prefers the pool; `hold` holds it whatever its pace."),
        reason: line.optional().describe("Shown in the `pools:` line.")
      });
      const pace = schemas.rej({
        ...issueKeys,
        bot: login.describe("The account whose comment on that issue is the usage snapshot."),
        marginPercent: schemas.aig().min(0).max(100).default(0).describe("How far a pool's use may run ahead of its window, where the snapshot gives no `hold`."),
        overrides: schemas.YOg(override).prefault([]).describe("Changes to one pool's pacing that end by themselves.")
      });
      const routingKeys = {
        fixPools: schemas.YOg(poolOrTier).default([]).describe("The pools that fix rounds take in turn or, with `pace`, by most room."),
        toilFixPool: optionalPool("The pool for a rebase round, and for a first round that is only toil."),
        conflictFixPool: optionalPool("Takes those rounds instead where the pull request conflicts with its base."),
        diagnosticPool: optionalPool("Gives one more round, on this pool, after the two fix rounds."),
        kindPools: schemas.rej({
          fix: optionalPool("For rounds, when `fixPools` is empty.", poolOrTier),
          triage: optionalPool("For triage runs.", poolOrTier),
          research: optionalPool("For research runs.", poolOrTier),
          implement: optionalPool("For the supervisor's implement runs.", poolOrTier),
          review: optionalPool("For review runs, which agent-board does not start.", poolOrTier)
        }).prefault({}).describe("The pool for each kind of run."),
        pace: pace.optional().describe("Chooses and holds pools by a usage snapshot.")
      };
      ;
      /*! ./packages/core/src/config/board.ts */
      const DEFAULT_FOOTER = "Generated-by: agent-board";
      const NOTIFICATION_REASONS = [
        "assign",
        "author",
        "comment",
        "manual",
        "mention",
        "review_requested",
        "state_change",
        "subscribed",
        "team_mention"
      ];
      const board_repositories = schemas.YOg(fields_repository).overwrite(distinct);
      const scopes = schemas.YOg(scope).overwrite(distinct);
      const placeKeys = {
        follow: scopes.optional().describe("The repositories whose pull requests are followed. Left out, the calling repository or, from a terminal, `dispatchRepo`."),
        dispatchRepo: fields_repository.optional().describe("Where runs are started. Left out, the calling repository."),
        dispatchWorkflow: workflowFile.optional().describe("The workflow in `dispatchRepo` that runs an agent. Without it no run starts."),
        reviewWorkflow: workflowFile.optional().describe("The review job whose verdict counts for the bot's fork pull requests into public repositories."),
        repositoriesPerPass: whole(1, 50).optional().describe("A pass takes steps in this many followed repositories, and the next pass goes on from there."),
        generatedBy: line.max(200).default(DEFAULT_FOOTER).describe("The last line of everything that the bot posts.")
      };
      const landingKeys = {
        allowNoChecks: flag("A head with no checks at all is green."),
        ignoreChecks: schemas.YOg(line).default([]).describe("Patterns of optional checks that count neither for nor against a head."),
        distrustEmptyChecks: flag("A head whose every check was skipped, neutral or over within the second it began is not green."),
        mergeQueue: schemas.rej({ tries: whole(1, 10).default(3).describe("How often one head is queued again.") }).optional().describe("The poll reads why the merge queue removed a pull request, and retries, fixes or stops.")
      };
      const roundKeys = {
        maxRunsPerDay: whole(0).optional().describe("No dispatch past this many in 24 hours."),
        rebaseRounds: whole(0, 3).default(0).describe("Rounds, apart from the fix rounds, for an approved head whose only failure is a conflict."),
        rerunFlaky: whole(1, 3).optional().describe("Re-runs of a run whose failure looks like infrastructure, before an agent is paid."),
        waitForBase: flag("A check that also fails on the base costs no round."),
        operatorAnswers: flag("The operator's comment on a stopped pull request starts a round and lifts the hold."),
        continuation: schemas.rej({
          rounds: whole(0, 5).default(2).describe("Continuation rounds for one pull request."),
          pools: schemas.rej({
            budget: optionalPool("After a `budget` checkpoint."),
            runtime: optionalPool("After a `runtime` checkpoint."),
            cap: optionalPool("After a `cap` checkpoint, once for a pull request.")
          }).prefault({}).describe("The pool that continues, by why the agent stopped."),
          retitle: flag("Finished work that is still titled as partial takes its head commit's message.")
        }).prefault({}).describe("How a draft with a checkpoint is continued."),
        brokerOutage: schemas.rej({
          repository: fields_repository.describe("Where the probe opens outage issues."),
          author: login.describe("The account that opens them."),
          leadSeconds: whole(0, 25200).describe("How long before its issue an outage counts as begun.")
        }).optional().describe("A round whose run failed during an outage is given back.")
      };
      const peer = schemas.rej({
        login: login.describe("Neither the operator nor the bot."),
        repositories: board_repositories.min(1).max(10).describe("The public repositories where it is answered."),
        kind: schemas.k5n(["research"]).default("research").describe("The kind of run that answers.")
      });
      const inboxKeys = {
        operatorComments: schemas.rej({ repositories: scopes.min(1).max(10).describe("Where to look.") }).optional().describe("The operator's comments outside the followed repositories start runs."),
        notifications: schemas.rej({
          reasons: schemas.YOg(schemas.k5n(NOTIFICATION_REASONS)).min(1).describe("Which notifications are routed."),
          peers: schemas.YOg(peer).max(10).default([]).describe("Accounts whose questions get a research run.")
        }).optional().describe("Reads the bot's notifications. Needs a classic token."),
        lockCollaboratorItems: whole(1, 100).optional().describe("A pass checks this many open issues, and locks those that only collaborators wrote in.")
      };
      const projectUrl = textLike("a project's URL, such as https://github.com/orgs/OWNER/projects/1", /^https?:\/\/[^/]+\/(orgs|users)\/[\w-]+\/projects\/[1-9]\d*$/, (url) => url.replace(/(\/projects\/\d+)[/?#].*$/, "$1"));
      const planKeys = {
        statusReconcile: schemas.rej({
          enabled: flag("Switches the preview on."),
          project: projectUrl.describe("The board. It must be the one that the poll is given."),
          repositories: board_repositories.default([]).describe("Whose issues and pull requests are in scope."),
          runRepositories: board_repositories.default([]).describe("The only repositories whose run links are read.")
        }).optional().describe("Previews where a board's Status has drifted. The poll never writes Status."),
        // Other programs keep keys of their own in these two sections.
        epics: schemas.Ikc({ repository: fields_repository.optional().describe("Its open issues labelled `epic` are the plans.") }).prefault({}).describe("Read by the supervisor. Other keys in it are ignored."),
        schedule: schemas.Ikc({
          repositories: board_repositories.default([]).describe("Whose implement runs the `dispatch` check reads.")
        }).prefault({}).describe("Read by the supervisor. Other keys in it are ignored.")
      };
      const foreign = schemas.L5J().optional().describe("Belongs to another program, and is ignored.");
      const foreignKeys = {
        board: foreign,
        decisions: foreign,
        coordinator: foreign,
        source: foreign,
        branch: foreign
      };
      const BOARD_TOPICS = {
        "Who is who": peopleKeys,
        Where: placeKeys,
        Merging: landingKeys,
        Rounds: roundKeys,
        Pools: routingKeys,
        Inbox: inboxKeys,
        "Boards and plans": planKeys
      };
      const boardSchema = schemas.rej({
        $schema: schemaKey,
        ...peopleKeys,
        ...placeKeys,
        ...landingKeys,
        ...roundKeys,
        ...routingKeys,
        ...inboxKeys,
        ...planKeys,
        ...foreignKeys
      });
      ;
      /*! ./packages/core/src/config/pools.ts */
      const pool = schemas.Ikc({
        agent: line.optional().describe("The agent that runs, such as `claude`, `codex` or `command`."),
        model: line.optional().describe("Its model."),
        command: line.optional().describe("The command line of a `command` agent."),
        budget: schemas.KCZ([line, schemas.aig()]).transform(String).optional().describe("Handed to the workflow as it is, and never read as dollars."),
        budgetUsd: schemas.aig().positive().optional().describe("What one run may cost."),
        tier: whole(1, 9).optional().describe("Every pool needs one once a setting names a tier."),
        auto: schemas.zMY().default(true).describe("`false` keeps the pool out of its tier, for dispatch by hand."),
        allowance: schemas.L5J().optional().describe("Belongs to another program, and is ignored.")
      });
      const poolsSchema = schemas.g1P(poolName, pool);
      function findPool(pools, name) {
        return Object.hasOwn(pools, name) ? pools[name] : void 0;
      }
      function requirePool(pools, name) {
        const found = findPool(pools, name);
        if (found)
          return found;
        const names = Object.keys(pools).join(", ");
        const known2 = names ? `The pools file has ${names}.` : "There is no pools file, or it is empty.";
        throw new Mistake(`There is no pool ${JSON.stringify(name)}. ${known2}`);
      }
      function isTier(name) {
        return name.startsWith("tier-");
      }
      function poolsOfTier(pools, tier) {
        const members = Object.entries(pools).filter(([, entry]) => entry.auto && entry.tier !== void 0 && `tier-${entry.tier}` === tier);
        return members.map(([name]) => name).sort();
      }
      function expandTiers(pools, names) {
        return names.flatMap((name) => isTier(name) ? poolsOfTier(pools, name) : [name]);
      }
      ;
      /*! ./packages/core/src/config/named-pools.ts */
      function poolUses(board) {
        const { fixPools, kindPools, toilFixPool, conflictFixPool, diagnosticPool, continuation } = board;
        const under = (path, names, mayBeTier) => Object.entries(names).flatMap(([key, name]) => name ? { path: [...path, key], name, mayBeTier } : []);
        return [
          ...fixPools.map((name, index) => ({ path: ["fixPools", index], name, mayBeTier: true })),
          ...under(["kindPools"], kindPools, true),
          ...under([], { toilFixPool, conflictFixPool, diagnosticPool }, false),
          ...under(["continuation", "pools"], continuation.pools, false)
        ];
      }
      function namedPools(board, pools) {
        const names = poolUses(board).map(({ name }) => name);
        return [...new Set(expandTiers(pools, names))].sort();
      }
      function tierProblems(board, pools) {
        return poolUses(board).flatMap((use) => {
          const message = isTier(use.name) ? tierFault(use, pools) : void 0;
          return message ? { path: use.path, message } : [];
        });
      }
      function tierFault({ name, mayBeTier }, pools) {
        if (!mayBeTier)
          return `takes one pool, not a tier such as ${name}`;
        if (Object.keys(pools).length === 0)
          return `${name} is a tier, which needs a pools file`;
        if (poolsOfTier(pools, name).length > 0)
          return void 0;
        const isGiven = Object.values(pools).some(({ tier }) => tier !== void 0 && `tier-${tier}` === name);
        return isGiven ? `every pool of ${name} has "auto": false` : `no pool in the pools file is of ${name}`;
      }
      function untieredProblems(board, pools) {
        if (!poolUses(board).some(({ name }) => isTier(name)))
          return [];
        return Object.entries(pools).flatMap(([name, { tier }]) => {
          if (isTier(name))
            return { path: [name], message: "is named like a tier; give the pool another name" };
          const message = "is missing; every pool needs one once a setting names a tier";
          return tier === void 0 ? { path: [name, "tier"], message } : [];
        });
      }
      function unlistedPools(board, pools) {
        if (Object.keys(pools).length === 0)
          return [];
        return poolUses(board).filter(({ name }) => !isTier(name) && !findPool(pools, name)).map(({ path, name }) => ({ path, message: notInPoolsFile(name, pools) }));
      }
      function notInPoolsFile(name, pools) {
        return `${name} is not in the pools file, which has ${(0, text_line.KE)(Object.keys(pools))}`;
      }
      function overrideProblems(board, pools, now) {
        const overrides = board.pace?.overrides ?? [];
        const named = namedPools(board, pools);
        const problems = [];
        for (const [index, { pool: pool2, until }] of overrides.entries()) {
          const add = (key, message) => {
            problems.push({ path: ["pace", "overrides", index, key], message });
          };
          if (!named.includes(pool2))
            add("pool", `no setting names a pool ${pool2}; they name ${(0, text_line.KE)(named) || "none"}`);
          if (overrides.findIndex((other) => other.pool === pool2) < index)
            add("pool", `${pool2} has an override already`);
          if (until > now + MAX_OVERRIDE_DAYS * time.d_)
            add("until", `is more than ${MAX_OVERRIDE_DAYS} days ahead`);
        }
        return problems;
      }
      ;
      /*! ./packages/core/src/config/read-board.ts */
      function readPollSettings(files, caller, now) {
        const file = withInputs(files.board, caller.inputs ?? {});
        const board = readBoard(file, caller);
        const { pools, warnings } = files.pools ? readPools(files.pools) : { pools: {}, warnings: [] };
        if (files.pools)
          refuseIfAny(files.pools, untieredProblems(board, pools));
        refuseIfAny(file, [
          ...roleProblems(board),
          ...tierProblems(board, pools),
          ...overrideProblems(board, pools, now)
        ]);
        return {
          board,
          pools,
          fixBounds: files.fixBounds.map((bounds) => parse_parseFile(bounds, boundsSchema)),
          warnings: [...describeProblems(file, unlistedPools(board, pools)), ...warnings]
        };
      }
      function withBot(board, bot) {
        const settled = { ...board, bot };
        refuseIfAny({ data: settled, locate: (path) => `The setting ${String(path[0])}` }, roleProblems(settled));
        return settled;
      }
      function botIsOperator(board) {
        if (!account_sameAccount(board.bot, board.operator))
          return void 0;
        return `needs a bot that is not the operator, ${board.operator}, or their words cannot be told apart`;
      }
      function withInputs(file, inputs2) {
        const own = withoutNulls(file.data);
        if (!isObject(own))
          return file;
        const given = Object.entries(inputs2).filter(([key, value]) => {
          return value !== void 0 && value.length > 0 && !(key in own);
        });
        const locate = (path) => {
          const input = given.find(([key]) => key === path[0])?.[0];
          return input ? `The input ${inputName(input)}` : file.locate(path);
        };
        return { data: { ...Object.fromEntries(given), ...own }, locate };
      }
      function inputName(key) {
        return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      }
      function readBoard(file, { repository: caller, inputs: inputs2 = {} }) {
        const parsed = parse_parseFile(file, boardSchema);
        const { $schema, board, decisions, coordinator, source, branch: branch2, ...settings } = parsed;
        const { operator, dispatchWorkflow } = settings;
        const home = caller ?? settings.dispatchRepo;
        const follow = settings.follow ?? (home === void 0 ? void 0 : [home]);
        const anyFollowed = dispatchWorkflow ? void 0 : follow?.find((scope2) => !scope2.endsWith("/*"));
        const dispatchRepo = settings.dispatchRepo ?? caller ?? anyFollowed;
        if (operator && follow && dispatchRepo)
          return { ...settings, operator, follow, dispatchRepo };
        const missing = (key, what) => {
          const where = key in inputs2 ? `, in this file or with the ${inputName(key)} input or flag` : "";
          return { path: [key], message: `is missing; name ${what}${where}` };
        };
        const problems = [];
        if (!operator)
          problems.push(missing("operator", "the person who approves"));
        if (!follow)
          problems.push(missing("follow", "the repositories to follow"));
        else if (!dispatchRepo)
          problems.push(missing("dispatchRepo", "the repository where runs start"));
        throw new mistake.F(describeProblems(file, problems).join("\n"));
      }
      function roleProblems(board) {
        const message = botIsOperator(board);
        const needOwnBot = ["operatorAnswers", "operatorComments"].filter((key) => valueAt(board, [key]));
        const peers = (board.notifications?.peers ?? []).flatMap(({ login: login2 }, index) => {
          const role = ["operator", "bot"].find((key) => account_sameAccount(login2, board[key]));
          const path = ["notifications", "peers", index, "login"];
          return role ? { path, message: `${login2} is the ${role}, and cannot be a peer` } : [];
        });
        return [...message ? needOwnBot.map((key) => ({ path: [key], message })) : [], ...peers];
      }
      function readPools(file) {
        const data = isObject(file.data) ? { ...file.data, $schema: void 0 } : file.data;
        const pools = parse_parseFile({ ...file, data }, poolsSchema);
        const strangers = Object.keys(pools).flatMap((name) => unknownKeys(valueAt(data, [name]), poolsSchema.valueType, [name]));
        return { pools, warnings: describeProblems(file, strangers) };
      }
      ;
      /*! ./packages/core/src/config/agent.ts */
      const DISPATCH_KINDS = ["triage", "research", "implement"];
      function cap(description, most = 100) {
        return whole(0, most).default(0).describe(description);
      }
      const dailyCaps = schemas.rej({
        comment: cap("Comments on followed issues and pull requests."),
        create_issue: cap("Questions for the operator. Needs `agent.tracker`."),
        file_bug: cap("Bug reports. Needs `agent.tracker`."),
        close: cap("Closures that a triage run proved."),
        remove_needs_human: cap("Holds lifted from pull requests whose only failure is a conflict."),
        clear_needs_human: cap("Holds lifted from what the operator has settled."),
        replace_state: cap("Rewrites of the agent's memory. Needs `agent.state`."),
        status_update: cap("Project status updates. Needs `agent.project`.", 1)
      });
      const agentKeys = schemas.rej({
        requests: issueAddress.optional().describe("Where the agent posts its requests."),
        log: issueAddress.optional().describe("Where the executor records every pass. The caps are counted from it."),
        pool: poolName.optional().describe("The pool of the agent's own run. Required when the agent is on."),
        cooldownHours: schemas.aig().positive().optional().describe("How long after its run a failing check may wake it again. Required when the agent is on."),
        skipUnchangedFailures: flag("Outside a sweep, failures that the previous report had too do not wake it."),
        kinds: schemas.YOg(schemas.k5n(DISPATCH_KINDS)).default([]).describe("The kinds of run that it may ask for."),
        maxDispatchesPerPass: cap("Dispatches in one batch."),
        maxDispatchesPerDay: cap("Dispatches in 24 hours."),
        dailyCaps: dailyCaps.prefault({}).describe("Requests of each other kind in 24 hours. 0 is off."),
        tracker: fields_repository.optional().describe("The followed repository that new issues go to."),
        state: issueAddress.optional().describe("The issue, in a followed repository, whose body is the agent's memory."),
        project: textLike("a project's node id, such as PVT_kwDOAbc", /^PVT_[\w-]+$/).optional().describe("The project that gets status updates."),
        profile: schemas.rej({
          repository: fields_repository.describe("Where the profile and the skill are kept."),
          ref: textLike("a full commit id of 40 characters", /^[\da-f]{40}$/, (id2) => id2.toLowerCase()).describe("Never a branch, so that what the agent is told changes only with this file.")
        }).optional().describe("A profile and a skill that go before the agent's task."),
        passConfig: line.optional().describe("The path of a pass file. With it a status update ends with the spend split.")
      });
      const agentSchema = agentKeys.transform((agent2, context2) => {
        const { requests, log: log2, pool: pool2, cooldownHours } = agent2;
        if (!requests || !log2)
          return void 0;
        if (pool2 !== void 0 && cooldownHours !== void 0)
          return { ...agent2, requests, log: log2, pool: pool2, cooldownHours };
        for (const key of ["pool", "cooldownHours"]) {
          if (agent2[key] !== void 0)
            continue;
          context2.addIssue({ code: "custom", path: [key], message: "is required once requests and log are set" });
        }
        return core.tm;
      });
      ;
      /*! ./packages/core/src/config/limits.ts */
      function bound(fallback, description, most = 1e4) {
        return whole(1, most).default(fallback).describe(description);
      }
      function threshold(fallback, description) {
        return schemas.aig().min(0).default(fallback).describe(description);
      }
      const limitKeys = {
        pageSize: bound(100, "Entries asked for in one page.", 100),
        maxRequests: bound(500, "Requests in one health pass."),
        collectionTimeoutSeconds: bound(420, "The deadline for those requests.", 3600),
        maxPages: bound(6, "Pages read of one list."),
        maxItems: bound(25, "Skip lines or failed runs that a check looks into."),
        maxEvidence: bound(10, "Links that a check reports."),
        maxDownloadBytes: bound(8388608, "The largest log that is read.", 67108864),
        unavailableFailHours: threshold(1, "A check that is unavailable for this long fails."),
        eventLookbackHours: threshold(24, "How far back checks look for runs, merges and queue removals."),
        pollFailures: bound(3, "`poll`: failed runs in a row."),
        runTimeoutMinutes: threshold(360, "`runs`: how long a run may be unfinished."),
        probeStaleMinutes: threshold(45, "`broker`: how old the last probe may be."),
        epicStaleHours: threshold(48, "`epics`: how long an epic's request may be pending."),
        epicFailures: threshold(3, "`epics`: failures in an epic's checkpoint."),
        approvedWaitHours: threshold(2, "`approved`: how long an approved head may stay open."),
        decisionWaitHours: threshold(24, "`decisions`: how long a question may wait for the operator."),
        releaseIntervalHours: threshold(24, "`release`: the time from one release until the next is due."),
        releaseOverdueHours: threshold(1, "`release`: how long a due release may wait for its train."),
        idlePasses: bound(2, "`idle`: scheduler passes in a row that started nothing."),
        paceMarginPercent: threshold(25, "`pace`: how far a pool's use may be from the share of its window passed."),
        usageStaleMinutes: threshold(45, "`pace`: how old the usage snapshot may be."),
        holdWaitHours: threshold(12, "`held`: how long a pull request may carry `needs-human`."),
        unqueuedWaitHours: threshold(1, "`unqueued`: how long an approved, clean head may stay out of the queue."),
        unclosedWaitHours: threshold(1, "`unclosed`: how long an issue may stay open after its pull request merged.")
      };
      ;
      /*! ./packages/core/src/config/supervisor.ts */
      const CHECK_IDS = [
        "poll",
        "runs",
        "broker",
        "epics",
        "dispatch",
        "queue",
        "approved",
        "infrastructure",
        "dependabot",
        "decisions",
        "release",
        "idle",
        "stuck",
        "pace",
        "failures",
        "held",
        "unqueued",
        "unclosed",
        "scheduled",
        "unset",
        "stalled",
        "base",
        "hollow"
      ];
      const loop = schemas.rej({
        workflow: workflowFile.describe("The workflow."),
        repository: fields_repository.optional().describe("Its repository. Left out, `dispatchRepo`."),
        everyMinutes: schemas.aig().positive().describe("How often it should run. Three times as long is a stall.")
      });
      const checkKeys = {
        pollWorkflow: workflowFile.describe("The poll's workflow, in `dispatchRepo`."),
        supervisorWorkflow: workflowFile.describe("The supervisor's own workflow, whose agent runs the cooldown counts."),
        probeWorkflow: workflowFile.optional().describe("The broker probe's workflow, in `dispatchRepo`."),
        implementBranchPrefix: line.default("dispatch/implement/agent-run-").describe("What comes before the run id in an implement pull request's branch."),
        schedulerJob: line.optional().describe("The poll workflow's job whose log the `idle` and `stuck` checks read."),
        releaseRepository: fields_repository.optional().describe("Whose latest release the `release` check compares with the wrapper's pin."),
        wrapperRepository: fields_repository.optional().describe("Where the wrapper is. Goes with `releaseRepository`."),
        wrapperPath: line.optional().describe("The wrapper workflow's path there. Goes with `releaseRepository`."),
        releaseTrainWorkflow: workflowFile.optional().describe("The release train's workflow, in `dispatchRepo`. Needs `releaseRepository`."),
        loops: schemas.YOg(loop).default([]).describe("Workflows that the `stalled` check expects to keep running."),
        checks: schemas.jgl(schemas.k5n(CHECK_IDS), schemas.k5n(["fail", "warn", "off"])).default({}).describe("The worst status of a check, by its id.")
      };
      const nudges = schemas.rej({
        enabled: flag("The kill switch."),
        issue: issueAddress.optional().describe("Holds the ledger and the thread. Required when enabled."),
        dailyCap: whole(0, 100).default(10).describe("Nudges in 24 hours, the agent's included."),
        giveUpAfter: whole(1, 10).default(1).describe("Nudges for one incident before it goes to the operator.")
      }).refine(({ enabled, issue }) => !enabled || issue, {
        path: ["issue"],
        error: "is required once enabled is true"
      });
      const DEFAULT_SWEEP_HOURS = 2;
      const responseKeys = {
        sweepHours: schemas.aig().min(0).default(DEFAULT_SWEEP_HOURS).describe("The agent also runs this often when no check fails. 0 is never."),
        nudges: nudges.prefault({}).describe("Known, reversible remedies that need no model."),
        dashboard: issueAddress.optional().describe("The issue whose body shows the fleet at a glance.")
      };
      const supervisor_agentKeys = {
        agent: agentSchema.optional().describe("The agent and its executor. Off unless `requests` and `log` are both set.")
      };
      const SUPERVISOR_TOPICS = {
        Checks: checkKeys,
        "Sweeps, nudges and the dashboard": responseKeys,
        "The agent": supervisor_agentKeys,
        Limits: limitKeys
      };
      const supervisorSchema = schemas.Ikc({
        $schema: schemaKey,
        ...checkKeys,
        ...responseKeys,
        ...supervisor_agentKeys,
        ...limitKeys
      });
      ;
      /*! ./packages/core/src/commands/bot.ts */
      async function botOf({ github, writers }, named) {
        if (named && !writers)
          return named;
        const viewer = await readViewer(github);
        if (!named || account_sameAccount(named, viewer))
          return named ?? viewer;
        throw new mistake.F(`The token is ${viewer}'s, but the bot is ${named}. Give the bot's token, or correct "bot". Nothing was written.`);
      }
      var dist = __webpack_require__(3292);
      ;
      /*! ./packages/core/src/config/toml.ts */
      function tomlFile(name, content) {
        const text = decode(name, content);
        try {
          const data = (0, dist.qg)(text, { maxDepth: MAX_DEPTH });
          return { data, locate: (path) => placeIn(name, lineOf(text, path), path) };
        } catch (error) {
          if (!(error instanceof dist.zx))
            throw error;
          const [fault = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
          throw new mistake.F(`${placeIn(name, error.line)}: is not TOML: ${fault}`);
        }
      }
      function lineOf(text, path) {
        const lines2 = text.split("\n").map((line2) => line2.replace(/#.*/, "").split(/[^\w/*-]+/));
        let found = 0;
        for (const key of path) {
          const next = lines2.findIndex((words, index) => index >= found && words.includes(String(key)));
          if (typeof key === "string" && next >= 0)
            found = next;
        }
        return found + 1;
      }
      var settings_paths = __webpack_require__(3466);
      ;
      /*! ./packages/core/src/commands/settings.ts */
      async function loadPollSettings(source, options, now) {
        const shelf = await readShelf(source, (0, settings_paths.A7)(options));
        return readPollSettings(pollFiles(shelf, options), options, now);
      }
      async function loadSupervisorSettings(source, options, now) {
        const { supervisorConfig, usageConfig } = options;
        const shelf = await readShelf(source, supervisorPaths(options));
        const files = {
          ...pollFiles(shelf, options),
          supervisor: shelf.json(supervisorConfig, DEFAULT_PATHS.supervisorConfig) ?? absent(DEFAULT_PATHS.supervisorConfig),
          usage: usageConfig ? jsonFile(usageConfig, shelf.bytes(usageConfig)) : void 0
        };
        return readSupervisorSetup(files, options.repository, now);
      }
      async function loadSession(source, path) {
        const file = await loadJson(source, path);
        const session = parseFile(file, sessionSchema);
        if (!session.enabled)
          throw new Mistake(`${file.locate(["enabled"])}: is false, so no session starts`);
        return session;
      }
      async function loadPassSettings(source, path) {
        return parseFile(await loadJson(source, path), passSchema);
      }
      async function readShelf(source, paths) {
        const contents = await source.read([...new Set(paths)]);
        const bytes = (path) => {
          const content = contents.get(path);
          if (content === void 0)
            throw new Error(`${path} was not read`);
          if (content === null)
            throw new mistake.F(`${path}: there is no such file`);
          return content;
        };
        return {
          bytes,
          json(given, fallback) {
            if (given === void 0 && contents.get(fallback) === null)
              return void 0;
            const path = given ?? fallback;
            return json_jsonFile(path, bytes(path));
          }
        };
      }
      async function loadJson(source, path) {
        const shelf = await readShelf(source, [path]);
        return jsonFile(path, shelf.bytes(path));
      }
      function pollFiles(shelf, { config, pools, fixBounds = [] }) {
        return {
          board: shelf.json(config, settings_paths.nd.config) ?? absent(settings_paths.nd.config),
          pools: shelf.json(pools, settings_paths.nd.pools),
          fixBounds: fixBounds.map((path) => tomlFile(path, shelf.bytes(path)))
        };
      }
      function absent(path) {
        return { data: {}, locate: (key) => `${path} (no such file): ${keyName(key)}` };
      }
      ;
      /*! ./packages/core/src/commands/run-policy.ts */
      async function loadRun(context2, options) {
        const { github, clock, log: log2, repository, run } = context2;
        const { kind, repo, item, config, supervisorConfig, pools: poolsPath, fixBounds: boundsPaths = [] } = options;
        if (!repository || !run) {
          throw new mistake.F("GITHUB_REPOSITORY and GITHUB_RUN_ID must be set, as this step is part of a workflow run.");
        }
        const target = { repository: readInput("repo", repo, fields_repository), number: item };
        const { board, pools, fixBounds, warnings } = await loadPollSettings(context2.settings, { ...options, repository }, clock.now());
        for (const warning of warnings)
          log2.warn(warning);
        const settings = [config, supervisorConfig, poolsPath, ...boundsPaths].flatMap((path) => path ? external_node_path_.posix.normalize(path) : []);
        const { implementBranchPrefix, agent: agent2 } = await readSupervisorKeys(context2, supervisorConfig);
        const policy = {
          board: withBot(board, await botOf(context2, board.bot)),
          fixBounds,
          implementBranchPrefix,
          home: { repository, settings, isPrivate: (await (0, repositories.Nu)(github, repository)).isPrivate }
        };
        return {
          assignment: { kind, item: target, run },
          policy,
          pools,
          agentPool: agent2?.pool
        };
      }
      const supervisorKeys = supervisorSchema.pick({ implementBranchPrefix: true }).extend({ agent: schemas.Ikc({ pool: schemas.YjP().optional() }).optional() });
      async function readSupervisorKeys({ settings }, given) {
        const path = given ?? settings_paths.nd.supervisorConfig;
        const bytes = (await settings.read([path])).get(path);
        if (!bytes && given)
          throw new mistake.F(`${path}: there is no such file`);
        return bytes ? parse_parseFile(json_jsonFile(path, bytes), supervisorKeys) : supervisorKeys.parse({});
      }
      ;
      /*! ./packages/core/src/commands/deliver.ts */
      async function deliver(context2, options) {
        const { kind, head = "", resultDir, token } = options;
        if (pushes(kind) && !/^[0-9a-f]{40}$/.test(head)) {
          throw new mistake.F(`A run of kind ${kind} needs the input "head": the full commit id that compose gave.`);
        }
        const { assignment, policy } = await loadRun(context2, options);
        const { github, writers, clock } = context2;
        return deliverRun({ github, writer: writers?.bot, token, clock, policy, assignment, head, resultDir });
      }
      ;
      /*! ./action-deliver/src/step.ts */
      async function deliverStep(context2) {
        const { outcome, reason, url, refusal } = await deliver(context2, {
          ...runInputs(),
          head: (0, inputs._Z)("head"),
          resultDir: (0, external_node_path_.resolve)((0, runner.f)().workspace, (0, inputs.YF)("result-dir")),
          token: (0, inputs.YF)("token")
        });
        (0, outputs.n0)({ outcome, url, rule: refusal?.rule });
        (0, outputs.Sy)(`## Delivery: ${markdown_link(outcome, url)}

${inline(reason)}`);
        if (!refusal)
          log.Rm.info(reason);
        else if (refusal.isOvertaken)
          log.Rm.warn(reason);
        else
          (0, log.fJ)(reason);
      }
    })
  )
};
