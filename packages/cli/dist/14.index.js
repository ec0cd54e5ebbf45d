export const id = 14;
export const ids = [14];
export const modules = {
  /***/
  8014: (
    /***/
    ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        AcpDialogue: () => (
          /* binding */
          AcpDialogue
        )
      });
      var external_node_stream_ = __webpack_require__(7075);
      var web_ = __webpack_require__(7830);
      var promises_ = __webpack_require__(8500);
      var line = __webpack_require__(4891);
      var bindings = __webpack_require__(2795);
      var schema = __webpack_require__(8709);
      var jsonrpc = __webpack_require__(3530);
      var adapter = __webpack_require__(2947);
      var output = __webpack_require__(2321);
      var wording = __webpack_require__(6366);
      var permissions = __webpack_require__(5831);
      var mistake = __webpack_require__(3819);
      ;
      /*! ./packages/goal/src/agents/acp/session.ts */
      const AUTH_REQUIRED = -32e3;
      const INTERACTIVE = /login|oauth|browser|device|chatgpt/i;
      async function openSession(agent, greeting, request) {
        const { progress } = request;
        if (greeting.protocolVersion !== schema.WP) {
          const evidence = `it speaks version ${greeting.protocolVersion} of the Agent Client Protocol, and the runner ${schema.WP}.`;
          progress.wall = { kind: "prerequisite", evidence };
          return void 0;
        }
        const session = await withLogin(agent, greeting, () => startOrResume(agent, greeting, request));
        if (!session) {
          progress.unresumable = true;
          return void 0;
        }
        if (resumeMethod(greeting))
          progress.session = session.sessionId;
        progress.cost.startsAnew = /claude/i.test(greeting.agentInfo?.name ?? "");
        try {
          await chooseModel(agent, session, request);
          if (progress.settings.permissionMode === "plan")
            await choosePlanMode(agent, session);
          return session.sessionId;
        } catch (thrown) {
          if (!(thrown instanceof jsonrpc.GI))
            throw thrown;
          progress.wall = {
            kind: "prerequisite",
            evidence: `it refuses the model or the mode. ${describeError(thrown)}`
          };
          return void 0;
        }
      }
      function describeError(thrown) {
        const data = thrown instanceof jsonrpc.GI && thrown.data ? ` ${JSON.stringify(thrown.data)}` : "";
        return `${(0, mistake.bD)(thrown)}${data}`;
      }
      async function withLogin(agent, { authMethods = [] }, ask) {
        try {
          return await ask();
        } catch (thrown) {
          const method = needsLogin(thrown) && unattendedLogin(authMethods);
          if (!method)
            throw thrown;
          await agent.request("authenticate", { methodId: method.id }).catch((refusal) => {
            throw refusal instanceof jsonrpc.GI ? new jsonrpc.GI(AUTH_REQUIRED, describeError(refusal)) : refusal;
          });
          return ask();
        }
      }
      function needsLogin(thrown) {
        return thrown instanceof jsonrpc.GI && thrown.code === AUTH_REQUIRED;
      }
      function unattendedLogin(methods) {
        const usable = methods.filter((method) => !("type" in method && method.type === "terminal"));
        return usable.find(({ id: id2 }) => /key/i.test(id2)) ?? usable.find(({ id: id2 }) => !INTERACTIVE.test(id2));
      }
      function resumeMethod({ agentCapabilities }) {
        if (agentCapabilities?.sessionCapabilities?.resume)
          return "session/resume";
        return agentCapabilities?.loadSession ? "session/load" : void 0;
      }
      async function startOrResume(agent, greeting, { session, progress, show }) {
        const place = { cwd: progress.settings.workingDirectory, mcpServers: [] };
        if (session === void 0)
          return agent.request("session/new", place);
        const method = resumeMethod(greeting);
        try {
          return method && { ...await agent.request(method, { ...place, sessionId: session }), sessionId: session };
        } catch (thrown) {
          if (!(thrown instanceof jsonrpc.GI) || needsLogin(thrown))
            throw thrown;
          show(describeError(thrown));
          return void 0;
        }
      }
      async function chooseModel(agent, { sessionId, configOptions, models }, { progress, warn }) {
        const { model, command = "", args } = progress.settings;
        const choice = configOptions?.find(({ category }) => category === "model");
        const current = choice ? String(choice.currentValue) : models?.currentModelId;
        progress.model = model ?? current;
        if (model === void 0 || model === current)
          return;
        if (choice)
          await agent.request("session/set_config_option", { sessionId, configId: choice.id, value: model });
        else if (models)
          await agent.request("session/set_model", { sessionId, modelId: model });
        else if (![command, ...args].some((text) => text.includes(model) || text.includes("AGENT_BOARD_MODEL")))
          warn(`The agent offers no choice of model, so it may not use "${model}". Pass "$AGENT_BOARD_MODEL" to its own flag.`);
      }
      async function choosePlanMode(agent, { sessionId, modes, configOptions }) {
        const isPlan = (id2) => /\b(plan|read-only)$/.test(id2);
        const choice = configOptions?.find(({ category }) => category === "mode");
        const values = choice?.type === "select" ? choice.options.flatMap((one) => "value" in one ? one.value : []) : [];
        const value = values.find(isPlan);
        const modeId = modes?.availableModes.map(({ id: id2 }) => id2).find(isPlan);
        if (choice && value)
          await agent.request("session/set_config_option", { sessionId, configId: choice.id, value });
        else if (modeId)
          await agent.request("session/set_mode", { sessionId, modeId });
      }
      var schemas = __webpack_require__(2047);
      var spend = __webpack_require__(8905);
      ;
      /*! ./packages/goal/src/agents/acp/updates.ts */
      const updates_text = schemas.YjP().nullish();
      const count = schemas.aig().nonnegative().default(0).catch(0);
      const toolCall = schemas.Ikc({
        sessionUpdate: schemas.k5n(["tool_call", "tool_call_update"]),
        toolCallId: schemas.YjP(),
        title: updates_text,
        kind: updates_text,
        status: updates_text,
        rawInput: schemas.Ikc({ command: schemas.YjP().optional() }).nullish().catch(void 0)
      });
      const usageUpdate = schemas.Ikc({
        sessionUpdate: schemas.euz("usage_update"),
        used: count,
        size: count,
        cost: schemas.Ikc({ amount: schemas.aig().nonnegative(), currency: schemas.YjP() }).nullish().catch(void 0)
      });
      const notification = schemas.Ikc({
        params: schemas.Ikc({
          update: schemas.gMt("sessionUpdate", [
            schemas.Ikc({
              sessionUpdate: schemas.euz("agent_message_chunk"),
              messageId: updates_text,
              content: schemas.Ikc({ text: schemas.YjP() })
            }),
            toolCall,
            usageUpdate
          ])
        })
      });
      const reply = schemas.Ikc({
        usage: schemas.Ikc({
          inputTokens: count,
          outputTokens: count,
          totalTokens: count,
          cachedReadTokens: count,
          cachedWriteTokens: count
        })
      });
      const NOTICE = /^(Error|Warning|Info): /;
      const PLACEHOLDER_WINDOW = 2e5;
      const MAX_UNSHOWN_CHARACTERS = 8e3;
      class Updates {
        progress;
        show;
        /** The kind of each running tool call, which a request for permission need not repeat. */
        kinds = /* @__PURE__ */ new Map();
        messageId;
        /** Whether the next chunk belongs to the last message. */
        inMessage = false;
        unshown = "";
        window;
        /** Each round of tool calls is followed by one more request to the model. */
        requests = 1;
        constructor(progress, show) {
          this.progress = progress;
          this.show = show;
        }
        read(message) {
          const update = notification.safeParse(message).data?.params.update;
          if (update?.sessionUpdate === "agent_message_chunk")
            this.readChunk(update.content.text, update.messageId);
          else if (update?.sessionUpdate === "usage_update")
            this.readUsage(update);
          else if (update)
            this.readToolCall(update);
        }
        /** The reply to the prompt, which ends the turn. */
        readReply(response) {
          const { progress } = this;
          progress.window = this.window;
          const { prices } = progress.settings;
          const usage = reply.safeParse(response).data?.usage;
          if (!prices || !usage?.inputTokens || progress.cost.reportedUsd !== void 0)
            return;
          const { inputTokens, outputTokens, totalTokens, cachedReadTokens, cachedWriteTokens } = usage;
          const withCached = inputTokens + cachedReadTokens + cachedWriteTokens;
          const input = totalTokens >= withCached + outputTokens || cachedReadTokens > inputTokens ? withCached : inputTokens;
          const output2 = Math.max(outputTokens, totalTokens - input);
          const usd = (0, spend.xx)({ input, cachedInput: cachedReadTokens, output: output2 }, prices);
          const lastOnly = this.requests > 1 && input <= (progress.tokens ?? 0);
          progress.noteCost(lastOnly ? usd * this.requests : usd);
          progress.cost.partial = lastOnly;
          progress.cost.startsAnew = true;
        }
        endMessage() {
          this.show(this.unshown);
          this.unshown = "";
          this.inMessage = false;
        }
        readChunk(chunk, messageId) {
          const { progress } = this;
          if (NOTICE.test(chunk) || messageId && messageId !== this.messageId)
            this.endMessage();
          if (!this.inMessage)
            progress.lastMessage = "";
          this.inMessage = true;
          this.messageId = messageId ?? void 0;
          progress.extendMessage(chunk);
          const lineEnd = chunk.lastIndexOf("\n") + 1;
          if (lineEnd > 0) {
            this.show(this.unshown + chunk.slice(0, lineEnd));
            this.unshown = "";
          }
          if (this.unshown.length < MAX_UNSHOWN_CHARACTERS)
            this.unshown += chunk.slice(lineEnd);
        }
        readToolCall(call) {
          const { progress } = this;
          const { toolCallId: id2, status } = call;
          if (call.sessionUpdate === "tool_call") {
            this.endMessage();
            progress.tools.add(id2);
          }
          if (!progress.tools.has(id2))
            return;
          if (call.kind)
            this.kinds.set(id2, call.kind);
          this.show(call.rawInput?.command ?? call.title ?? "");
          if (status !== "completed" && status !== "failed")
            return;
          this.kinds.delete(id2);
          progress.noteToolEnded(id2);
          if (progress.tools.size === 0)
            this.requests += 1;
        }
        readUsage({ used, size, cost }) {
          const { progress } = this;
          if (cost?.currency.toUpperCase() === "USD" && cost.amount > 0)
            progress.noteCost(cost.amount);
          this.window = size || this.window;
          if (size !== PLACEHOLDER_WINDOW)
            progress.window = this.window;
          if (used === 0)
            return;
          if (progress.toolsEnded > 0)
            progress.firstTokens ??= 0;
          progress.noteTokens(used);
          const { prices } = progress.settings;
          if (prices)
            progress.noteEstimate(`${this.requests}:${used}`, (0, spend.xx)({ input: used, cachedInput: 0, output: 0 }, prices));
        }
      }
      ;
      /*! ./packages/goal/src/agents/acp/dialogue.ts */
      class AcpDialogue {
        request;
        input = new external_node_stream_.PassThrough();
        connection;
        updates;
        finished;
        fromAgent;
        /** The session, once it has been given the prompt. */
        prompted;
        constructor(request) {
          this.request = request;
          this.updates = new Updates(request.progress, request.show);
          const stream = {
            readable: new web_.ReadableStream({ start: (controller) => void (this.fromAgent = controller) }),
            writable: new web_.WritableStream({ write: (message) => this.send(message) })
          };
          this.connection = (0, bindings.Sn)({ name: "agent-board" }).onRequest("session/request_permission", ({ params }) => this.permit(params)).connect(stream);
          this.finished = this.converse().catch((thrown) => this.fail(thrown)).finally(() => this.hangUp());
        }
        hear(line2) {
          const message = (0, adapter.Y)(line2);
          if (message?.jsonrpc === void 0)
            return false;
          if (message.method === "session/update") {
            this.request.progress.plainOutput.clear();
            if (this.prompted !== void 0)
              this.updates.read(message);
          }
          const isForSdk = typeof message.method === "string" ? "id" in message : typeof message.id === "number";
          if (isForSdk && !this.connection.signal.aborted)
            this.fromAgent?.enqueue(message);
          return true;
        }
        async cancel(patience) {
          if (this.prompted === void 0 || this.input.writableEnded)
            return;
          await this.connection.agent.notify("session/cancel", { sessionId: this.prompted });
          await Promise.race([this.finished, (0, promises_.setTimeout)(patience, void 0, { ref: false })]);
        }
        async close() {
          this.connection.close();
          await this.finished;
        }
        async converse() {
          const { agent } = this.connection;
          const { progress, prompt } = this.request;
          progress.failed = true;
          const greeting = await this.greet();
          const sessionId = await openSession(agent, greeting, this.request);
          if (sessionId === void 0)
            return;
          this.prompted = sessionId;
          const response = await withLogin(agent, greeting, () => agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text: prompt }] }));
          const [firstLine = "", ...more] = progress.lastMessage.trim().split("\n");
          const worked = progress.toolsEnded > 0;
          if (!worked || more.length === 0)
            progress.wall ??= (0, output.j)(firstLine, false, Date.now());
          const isError = progress.wall !== void 0 || /^(API )?Error: /.test(firstLine);
          this.updates.readReply(isError && !worked ? void 0 : response);
          if (isError)
            throw new Error(progress.lastMessage.trim());
          progress.failed = response.stopReason !== "end_turn";
          progress.ending = `ended its turn${progress.failed ? ` (${excerpt(response.stopReason)})` : ""}`;
        }
        async greet() {
          const { progress } = this.request;
          const evidence = "it did not answer in the Agent Client Protocol. Does the command lack a flag such as --acp?";
          progress.notAnAgent = evidence;
          const silence = setTimeout(() => progress.wall = { kind: "prerequisite", evidence }, progress.settings.timings.handshake);
          try {
            const hello = { protocolVersion: schema.WP, clientCapabilities: {} };
            const greeting = await this.connection.agent.request("initialize", hello);
            progress.notAnAgent = void 0;
            return greeting;
          } finally {
            clearTimeout(silence);
          }
        }
        fail(thrown) {
          const { progress, show } = this.request;
          if (this.connection.signal.aborted)
            return;
          const error = describeError(thrown);
          const code = thrown instanceof jsonrpc.GI ? thrown.code : void 0;
          this.updates.endMessage();
          show(error);
          progress.ending = `failed (${excerpt(error)})`;
          progress.wall ??= (0, wording.Qf)(error, Date.now(), code === AUTH_REQUIRED ? 401 : code);
          if (progress.notAnAgent)
            progress.wall ??= { kind: "prerequisite", evidence: `${progress.notAnAgent} ${error}` };
          if (code === 429)
            progress.wall ??= (0, output.j)(String(progress.plainOutput), true, Date.now());
        }
        /** An agent exits when its input ends. */
        hangUp() {
          this.updates.endMessage();
          this.request.progress.endedAt = Date.now();
          this.input.end();
        }
        send(message) {
          if (!this.input.writableEnded)
            this.input.write(`${JSON.stringify(message)}
`);
        }
        permit({ toolCall: toolCall2, options }) {
          const { progress } = this.request;
          const kind = toolCall2.kind ?? this.updates.kinds.get(toolCall2.toolCallId) ?? "other";
          const allow = permissions.$[progress.settings.permissionMode]?.(kind) === true;
          if (!allow) {
            progress.denied.push(toolCall2.title ?? kind);
            progress.tools.delete(toolCall2.toolCallId);
          }
          return { outcome: (0, permissions.K)(options, allow) };
        }
      }
      function excerpt(text) {
        return (0, line.Jj)((0, line.TN)(String(text)), 200);
      }
    })
  )
};
