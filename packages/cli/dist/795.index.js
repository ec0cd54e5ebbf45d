export const id = 795;
export const ids = [795];
export const modules = {
  /***/
  3530: (
    /***/
    ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        Aq: () => (
          /* binding */
          HandlerRegistration
        ),
        /* harmony export */
        BO: () => (
          /* binding */
          treatSessionNotFoundAsSuccess
        ),
        /* harmony export */
        GI: () => (
          /* binding */
          RequestError2
        ),
        /* harmony export */
        Ng: () => (
          /* binding */
          Connection2
        ),
        /* harmony export */
        Vi: () => (
          /* binding */
          Handled2
        )
        /* harmony export */
      });
      const CANCEL_REQUEST_METHOD = "$/cancel_request";
      function treatSessionNotFoundAsSuccess(method, response, success) {
        if (method !== "session/close" && method !== "session/delete") {
          return response;
        }
        return response.catch((error) => {
          if (error instanceof RequestError2 && error.code === -32002) {
            return success();
          }
          throw error;
        });
      }
      function isJsonRpcMessage(value) {
        return isRequestMessage(value) || isResponseMessage(value) || isNotificationMessage(value);
      }
      function isRequestMessage(value) {
        return isJsonRpcEnvelope(value) && "id" in value && typeof value["method"] === "string" && isJsonRpcId(value["id"]);
      }
      function isResponseMessage(value) {
        if (!isJsonRpcEnvelope(value) || "method" in value) {
          return false;
        }
        if (!("id" in value) || !isJsonRpcId(value["id"])) {
          return false;
        }
        const hasResult = Object.hasOwn(value, "result");
        const hasError = Object.hasOwn(value, "error");
        if (hasResult === hasError) {
          return false;
        }
        return !hasError || isErrorResponse(value["error"]);
      }
      function isNotificationMessage(value) {
        return isJsonRpcEnvelope(value) && !("id" in value) && typeof value["method"] === "string";
      }
      function isRecord(value) {
        return typeof value === "object" && value !== null;
      }
      function isJsonRpcEnvelope(value) {
        return isRecord(value) && value["jsonrpc"] === "2.0";
      }
      function isJsonRpcId(value) {
        return value === null || typeof value === "string" || typeof value === "number" && Number.isFinite(value);
      }
      function isResponseShapedMessage(value) {
        return isRecord(value) && !("method" in value) && ("id" in value || "result" in value || "error" in value);
      }
      function cancelRequestId(params) {
        if (!isRecord(params) || !isJsonRpcId(params["requestId"])) {
          return void 0;
        }
        return params["requestId"];
      }
      function isErrorResponse(value) {
        return isRecord(value) && typeof value["code"] === "number" && Number.isInteger(value["code"]) && typeof value["message"] === "string";
      }
      const Handled2 = {
        /**
         * Marks a message as handled.
         */
        yes() {
          return { handled: true };
        },
        /**
         * Leaves a message unhandled so later handlers can process it.
         */
        no(message, retry = false) {
          return { handled: false, message, retry };
        }
      };
      let taskChannel;
      const tasksAwaited = [];
      function openTaskChannel() {
        const { port1: receiver, port2: sender } = new MessageChannel();
        const channel = { sender, receiver };
        receiver.onmessage = () => {
          tasksAwaited.shift()?.();
          if (tasksAwaited.length > 0) {
            return;
          }
          if (channel.receiver.unref) {
            channel.receiver.unref();
          } else {
            channel.receiver.close();
            taskChannel = void 0;
          }
        };
        return channel;
      }
      function nextTask() {
        return new Promise((resolve) => {
          if (typeof MessageChannel !== "function") {
            if (typeof setImmediate === "function") {
              setImmediate(resolve);
            } else {
              setTimeout(resolve, 0);
            }
            return;
          }
          taskChannel ??= openTaskChannel();
          if (tasksAwaited.push(resolve) === 1) {
            taskChannel.receiver.ref?.();
          }
          taskChannel.sender.postMessage(void 0);
        });
      }
      function rejectedPromise(error) {
        const promise = Promise.reject(error);
        promise.catch(() => {
        });
        return promise;
      }
      function errorDetails(error) {
        if (error instanceof Error) {
          return error.message;
        }
        if (typeof error === "object" && error != null && "message" in error && typeof error.message === "string") {
          return error.message;
        }
        return void 0;
      }
      function isZodError(error) {
        return typeof error === "object" && error !== null && "name" in error && error.name === "ZodError" && "issues" in error && Array.isArray(error.issues) && "format" in error && typeof error.format === "function";
      }
      function describeInvalidMessage(message) {
        if (Array.isArray(message)) {
          return { type: "array" };
        }
        if (isRecord(message)) {
          return { type: "object", keys: Object.keys(message) };
        }
        return { type: message === null ? "null" : typeof message };
      }
      function errorToResult(error) {
        if (error instanceof RequestError2) {
          return error.toResult();
        }
        if (isZodError(error)) {
          return RequestError2.invalidParams(error.format()).toResult();
        }
        const details = errorDetails(error);
        try {
          return RequestError2.internalError(details ? JSON.parse(details) : {}).toResult();
        } catch {
          return RequestError2.internalError({ details }).toResult();
        }
      }
      function requestCancelledError(reason) {
        if (reason instanceof RequestError2 && reason.code === -32800) {
          return reason;
        }
        return RequestError2.requestCancelled(reason);
      }
      function errorToRequestResult(error, signal) {
        const requestCancelled = abortErrorToRequestCancelled(error, signal);
        return requestCancelled ? requestCancelled.toResult() : errorToResult(error);
      }
      function abortErrorToRequestCancelled(error, signal) {
        if (!signal.aborted || !isAbortError(error)) {
          return void 0;
        }
        return requestCancelledError(signal.reason);
      }
      function isAbortError(error) {
        if (typeof error !== "object" || error === null) {
          return false;
        }
        const maybeAbortError = error;
        return maybeAbortError.name === "AbortError" || maybeAbortError.code === "ABORT_ERR";
      }
      class RequestResponder2 {
        id;
        sendResult;
        signal;
        finishRequest;
        didRespond = false;
        constructor(id2, sendResult, signal = new AbortController().signal, finishRequest) {
          this.id = id2;
          this.sendResult = sendResult;
          this.signal = signal;
          this.finishRequest = finishRequest;
        }
        /**
         * Whether this request has already received a response.
         */
        get responded() {
          return this.didRespond;
        }
        /**
         * Sends a successful JSON-RPC response.
         */
        respond(response) {
          return this.respondWithResult({ result: response ?? null });
        }
        /**
         * Sends an error JSON-RPC response.
         */
        respondWithError(error) {
          const errorResponse = error instanceof RequestError2 ? error.toErrorResponse() : error;
          return this.respondWithResult({ error: errorResponse });
        }
        /**
         * Sends a complete JSON-RPC result payload.
         */
        respondWithResult(result) {
          if (this.didRespond) {
            return rejectedPromise(new Error("JSON-RPC request already responded"));
          }
          this.didRespond = true;
          return this.sendResult(result).finally(() => {
            this.finishRequest?.();
          });
        }
      }
      const nullIdResponders = /* @__PURE__ */ new WeakSet();
      function isV2RequestId(value) {
        return typeof value === "string" || Number.isInteger(value);
      }
      function respondWithNullId(responder, error) {
        nullIdResponders.add(responder);
        return responder.respondWithError(error);
      }
      class HandlerRegistration {
        disposeHandler;
        active = true;
        constructor(disposeHandler) {
          this.disposeHandler = disposeHandler;
        }
        /**
         * Unregisters the associated handler.
         */
        dispose() {
          if (!this.active) {
            return;
          }
          this.active = false;
          this.disposeHandler();
        }
        /**
         * Supports explicit resource management with `using`.
         */
        [Symbol.dispose]() {
          this.dispose();
        }
        /**
         * Returns this registration for call sites that intentionally keep it active.
         */
        runIndefinitely() {
          return this;
        }
      }
      class ConnectionContext {
        connection;
        constructor(connection) {
          this.connection = connection;
        }
        /**
         * Sends a request over the connection.
         */
        sendRequest(method, params, mapResponse, options) {
          return this.connection.sendRequest(method, params, mapResponse, options);
        }
        /**
         * Sends a notification over the connection.
         */
        sendNotification(method, params) {
          return this.connection.sendNotification(method, params);
        }
        /**
         * Sends a protocol-level request cancellation notification.
         */
        sendCancelRequest(requestId) {
          return this.connection.sendCancelRequest(requestId);
        }
        /**
         * Registers a handler that can be disposed independently.
         */
        addDynamicHandler(handler) {
          return this.connection.addDynamicHandler(handler);
        }
        /**
         * AbortSignal that aborts when the connection closes.
         *
         * Unless `close()` closed the connection, notifications received before it
         * closed can still reach their handlers after the signal aborts.
         */
        get signal() {
          return this.connection.signal;
        }
        /**
         * Promise that resolves when the connection closes.
         *
         * Unless `close()` closed the connection, notifications received before it
         * closed can still reach their handlers after this resolves.
         */
        get closed() {
          return this.connection.closed;
        }
      }
      class Connection2 {
        pendingResponses = /* @__PURE__ */ new Map();
        incomingRequests = /* @__PURE__ */ new Map();
        nextRequestId = 0;
        staticHandlers = [];
        dynamicHandlers = /* @__PURE__ */ new Set();
        fallbackHandlers = [];
        stream;
        writeQueue = Promise.resolve();
        abortController = new AbortController();
        closedPromise;
        retryQueue = [];
        context = new ConnectionContext(this);
        receiveReader;
        // Whether `close()` closed the connection. Otherwise the peer ended its
        // stream, or reading or writing failed, and the notifications received
        // before then are still dispatched: the peer sent them before it went away.
        closedLocally = false;
        constructor(requestHandlerOrStream, notificationHandlerOrHandlers, streamOrOptions, options) {
          if (typeof requestHandlerOrStream === "function") {
            const requestHandler = requestHandlerOrStream;
            const notificationHandler = notificationHandlerOrHandlers;
            const stream2 = streamOrOptions;
            this.initialize(stream2, [
              ...options?.handlers ?? [],
              this.legacyHandler(requestHandler, notificationHandler)
            ], options);
            return;
          }
          const stream = requestHandlerOrStream;
          const handlers = notificationHandlerOrHandlers;
          const connectionOptions = streamOrOptions;
          this.initialize(stream, [...connectionOptions?.handlers ?? [], ...handlers], connectionOptions);
        }
        /**
         * Creates a builder for configuring a handler-based connection.
         */
        static builder() {
          return new ConnectionBuilder();
        }
        /**
         * Runs an operation while the connection is open, then closes the connection.
         *
         * If the stream closes before `op` settles, the returned promise rejects with
         * the connection close reason.
         */
        runUntil(op) {
          let opSettled = false;
          const opPromise = Promise.resolve().then(() => op(this.context)).finally(() => {
            opSettled = true;
          });
          const closedPromise = this.closed.then(() => {
            if (opSettled) {
              return new Promise(() => {
              });
            }
            throw this.closedReason();
          });
          return Promise.race([opPromise, closedPromise]).finally(() => {
            opSettled = true;
            this.close();
          });
        }
        /**
         * Adds a handler after the connection has started.
         *
         * Any messages queued with `Handled.no(message, true)` are retried after the
         * handler is added.
         */
        addDynamicHandler(handler) {
          this.dynamicHandlers.add(handler);
          if (this.retryQueue.length > 0) {
            for (const message of this.retryQueue.splice(0)) {
              void this.processIncomingMessage(message).catch((error) => this.shutdown(error));
            }
          }
          return new HandlerRegistration(() => {
            this.dynamicHandlers.delete(handler);
          });
        }
        /**
         * AbortSignal that aborts when the connection closes.
         *
         * Unless `close()` closed the connection, notifications received before it
         * closed can still reach their handlers after the signal aborts.
         */
        get signal() {
          return this.abortController.signal;
        }
        /**
         * Promise that resolves when the connection closes.
         *
         * Unless `close()` closed the connection, notifications received before it
         * closed can still reach their handlers after this resolves.
         */
        get closed() {
          return this.closedPromise;
        }
        /** @internal */
        getContext() {
          return this.context;
        }
        /**
         * Sends a JSON-RPC request.
         *
         * `mapResponse` can convert the raw result before the returned promise
         * resolves.
         */
        sendRequest(method, params, mapResponse, options = {}) {
          if (this.abortController.signal.aborted) {
            return rejectedPromise(this.closedReason());
          }
          const request = this.prepareRequest(method, params, mapResponse, options);
          const requestSent = this.sendMessage(request.message);
          void requestSent.catch(() => {
          });
          if (options.cancellationSignal?.aborted) {
            request.cancel();
          }
          return request.response;
        }
        /**
         * Sends a protocol-level request cancellation notification.
         */
        sendCancelRequest(requestId) {
          return this.sendNotification(CANCEL_REQUEST_METHOD, { requestId });
        }
        /**
         * Sends a JSON-RPC notification.
         */
        sendNotification(method, params) {
          if (this.abortController.signal.aborted) {
            return rejectedPromise(this.closedReason());
          }
          return this.sendMessage({ jsonrpc: "2.0", method, params });
        }
        prepareRequest(method, params, mapResponse, options = {}) {
          const id2 = this.nextRequestId++;
          let cancel = () => {
          };
          const response = new Promise((resolve, reject) => {
            const pendingResponse = {
              resolve: (value) => {
                try {
                  resolve(mapResponse ? mapResponse(value) : value);
                } catch (error) {
                  reject(error);
                }
              },
              reject
            };
            cancel = () => {
              if (pendingResponse.cancellationSent) {
                return;
              }
              pendingResponse.cancellationSent = true;
              pendingResponse.cleanup?.();
              void this.sendCancelRequest(id2).catch(() => {
              });
              if (options.stopWaitingOnCancel) {
                pendingResponse.abandoned = true;
                reject(requestCancelledError(options.cancellationSignal?.reason));
              }
            };
            options.cancellationSignal?.addEventListener("abort", cancel, {
              once: true
            });
            pendingResponse.cleanup = () => {
              options.cancellationSignal?.removeEventListener("abort", cancel);
            };
            this.pendingResponses.set(id2, pendingResponse);
          });
          response.catch(() => {
          });
          return {
            message: { jsonrpc: "2.0", id: id2, method, params },
            response,
            cancel: () => cancel()
          };
        }
        /**
         * Closes the connection and rejects pending requests. Messages received but
         * not yet dispatched are dropped. Does nothing once the connection is closed.
         */
        close(error) {
          if (this.abortController.signal.aborted) {
            return;
          }
          this.closedLocally = true;
          this.shutdown(error);
        }
        /**
         * Closes the connection because its peer closed, as when the peer ends its
         * stream: notifications already received are still dispatched.
         *
         * @internal
         */
        closeFromPeer(error) {
          this.shutdown(error);
        }
        shutdown(error) {
          if (this.abortController.signal.aborted) {
            return;
          }
          const closeError = error ?? new Error("ACP connection closed");
          this.abortController.abort(closeError);
          for (const pendingResponse of this.pendingResponses.values()) {
            pendingResponse.cleanup?.();
            pendingResponse.reject(closeError);
          }
          this.pendingResponses.clear();
          for (const controller of this.incomingRequests.values()) {
            controller.abort(closeError);
          }
          this.incomingRequests.clear();
          void this.receiveReader?.cancel(closeError).catch(() => {
          });
        }
        initialize(stream, handlers, options) {
          this.stream = stream;
          this.staticHandlers = handlers;
          this.fallbackHandlers = [...options?.fallbackHandlers ?? []];
          this.closedPromise = new Promise((resolve) => {
            this.abortController.signal.addEventListener("abort", () => resolve());
          });
          void nextTask();
          void this.receive();
        }
        legacyHandler(requestHandler, notificationHandler) {
          return {
            handleMessage: async (message, cx) => {
              if (message.kind === "request") {
                const result = await requestHandler(message.method, message.params, cx);
                await message.responder.respond(result);
              } else {
                await notificationHandler(message.method, message.params, cx);
              }
              return Handled2.yes();
            }
          };
        }
        async receive() {
          let closeError = void 0;
          try {
            const reader = this.stream.readable.getReader();
            this.receiveReader = reader;
            try {
              while (!this.abortController.signal.aborted) {
                const { value: message, done } = await reader.read();
                if (this.abortController.signal.aborted) {
                  break;
                }
                if (done) {
                  break;
                }
                this.receiveUnvalidatedMessage(message);
                await nextTask();
              }
            } finally {
              if (this.receiveReader === reader) {
                this.receiveReader = void 0;
              }
              reader.releaseLock();
            }
          } catch (error) {
            closeError = error;
          } finally {
            this.shutdown(closeError);
          }
        }
        receiveUnvalidatedMessage(message) {
          if (Array.isArray(message)) {
            void this.sendMessage(protocolErrorResponse(RequestError2.invalidRequest(void 0, "JSON-RPC batches are not supported"))).catch(() => {
            });
            return;
          }
          if (!isRequestMessage(message) && !isNotificationMessage(message) && !isResponseShapedMessage(message)) {
            void this.sendMessage(protocolErrorResponse(RequestError2.invalidRequest(message))).catch(() => {
            });
            return;
          }
          this.receiveMessage(message);
        }
        receiveMessage(message) {
          if (this.abortController.signal.aborted) {
            return Promise.resolve();
          }
          if (!isRecord(message)) {
            console.error("Invalid message", describeInvalidMessage(message));
            return Promise.resolve();
          }
          if ("method" in message) {
            if (!("id" in message)) {
              this.handleProtocolNotification(message);
            }
            return this.processIncomingMessage(this.toIncomingMessage(message)).catch((error) => this.shutdown(error));
          } else if ("id" in message) {
            this.handleResponse(message);
          } else {
            console.error("Invalid message", describeInvalidMessage(message));
          }
          return Promise.resolve();
        }
        // Once the connection is closed, a request can no longer be answered, so
        // only notifications are still dispatched, unless `close()` closed it.
        dispatchStopped(message) {
          return this.abortController.signal.aborted && (this.closedLocally || message.kind === "request");
        }
        async processIncomingMessage(message) {
          if (this.dispatchStopped(message)) {
            return;
          }
          let current = message;
          let retry = false;
          try {
            for (const handler of [
              ...this.staticHandlers,
              ...this.dynamicHandlers.values(),
              ...this.fallbackHandlers
            ]) {
              if (this.dispatchStopped(current)) {
                return;
              }
              const result = await handler.handleMessage(current, this.context) ?? {
                handled: true
              };
              if (result.handled) {
                return;
              }
              current = result.message ?? current;
              retry = retry || Boolean(result.retry);
            }
            if (retry) {
              this.retryQueue.push(current);
            } else if (current.kind === "request") {
              await current.responder.respondWithError(RequestError2.methodNotFound(current.method));
            }
          } catch (error) {
            if (this.dispatchStopped(current)) {
              return;
            }
            if (current.kind === "request" && !current.responder.responded) {
              await current.responder.respondWithResult(errorToRequestResult(error, current.responder.signal));
            } else {
              const response = errorToResult(error);
              if ("error" in response) {
                console.error("Error handling notification", {
                  method: message.method,
                  code: response.error.code,
                  message: response.error.message
                });
              }
            }
          }
        }
        toIncomingMessage(message) {
          if ("id" in message) {
            const abortController = new AbortController();
            this.incomingRequests.set(message.id, abortController);
            const finishRequest = () => {
              if (this.incomingRequests.get(message.id) === abortController) {
                this.incomingRequests.delete(message.id);
              }
            };
            const responder = new RequestResponder2(message.id, (result) => {
              const response = {
                jsonrpc: "2.0",
                id: nullIdResponders.has(responder) ? null : message.id,
                ...result
              };
              return this.sendMessage(response);
            }, abortController.signal, finishRequest);
            return {
              kind: "request",
              method: message.method,
              params: message.params,
              raw: message,
              signal: abortController.signal,
              responder
            };
          }
          return {
            kind: "notification",
            method: message.method,
            params: message.params,
            raw: message
          };
        }
        handleResponse(response) {
          const pendingResponse = this.pendingResponses.get(response.id);
          if (pendingResponse) {
            this.pendingResponses.delete(response.id);
            pendingResponse.cleanup?.();
            if (pendingResponse.abandoned) {
              return;
            }
            if (!isResponseMessage(response)) {
              pendingResponse.reject(RequestError2.invalidRequest(response));
            } else if ("result" in response) {
              pendingResponse.resolve(response.result);
            } else {
              const { code, message, data } = response.error;
              pendingResponse.reject(new RequestError2(code, message, data));
            }
          } else {
            console.error("Got response to unknown request", response.id);
          }
        }
        handleProtocolNotification(message) {
          if (message.method !== CANCEL_REQUEST_METHOD) {
            return;
          }
          const requestId = cancelRequestId(message.params);
          if (requestId === void 0) {
            return;
          }
          const controller = this.incomingRequests.get(requestId);
          if (!controller || controller.signal.aborted) {
            return;
          }
          controller.abort(RequestError2.requestCancelled({ requestId }));
        }
        closedReason() {
          return this.abortController.signal.reason ?? new Error("ACP connection closed");
        }
        async sendMessage(message) {
          if (this.abortController.signal.aborted) {
            return rejectedPromise(this.closedReason());
          }
          this.writeQueue = this.writeQueue.then(async () => {
            if (this.abortController.signal.aborted) {
              throw this.closedReason();
            }
            const writer = this.stream.writable.getWriter();
            try {
              await writer.write(message);
            } finally {
              writer.releaseLock();
            }
          }).catch((error) => {
            this.shutdown(error);
            throw error;
          });
          return this.writeQueue;
        }
      }
      class ConnectionBuilder {
        handlers = [];
        fallbackHandlers = [];
        connectionName;
        /**
         * Sets a diagnostic name used by handlers created from this builder.
         */
        name(name) {
          this.connectionName = name;
          return this;
        }
        /**
         * Adds a raw JSON-RPC handler to the handler chain.
         */
        withHandler(handler) {
          this.handlers.push(handler);
          return this;
        }
        /**
         * Adds a fallback after static and dynamic handlers. Each connection snapshots
         * this registration alongside the builder's other handlers.
         */
        withFallbackHandler(handler) {
          this.fallbackHandlers.push(handler);
          return this;
        }
        /**
         * Adds a handler that can inspect every incoming request or notification.
         *
         * Observer callbacks that return void pass the message through to later
         * handlers. Return `Handled.yes()` to stop dispatch explicitly.
         */
        onReceiveMessage(handler) {
          return this.withHandler({
            handleMessage: async (message, cx) => await handler(message, cx) ?? Handled2.no(message),
            describe: () => this.connectionName ?? "onReceiveMessage"
          });
        }
        /**
         * Adds a typed request handler for one method.
         */
        onReceiveRequest(method, parse, handler) {
          return this.withHandler({
            handleMessage: async (message, cx) => {
              if (message.kind !== "request" || message.method !== method) {
                return Handled2.no(message);
              }
              const request = parse(message.params);
              return await handler(request, message.responder, cx) ?? Handled2.yes();
            },
            describe: () => `${this.connectionName ?? "request"}:${method}`
          });
        }
        /**
         * Adds a typed notification handler for one method.
         */
        onReceiveNotification(method, parse, handler) {
          return this.withHandler({
            handleMessage: async (message, cx) => {
              if (message.kind !== "notification" || message.method !== method) {
                return Handled2.no(message);
              }
              const notification = parse(message.params);
              return await handler(notification, cx) ?? Handled2.yes();
            },
            describe: () => `${this.connectionName ?? "notification"}:${method}`
          });
        }
        /**
         * Connects the configured handlers to a stream.
         */
        connect(stream, options) {
          return new Connection2(stream, this.handlers, {
            ...options,
            fallbackHandlers: [
              ...options?.fallbackHandlers ?? [],
              ...this.fallbackHandlers
            ]
          });
        }
        /**
         * Connects to a stream for the lifetime of `op`, then closes the connection.
         */
        connectWith(stream, op, options) {
          return this.connect(stream, options).runUntil(op);
        }
      }
      class RequestError2 extends Error {
        code;
        /**
         * Additional JSON-RPC error data.
         */
        data;
        constructor(code, message, data) {
          super(message);
          this.code = code;
          this.name = "RequestError";
          this.data = data;
        }
        /**
         * Invalid JSON was received by the server. An error occurred on the server while parsing the JSON text.
         */
        static parseError(data, additionalMessage) {
          return new RequestError2(-32700, `Parse error${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
        }
        /**
         * The JSON sent is not a valid Request object.
         */
        static invalidRequest(data, additionalMessage) {
          return new RequestError2(-32600, `Invalid request${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
        }
        /**
         * The method does not exist / is not available.
         */
        static methodNotFound(method) {
          return new RequestError2(-32601, `"Method not found": ${method}`, {
            method
          });
        }
        /**
         * Invalid method parameter(s).
         */
        static invalidParams(data, additionalMessage) {
          return new RequestError2(-32602, `Invalid params${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
        }
        /**
         * Internal JSON-RPC error.
         */
        static internalError(data, additionalMessage) {
          return new RequestError2(-32603, `Internal error${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
        }
        /**
         * Execution of the request was aborted.
         */
        static requestCancelled(data, additionalMessage) {
          return new RequestError2(-32800, `Request cancelled${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
        }
        /**
         * Authentication required.
         */
        static authRequired(data, additionalMessage) {
          return new RequestError2(-32e3, `Authentication required${additionalMessage ? `: ${additionalMessage}` : ""}`, data);
        }
        /**
         * A referenced resource, such as a session or file, does not exist.
         *
         * For an unknown or inactive session, prefer
         * {@link RequestError.sessionNotFound}, which sets `data.sessionId` as the
         * protocol expects.
         */
        static resourceNotFound(uri) {
          return new RequestError2(-32002, `Resource not found${uri ? `: ${uri}` : ""}`, uri && { uri });
        }
        /**
         * The session named by a session-scoped request does not exist or is not
         * active on this connection.
         *
         * Produces a `-32002` (Resource not found) error with `data.sessionId` set
         * to the requested session ID.
         */
        static sessionNotFound(sessionId) {
          return new RequestError2(-32002, "Resource not found", {
            sessionId
          });
        }
        /**
         * No supported protocol version is at or below the requested version.
         *
         * Produces a `-32022` error whose data lists the `requested` version and the
         * `supported` versions.
         */
        static unsupportedProtocolVersion(requested, supported) {
          return new RequestError2(-32022, "Unsupported protocol version", {
            requested,
            supported: [...supported]
          });
        }
        /**
         * Converts this error to a JSON-RPC result object.
         */
        toResult() {
          return {
            error: {
              code: this.code,
              message: this.message,
              data: this.data
            }
          };
        }
        /**
         * Converts this error to a JSON-RPC error response payload.
         */
        toErrorResponse() {
          return {
            code: this.code,
            message: this.message,
            data: this.data
          };
        }
      }
      function protocolErrorResponse(error) {
        return {
          jsonrpc: "2.0",
          id: null,
          error: error.toErrorResponse()
        };
      }
    })
  ),
  /***/
  8709: (
    /***/
    ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        /* harmony export */
        WP: () => (
          /* binding */
          PROTOCOL_VERSION
        ),
        /* harmony export */
        bm: () => (
          /* binding */
          CLIENT_METHODS
        ),
        /* harmony export */
        h3: () => (
          /* binding */
          AGENT_METHODS
        )
        /* harmony export */
      });
      const AGENT_METHODS = {
        initialize: "initialize",
        authenticate: "authenticate",
        session_new: "session/new",
        session_load: "session/load",
        session_set_mode: "session/set_mode",
        session_set_config_option: "session/set_config_option",
        session_prompt: "session/prompt",
        session_cancel: "session/cancel",
        session_list: "session/list",
        session_delete: "session/delete",
        session_resume: "session/resume",
        session_close: "session/close",
        logout: "logout"
      };
      const CLIENT_METHODS = {
        session_request_permission: "session/request_permission",
        session_update: "session/update",
        fs_write_text_file: "fs/write_text_file",
        fs_read_text_file: "fs/read_text_file",
        terminal_create: "terminal/create",
        terminal_output: "terminal/output",
        terminal_release: "terminal/release",
        terminal_wait_for_exit: "terminal/wait_for_exit",
        terminal_kill: "terminal/kill",
        elicitation_create: "elicitation/create",
        elicitation_complete: "elicitation/complete"
      };
      const PROTOCOL_METHODS = {
        cancel_request: "$/cancel_request"
      };
      const PROTOCOL_VERSION = 1;
    })
  ),
  /***/
  2795: (
    /***/
    ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        Sn: () => (
          /* binding */
          client
        )
      });
      var v1_schema = __webpack_require__(8709);
      var schemas = __webpack_require__(2047);
      var core = __webpack_require__(8532);
      ;
      /*! ./node_modules/@agentclientprotocol/sdk/dist/core/schema-deserialize.js */
      const skippedItem = /* @__PURE__ */ Symbol("skippedItem");
      function defaultOnError(schema2, fallback) {
        return schema2.catch(fallback);
      }
      function requiredDefaultOnError(schema2, fallback) {
        const schemaWithCatch = schema2.catch(fallback);
        return schemas.L5J().transform((value, context) => {
          if (value !== void 0)
            return schemaWithCatch.parse(value);
          context.addIssue({
            code: "custom",
            message: "Required value is missing"
          });
          return core.tm;
        });
      }
      function stringTag(value, key) {
        if (value === null || typeof value !== "object" || Array.isArray(value)) {
          return void 0;
        }
        const tag = value[key];
        return typeof tag === "string" ? tag : void 0;
      }
      function excludeKnownTags(schema2, key, knownTags) {
        return schema2.superRefine((value, context) => {
          const tag = stringTag(value, key);
          if (tag !== void 0 && knownTags.includes(tag)) {
            context.addIssue({
              code: "custom",
              path: [key],
              message: `${key} ${JSON.stringify(tag)} is reserved by a known variant, but the value does not match that variant's schema`
            });
          }
        });
      }
      function preserveCustomPayload(schema2, key, knownTags) {
        return schemas.L5J().transform((value, context) => {
          const result = schema2.safeParse(value);
          if (!result.success) {
            for (const issue of result.error.issues) {
              context.addIssue({ ...issue, input: value });
            }
            return core.tm;
          }
          const output = result.data;
          const tag = stringTag(value, key);
          if (tag !== void 0 && !knownTags.includes(tag)) {
            const raw = value;
            for (const [property, rawValue] of Object.entries(raw)) {
              if (property === "__proto__")
                continue;
              if (!Object.hasOwn(output, property))
                output[property] = rawValue;
            }
          }
          return output;
        });
      }
      function defaultOnErrorOptionalStringTag(schema2, key) {
        return schemas.vkY((value) => {
          if (value === null || typeof value !== "object" || Array.isArray(value)) {
            return value;
          }
          const record = value;
          const tag = record[key];
          if (tag === void 0 || tag === null || typeof tag === "string") {
            return value;
          }
          const normalized = { ...record };
          delete normalized[key];
          return normalized;
        }, schema2);
      }
      function vecSkipError(itemSchema) {
        return schemas.YOg(itemSchema.catch(skippedItem)).transform((items) => items.filter((item) => item !== skippedItem));
      }
      function defaultOnNull(schema2, empty) {
        return schemas.vkY((value) => value === null ? empty() : value, schema2);
      }
      function wideInt() {
        return schemas.aig().refine(Number.isInteger, {
          error: "Invalid input: expected int, received number"
        });
      }
      function forbidKeys(schema2, keys) {
        return z.unknown().transform((value, context) => {
          if (value !== null && typeof value === "object" && !Array.isArray(value)) {
            const record = value;
            const present = keys.filter((key) => Object.hasOwn(record, key) && record[key] !== void 0);
            if (present.length > 0) {
              for (const key of present) {
                context.addIssue({
                  code: "custom",
                  path: [key],
                  message: `\`${key}\` is not allowed here`
                });
              }
              return z.NEVER;
            }
          }
          const result = schema2.safeParse(value);
          if (!result.success) {
            for (const issue of result.error.issues) {
              context.addIssue({ ...issue, input: value });
            }
            return z.NEVER;
          }
          return result.data;
        });
      }
      function untaggedFallback(schema2, key, rule) {
        return schemas.L5J().transform((value, context) => {
          if (value !== null && typeof value === "object" && !Array.isArray(value)) {
            const tag = value[key];
            const rejected = "reserved" in rule ? typeof tag === "string" && rule.reserved.includes(tag) : tag !== void 0 && !(typeof tag === "string" && rule.allowed.includes(tag));
            if (rejected) {
              context.addIssue({
                code: "custom",
                path: [key],
                message: "reserved" in rule ? `${key} ${JSON.stringify(tag)} is reserved by another variant, but the value does not match that variant's schema` : `${key} ${JSON.stringify(tag)} does not select this variant: omit it or use one of ${JSON.stringify(rule.allowed)}`
              });
              return core.tm;
            }
          }
          const result = schema2.safeParse(value);
          if (!result.success) {
            for (const issue of result.error.issues) {
              context.addIssue({ ...issue, input: value });
            }
            return core.tm;
          }
          return result.data;
        });
      }
      function requireCompanionKey(schema2, key, companion) {
        return schema2.superRefine((value, context) => {
          if (stringTag(value, key) === void 0)
            return;
          if (stringTag(value, companion) !== void 0)
            return;
          context.addIssue({
            code: "custom",
            path: [companion],
            message: `\`${companion}\` is required when \`${key}\` is present`
          });
        });
      }
      function exactlyOneByRequiredKeys(options, requiredKeys) {
        if (options.length !== requiredKeys.length) {
          throw new Error("exactlyOneByRequiredKeys: options/keys length mismatch");
        }
        const expected = requiredKeys.map((keys) => keys.map((key) => `\`${key}\``).join(" + ")).join(" or ");
        return z.unknown().transform((value, context) => {
          if (value === null || typeof value !== "object" || Array.isArray(value)) {
            context.addIssue({
              code: "invalid_type",
              expected: "object",
              input: value
            });
            return z.NEVER;
          }
          const record = value;
          const candidates = requiredKeys.flatMap((keys, index) => keys.every((key) => Object.hasOwn(record, key) && record[key] !== void 0) ? [index] : []);
          if (candidates.length !== 1) {
            context.addIssue({
              code: "custom",
              message: `Expected exactly one of ${expected}, found ${candidates.length}`
            });
            return z.NEVER;
          }
          const result = options[candidates[0]].safeParse(value);
          if (!result.success) {
            for (const issue of result.error.issues) {
              context.addIssue({ ...issue, input: value });
            }
            return z.NEVER;
          }
          return result.data;
        });
      }
      ;
      /*! ./node_modules/@agentclientprotocol/sdk/dist/v1/schema/zod.gen.js */
      const zRequestId = schemas.KCZ([wideInt(), schemas.YjP()]).nullable();
      const zSessionId = schemas.YjP();
      const zWriteTextFileRequest = schemas.Ikc({
        sessionId: zSessionId,
        path: schemas.YjP(),
        content: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zReadTextFileRequest = schemas.Ikc({
        sessionId: zSessionId,
        path: schemas.YjP(),
        line: schemas.Whr().gte(0).max(4294967295, {
          error: "Invalid value: Expected uint32 to be <= 4294967295"
        }).nullish(),
        limit: schemas.Whr().gte(0).max(4294967295, {
          error: "Invalid value: Expected uint32 to be <= 4294967295"
        }).nullish(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zToolCallId = schemas.YjP();
      const zToolKind = schemas.KCZ([
        schemas.euz("read"),
        schemas.euz("edit"),
        schemas.euz("delete"),
        schemas.euz("move"),
        schemas.euz("search"),
        schemas.euz("execute"),
        schemas.euz("think"),
        schemas.euz("fetch"),
        schemas.euz("switch_mode"),
        schemas.euz("other")
      ]);
      const zToolCallStatus = schemas.KCZ([
        schemas.euz("pending"),
        schemas.euz("in_progress"),
        schemas.euz("completed"),
        schemas.euz("failed")
      ]);
      const zRole = schemas.KCZ([schemas.euz("assistant"), schemas.euz("user")]);
      const zAnnotations = schemas.Ikc({
        audience: defaultOnError(vecSkipError(zRole).nullish(), () => void 0),
        lastModified: defaultOnError(schemas.YjP().nullish(), () => void 0),
        priority: defaultOnError(schemas.aig().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zTextContent = schemas.Ikc({
        annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
        text: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zImageContent = schemas.Ikc({
        annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
        data: schemas.YjP(),
        mimeType: schemas.YjP(),
        uri: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAudioContent = schemas.Ikc({
        annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
        data: schemas.YjP(),
        mimeType: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zResourceLink = schemas.Ikc({
        annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        mimeType: defaultOnError(schemas.YjP().nullish(), () => void 0),
        name: schemas.YjP(),
        size: defaultOnError(wideInt().nullish(), () => void 0),
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        uri: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zTextResourceContents = schemas.Ikc({
        mimeType: defaultOnError(schemas.YjP().nullish(), () => void 0),
        text: schemas.YjP(),
        uri: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zBlobResourceContents = schemas.Ikc({
        blob: schemas.YjP(),
        mimeType: defaultOnError(schemas.YjP().nullish(), () => void 0),
        uri: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zEmbeddedResourceResource = schemas.KCZ([
        zTextResourceContents,
        zBlobResourceContents
      ]);
      const zEmbeddedResource = schemas.Ikc({
        annotations: defaultOnError(zAnnotations.nullish(), () => void 0),
        resource: zEmbeddedResourceResource,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zContentBlock = schemas.KCZ([
        zTextContent.and(schemas.Ikc({
          type: schemas.euz("text")
        })),
        zImageContent.and(schemas.Ikc({
          type: schemas.euz("image")
        })),
        zAudioContent.and(schemas.Ikc({
          type: schemas.euz("audio")
        })),
        zResourceLink.and(schemas.Ikc({
          type: schemas.euz("resource_link")
        })),
        zEmbeddedResource.and(schemas.Ikc({
          type: schemas.euz("resource")
        }))
      ]);
      const zContent = schemas.Ikc({
        content: zContentBlock,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zDiff = schemas.Ikc({
        path: schemas.YjP(),
        oldText: defaultOnError(schemas.YjP().nullish(), () => void 0),
        newText: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zTerminalId = schemas.YjP();
      const zTerminal = schemas.Ikc({
        terminalId: zTerminalId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionReference = schemas.Ikc({
        sessionId: zSessionId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zToolCallContent = schemas.KCZ([
        zContent.and(schemas.Ikc({
          type: schemas.euz("content")
        })),
        zDiff.and(schemas.Ikc({
          type: schemas.euz("diff")
        })),
        zTerminal.and(schemas.Ikc({
          type: schemas.euz("terminal")
        })),
        zSessionReference.and(schemas.Ikc({
          type: schemas.euz("session")
        }))
      ]);
      const zToolCallLocation = schemas.Ikc({
        path: schemas.YjP(),
        line: defaultOnError(schemas.Whr().gte(0).max(4294967295, {
          error: "Invalid value: Expected uint32 to be <= 4294967295"
        }).nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zToolCallUpdate = schemas.Ikc({
        toolCallId: zToolCallId,
        kind: defaultOnError(zToolKind.nullish(), () => void 0),
        status: defaultOnError(zToolCallStatus.nullish(), () => void 0),
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        name: defaultOnError(schemas.YjP().nullish(), () => void 0),
        content: defaultOnError(vecSkipError(zToolCallContent).nullish(), () => void 0),
        locations: defaultOnError(vecSkipError(zToolCallLocation).nullish(), () => void 0),
        rawInput: defaultOnError(schemas.L5J().optional(), () => void 0),
        rawOutput: defaultOnError(schemas.L5J().optional(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zPermissionOptionId = schemas.YjP();
      const zPermissionOptionKind = schemas.KCZ([
        schemas.euz("allow_once"),
        schemas.euz("allow_always"),
        schemas.euz("reject_once"),
        schemas.euz("reject_always")
      ]);
      const zPermissionOption = schemas.Ikc({
        optionId: zPermissionOptionId,
        name: schemas.YjP(),
        kind: zPermissionOptionKind,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zRequestPermissionRequest = schemas.Ikc({
        sessionId: zSessionId,
        toolCall: zToolCallUpdate,
        options: schemas.YOg(zPermissionOption),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zEnvVariable = schemas.Ikc({
        name: schemas.YjP(),
        value: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCreateTerminalRequest = schemas.Ikc({
        sessionId: zSessionId,
        command: schemas.YjP(),
        args: defaultOnNull(schemas.YOg(schemas.YjP()), () => []).optional(),
        env: defaultOnNull(schemas.YOg(zEnvVariable), () => []).optional(),
        cwd: schemas.YjP().nullish(),
        outputByteLimit: wideInt().gte(0).nullish(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zTerminalOutputRequest = schemas.Ikc({
        sessionId: zSessionId,
        terminalId: zTerminalId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zReleaseTerminalRequest = schemas.Ikc({
        sessionId: zSessionId,
        terminalId: zTerminalId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zWaitForTerminalExitRequest = schemas.Ikc({
        sessionId: zSessionId,
        terminalId: zTerminalId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zKillTerminalRequest = schemas.Ikc({
        sessionId: zSessionId,
        terminalId: zTerminalId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zElicitationSessionScope = schemas.Ikc({
        sessionId: zSessionId,
        toolCallId: defaultOnError(zToolCallId.nullish(), () => void 0)
      });
      const zElicitationRequestScope = schemas.Ikc({
        requestId: zRequestId
      });
      const zElicitationSchemaType = schemas.euz("object");
      const zStringFormat = schemas.KCZ([
        schemas.euz("email"),
        schemas.euz("uri"),
        schemas.euz("date"),
        schemas.euz("date-time")
      ]);
      const zEnumOption = schemas.Ikc({
        const: schemas.YjP(),
        title: schemas.YjP(),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zStringPropertySchema = schemas.Ikc({
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        minLength: schemas.Whr().gte(0).max(4294967295, {
          error: "Invalid value: Expected uint32 to be <= 4294967295"
        }).nullish(),
        maxLength: schemas.Whr().gte(0).max(4294967295, {
          error: "Invalid value: Expected uint32 to be <= 4294967295"
        }).nullish(),
        pattern: schemas.YjP().nullish(),
        format: zStringFormat.nullish(),
        default: defaultOnError(schemas.YjP().nullish(), () => void 0),
        enum: schemas.YOg(schemas.YjP()).nullish(),
        oneOf: schemas.YOg(zEnumOption).nullish(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zNumberPropertySchema = schemas.Ikc({
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        minimum: schemas.aig().nullish(),
        maximum: schemas.aig().nullish(),
        default: defaultOnError(schemas.aig().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zIntegerPropertySchema = schemas.Ikc({
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        minimum: wideInt().nullish(),
        maximum: wideInt().nullish(),
        default: defaultOnError(wideInt().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zBooleanPropertySchema = schemas.Ikc({
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        default: defaultOnError(schemas.zMY().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zStringMultiSelectItems = schemas.Ikc({
        enum: schemas.YOg(schemas.YjP()),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zTitledMultiSelectItems = schemas.Ikc({
        anyOf: schemas.YOg(zEnumOption),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zMultiSelectItems = preserveCustomPayload(schemas.KCZ([
        zStringMultiSelectItems.and(schemas.Ikc({
          type: schemas.euz("string")
        })),
        excludeKnownTags(schemas.Ikc({
          type: schemas.YjP()
        }), "type", ["string"]),
        zTitledMultiSelectItems
      ]), "type", ["string"]);
      const zMultiSelectPropertySchema = schemas.Ikc({
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        minItems: wideInt().gte(0).nullish(),
        maxItems: wideInt().gte(0).nullish(),
        items: zMultiSelectItems,
        default: defaultOnError(vecSkipError(schemas.YjP()).nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zElicitationPropertySchema = preserveCustomPayload(schemas.KCZ([
        zStringPropertySchema.and(schemas.Ikc({
          type: schemas.euz("string")
        })),
        zNumberPropertySchema.and(schemas.Ikc({
          type: schemas.euz("number")
        })),
        zIntegerPropertySchema.and(schemas.Ikc({
          type: schemas.euz("integer")
        })),
        zBooleanPropertySchema.and(schemas.Ikc({
          type: schemas.euz("boolean")
        })),
        zMultiSelectPropertySchema.and(schemas.Ikc({
          type: schemas.euz("array")
        })),
        excludeKnownTags(schemas.Ikc({
          type: schemas.YjP()
        }), "type", ["array", "boolean", "integer", "number", "string"])
      ]), "type", ["array", "boolean", "integer", "number", "string"]);
      const zElicitationSchema = schemas.Ikc({
        type: defaultOnError(zElicitationSchemaType.optional().default("object"), () => "object"),
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        properties: schemas.g1P(schemas.YjP(), zElicitationPropertySchema).optional().default({}),
        required: schemas.YOg(schemas.YjP()).nullish(),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zElicitationFormMode = schemas.E$q(schemas.KCZ([zElicitationSessionScope, zElicitationRequestScope]), schemas.Ikc({
        requestedSchema: zElicitationSchema
      }));
      const zElicitationId = schemas.YjP();
      const zElicitationUrlMode = schemas.E$q(schemas.KCZ([zElicitationSessionScope, zElicitationRequestScope]), schemas.Ikc({
        elicitationId: zElicitationId,
        url: schemas.OZ5()
      }));
      const zCreateElicitationRequest = preserveCustomPayload(schemas.E$q(schemas.KCZ([
        zElicitationFormMode.and(schemas.Ikc({
          mode: schemas.euz("form")
        })),
        zElicitationUrlMode.and(schemas.Ikc({
          mode: schemas.euz("url")
        })),
        excludeKnownTags(schemas.E$q(schemas.KCZ([zElicitationSessionScope, zElicitationRequestScope]), schemas.Ikc({
          mode: schemas.YjP()
        })), "mode", ["form", "url"])
      ]), schemas.Ikc({
        message: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      })), "mode", ["form", "url"]);
      const zExtRequest = schemas.L5J();
      const zAgentRequest = schemas.Ikc({
        id: zRequestId,
        method: schemas.YjP(),
        params: schemas.KCZ([
          zWriteTextFileRequest,
          zReadTextFileRequest,
          zRequestPermissionRequest,
          zCreateTerminalRequest,
          zTerminalOutputRequest,
          zReleaseTerminalRequest,
          zWaitForTerminalExitRequest,
          zKillTerminalRequest,
          zCreateElicitationRequest,
          zExtRequest
        ]).nullish()
      });
      const zProtocolVersion = schemas.Whr().gte(0).lte(65535);
      const zPromptCapabilities = schemas.Ikc({
        image: defaultOnError(schemas.zMY().optional().default(false), () => false),
        audio: defaultOnError(schemas.zMY().optional().default(false), () => false),
        embeddedContext: defaultOnError(schemas.zMY().optional().default(false), () => false),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zMcpCapabilities = schemas.Ikc({
        http: defaultOnError(schemas.zMY().optional().default(false), () => false),
        sse: defaultOnError(schemas.zMY().optional().default(false), () => false),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionListCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionDeleteCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionAdditionalDirectoriesCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionSystemPromptOverrideCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionSystemPromptModeCapabilities = schemas.Ikc({
        override: defaultOnError(zSessionSystemPromptOverrideCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionSystemPromptCapabilities = schemas.Ikc({
        mode: defaultOnError(zSessionSystemPromptModeCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionResumeCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionCloseCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionCapabilities = schemas.Ikc({
        list: defaultOnError(zSessionListCapabilities.nullish(), () => void 0),
        delete: defaultOnError(zSessionDeleteCapabilities.nullish(), () => void 0),
        additionalDirectories: defaultOnError(zSessionAdditionalDirectoriesCapabilities.nullish(), () => void 0),
        systemPrompt: defaultOnError(zSessionSystemPromptCapabilities.nullish(), () => void 0),
        resume: defaultOnError(zSessionResumeCapabilities.nullish(), () => void 0),
        close: defaultOnError(zSessionCloseCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zLogoutCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAgentAuthCapabilities = schemas.Ikc({
        logout: defaultOnError(zLogoutCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAgentCapabilities = schemas.Ikc({
        loadSession: defaultOnError(schemas.zMY().optional().default(false), () => false),
        promptCapabilities: defaultOnError(zPromptCapabilities.optional().default({
          image: false,
          audio: false,
          embeddedContext: false
        }), () => ({
          image: false,
          audio: false,
          embeddedContext: false
        })),
        mcpCapabilities: defaultOnError(zMcpCapabilities.optional().default({ http: false, sse: false }), () => ({ http: false, sse: false })),
        sessionCapabilities: defaultOnError(zSessionCapabilities.optional().default({}), () => ({})),
        auth: defaultOnError(zAgentAuthCapabilities.optional().default({}), () => ({})),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAuthMethodId = schemas.YjP();
      const zAuthMethodTerminal = schemas.Ikc({
        id: zAuthMethodId,
        name: schemas.YjP(),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        args: defaultOnNull(schemas.YOg(schemas.YjP()), () => []).optional(),
        env: defaultOnNull(schemas.g1P(schemas.YjP(), schemas.YjP()), () => ({})).optional(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAuthMethodAgent = schemas.Ikc({
        id: zAuthMethodId,
        name: schemas.YjP(),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAuthMethod = schemas.KCZ([
        zAuthMethodTerminal.and(schemas.Ikc({
          type: schemas.euz("terminal")
        })),
        zAuthMethodAgent
      ]);
      const zImplementation = schemas.Ikc({
        name: schemas.YjP(),
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        version: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zInitializeResponse = schemas.Ikc({
        protocolVersion: zProtocolVersion,
        agentCapabilities: defaultOnError(zAgentCapabilities.optional().default({
          loadSession: false,
          promptCapabilities: {
            image: false,
            audio: false,
            embeddedContext: false
          },
          mcpCapabilities: { http: false, sse: false },
          sessionCapabilities: {},
          auth: {}
        }), () => ({
          loadSession: false,
          promptCapabilities: {
            image: false,
            audio: false,
            embeddedContext: false
          },
          mcpCapabilities: { http: false, sse: false },
          sessionCapabilities: {},
          auth: {}
        })),
        authMethods: defaultOnError(vecSkipError(zAuthMethod).optional().default([]), () => []),
        agentInfo: defaultOnError(zImplementation.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAuthenticateResponse = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zLogoutResponse = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionModeId = schemas.YjP();
      const zSessionMode = schemas.Ikc({
        id: zSessionModeId,
        name: schemas.YjP(),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionModeState = schemas.Ikc({
        currentModeId: zSessionModeId,
        availableModes: requiredDefaultOnError(vecSkipError(zSessionMode), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionConfigId = schemas.YjP();
      const zSessionConfigOptionCategory = schemas.KCZ([
        schemas.euz("mode"),
        schemas.euz("model"),
        schemas.euz("model_config"),
        schemas.euz("thought_level"),
        schemas.YjP()
      ]);
      const zSessionConfigValueId = schemas.YjP();
      const zSessionConfigSelectOption = schemas.Ikc({
        value: zSessionConfigValueId,
        name: schemas.YjP(),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionConfigGroupId = schemas.YjP();
      const zSessionConfigSelectGroup = schemas.Ikc({
        group: zSessionConfigGroupId,
        name: schemas.YjP(),
        options: requiredDefaultOnError(vecSkipError(zSessionConfigSelectOption), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionConfigSelectOptions = schemas.KCZ([
        schemas.YOg(zSessionConfigSelectOption),
        schemas.YOg(zSessionConfigSelectGroup)
      ]);
      const zSessionConfigSelect = schemas.Ikc({
        currentValue: zSessionConfigValueId,
        options: zSessionConfigSelectOptions
      });
      const zSessionConfigBoolean = schemas.Ikc({
        currentValue: schemas.zMY()
      });
      const zSessionConfigOption = schemas.E$q(schemas.KCZ([
        zSessionConfigSelect.and(schemas.Ikc({
          type: schemas.euz("select")
        })),
        zSessionConfigBoolean.and(schemas.Ikc({
          type: schemas.euz("boolean")
        }))
      ]), schemas.Ikc({
        id: zSessionConfigId,
        name: schemas.YjP(),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        category: defaultOnError(zSessionConfigOptionCategory.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      }));
      const zNewSessionResponse = schemas.Ikc({
        sessionId: zSessionId,
        modes: defaultOnError(zSessionModeState.nullish(), () => void 0),
        configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zLoadSessionResponse = schemas.Ikc({
        modes: defaultOnError(zSessionModeState.nullish(), () => void 0),
        configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionInfo = schemas.Ikc({
        sessionId: zSessionId,
        cwd: schemas.YjP(),
        additionalDirectories: defaultOnError(vecSkipError(schemas.YjP()).optional(), () => []),
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        updatedAt: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zListSessionsResponse = schemas.Ikc({
        sessions: requiredDefaultOnError(vecSkipError(zSessionInfo), () => []),
        nextCursor: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zDeleteSessionResponse = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zResumeSessionResponse = schemas.Ikc({
        modes: defaultOnError(zSessionModeState.nullish(), () => void 0),
        configOptions: defaultOnError(vecSkipError(zSessionConfigOption).nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCloseSessionResponse = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSetSessionModeResponse = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSetSessionConfigOptionResponse = schemas.Ikc({
        configOptions: requiredDefaultOnError(vecSkipError(zSessionConfigOption), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zStopReason = schemas.KCZ([
        schemas.euz("end_turn"),
        schemas.euz("max_tokens"),
        schemas.euz("max_turn_requests"),
        schemas.euz("refusal"),
        schemas.euz("cancelled")
      ]);
      const zPromptResponse = schemas.Ikc({
        stopReason: zStopReason,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zExtResponse = schemas.L5J();
      const zErrorCode = schemas.KCZ([
        schemas.euz(-32700),
        schemas.euz(-32600),
        schemas.euz(-32601),
        schemas.euz(-32602),
        schemas.euz(-32603),
        schemas.euz(-32800),
        schemas.euz(-32e3),
        schemas.euz(-32002),
        schemas.Whr().min(-2147483648, {
          error: "Invalid value: Expected int32 to be >= -2147483648"
        }).max(2147483647, {
          error: "Invalid value: Expected int32 to be <= 2147483647"
        })
      ]);
      const zError = schemas.Ikc({
        code: zErrorCode,
        message: schemas.YjP(),
        data: defaultOnError(schemas.L5J().optional(), () => void 0)
      });
      const zAgentResponse = schemas.KCZ([
        schemas.Ikc({
          id: zRequestId,
          result: schemas.KCZ([
            zInitializeResponse,
            zAuthenticateResponse,
            zLogoutResponse,
            zNewSessionResponse,
            zLoadSessionResponse,
            zListSessionsResponse,
            zDeleteSessionResponse,
            zResumeSessionResponse,
            zCloseSessionResponse,
            zSetSessionModeResponse,
            zSetSessionConfigOptionResponse,
            zPromptResponse,
            zExtResponse
          ])
        }),
        schemas.Ikc({
          id: zRequestId,
          error: zError
        })
      ]);
      const zMessageId = schemas.YjP();
      const zContentChunk = schemas.Ikc({
        content: zContentBlock,
        messageId: defaultOnError(zMessageId.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zToolCall = schemas.Ikc({
        toolCallId: zToolCallId,
        title: schemas.YjP(),
        name: defaultOnError(schemas.YjP().nullish(), () => void 0),
        kind: defaultOnError(zToolKind.optional(), () => void 0),
        status: defaultOnError(zToolCallStatus.optional(), () => void 0),
        content: defaultOnError(vecSkipError(zToolCallContent).optional(), () => []),
        locations: defaultOnError(vecSkipError(zToolCallLocation).optional(), () => []),
        rawInput: defaultOnError(schemas.L5J().optional(), () => void 0),
        rawOutput: defaultOnError(schemas.L5J().optional(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zPlanEntryPriority = schemas.KCZ([
        schemas.euz("high"),
        schemas.euz("medium"),
        schemas.euz("low")
      ]);
      const zPlanEntryStatus = schemas.KCZ([
        schemas.euz("pending"),
        schemas.euz("in_progress"),
        schemas.euz("completed")
      ]);
      const zPlanEntry = schemas.Ikc({
        content: schemas.YjP(),
        priority: zPlanEntryPriority,
        status: zPlanEntryStatus,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zPlan = schemas.Ikc({
        entries: requiredDefaultOnError(vecSkipError(zPlanEntry), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zPlanId = schemas.YjP();
      const zPlanItems = schemas.Ikc({
        planId: zPlanId,
        entries: requiredDefaultOnError(vecSkipError(zPlanEntry), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zPlanMarkdown = schemas.Ikc({
        planId: zPlanId,
        content: schemas.YjP(),
        path: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zPlanUpdateContent = schemas.KCZ([
        zPlanItems.and(schemas.Ikc({
          type: schemas.euz("items")
        })),
        zPlanMarkdown.and(schemas.Ikc({
          type: schemas.euz("markdown")
        }))
      ]);
      const zPlanUpdate = schemas.Ikc({
        plan: zPlanUpdateContent,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zPlanRemoved = schemas.Ikc({
        planId: zPlanId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zUnstructuredCommandInput = schemas.Ikc({
        hint: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAvailableCommandInput = zUnstructuredCommandInput;
      const zAvailableCommand = schemas.Ikc({
        name: schemas.YjP(),
        description: schemas.YjP(),
        input: defaultOnError(zAvailableCommandInput.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAvailableCommandsUpdate = schemas.Ikc({
        availableCommands: requiredDefaultOnError(vecSkipError(zAvailableCommand), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCurrentModeUpdate = schemas.Ikc({
        currentModeId: zSessionModeId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zConfigOptionUpdate = schemas.Ikc({
        configOptions: requiredDefaultOnError(vecSkipError(zSessionConfigOption), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionInfoUpdate = schemas.Ikc({
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        updatedAt: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCost = schemas.Ikc({
        amount: schemas.aig(),
        currency: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zUsageUpdate = schemas.Ikc({
        used: wideInt().gte(0),
        size: wideInt().gte(0),
        cost: defaultOnError(zCost.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zNoticeSeverity = schemas.KCZ([
        schemas.euz("info"),
        schemas.euz("warning"),
        schemas.euz("error"),
        schemas.YjP()
      ]);
      const zNotice = schemas.Ikc({
        severity: zNoticeSeverity,
        title: schemas.YjP().min(1),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCompactionId = schemas.YjP();
      const zCompactionStatus = schemas.KCZ([
        schemas.euz("in_progress"),
        schemas.euz("completed"),
        schemas.euz("failed"),
        schemas.euz("cancelled"),
        schemas.YjP()
      ]);
      const zCompactionUpdate = schemas.Ikc({
        compactionId: zCompactionId,
        status: zCompactionStatus,
        summary: defaultOnError(vecSkipError(zContentBlock).nullish(), () => void 0),
        error: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCompactionSummaryChunk = schemas.Ikc({
        compactionId: zCompactionId,
        content: zContentBlock,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionCancelCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSubagentSessionCapabilities = schemas.Ikc({
        cancel: defaultOnError(zSessionCancelCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zRunningStateUpdate = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zErrorStopReason = schemas.Ikc({
        error: defaultOnError(zError.nullish(), () => void 0)
      });
      const zIdleStateUpdate = defaultOnErrorOptionalStringTag(preserveCustomPayload(schemas.E$q(schemas.KCZ([
        schemas.Ikc({
          stopReason: schemas.euz("end_turn")
        }),
        schemas.Ikc({
          stopReason: schemas.euz("max_tokens")
        }),
        schemas.Ikc({
          stopReason: schemas.euz("max_turn_requests")
        }),
        schemas.Ikc({
          stopReason: schemas.euz("refusal")
        }),
        schemas.Ikc({
          stopReason: schemas.euz("cancelled")
        }),
        zErrorStopReason.and(schemas.Ikc({
          stopReason: schemas.euz("error")
        })),
        excludeKnownTags(schemas.Ikc({
          stopReason: schemas.YjP()
        }), "stopReason", [
          "cancelled",
          "end_turn",
          "error",
          "max_tokens",
          "max_turn_requests",
          "refusal"
        ]),
        schemas.Ikc({
          stopReason: schemas.chJ().optional()
        })
      ]), schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0),
        stopReason: defaultOnError(schemas.YjP().nullish(), () => void 0)
      })), "stopReason", [
        "cancelled",
        "end_turn",
        "error",
        "max_tokens",
        "max_turn_requests",
        "refusal"
      ]), "stopReason");
      const zRequiresActionStateUpdate = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zUnknownStateUpdate = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zStateUpdate = preserveCustomPayload(schemas.KCZ([
        zRunningStateUpdate.and(schemas.Ikc({
          state: schemas.euz("running")
        })),
        zIdleStateUpdate.and(schemas.Ikc({
          state: schemas.euz("idle")
        })),
        zRequiresActionStateUpdate.and(schemas.Ikc({
          state: schemas.euz("requires_action")
        })),
        zUnknownStateUpdate.and(schemas.Ikc({
          state: schemas.euz("unknown")
        })),
        excludeKnownTags(schemas.Ikc({
          state: schemas.YjP()
        }), "state", ["idle", "requires_action", "running", "unknown"])
      ]), "state", ["idle", "requires_action", "running", "unknown"]);
      const zSubagentUpdate = schemas.Ikc({
        sessionId: zSessionId,
        title: defaultOnError(schemas.YjP().nullish(), () => void 0),
        description: defaultOnError(schemas.YjP().nullish(), () => void 0),
        capabilities: defaultOnError(zSubagentSessionCapabilities.nullish(), () => void 0),
        state: defaultOnError(zStateUpdate.nullish(), () => void 0),
        cwd: schemas.YjP().nullish(),
        additionalDirectories: schemas.YOg(schemas.YjP()).nullish(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionMessage = schemas.Ikc({
        messageId: zMessageId,
        senderSessionId: defaultOnError(zSessionId.nullish(), () => void 0),
        recipientSessionId: defaultOnError(zSessionId.nullish(), () => void 0),
        senderMessageId: defaultOnError(zMessageId.nullish(), () => void 0),
        recipientMessageId: defaultOnError(zMessageId.nullish(), () => void 0),
        content: defaultOnError(vecSkipError(zContentBlock).nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionMessageChunk = schemas.Ikc({
        messageId: zMessageId,
        content: zContentBlock,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionUpdate = schemas.KCZ([
        zContentChunk.and(schemas.Ikc({
          sessionUpdate: schemas.euz("user_message_chunk")
        })),
        zContentChunk.and(schemas.Ikc({
          sessionUpdate: schemas.euz("agent_message_chunk")
        })),
        zContentChunk.and(schemas.Ikc({
          sessionUpdate: schemas.euz("agent_thought_chunk")
        })),
        zToolCall.and(schemas.Ikc({
          sessionUpdate: schemas.euz("tool_call")
        })),
        zToolCallUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("tool_call_update")
        })),
        zPlan.and(schemas.Ikc({
          sessionUpdate: schemas.euz("plan")
        })),
        zPlanUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("plan_update")
        })),
        zPlanRemoved.and(schemas.Ikc({
          sessionUpdate: schemas.euz("plan_removed")
        })),
        zAvailableCommandsUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("available_commands_update")
        })),
        zCurrentModeUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("current_mode_update")
        })),
        zConfigOptionUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("config_option_update")
        })),
        zSessionInfoUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("session_info_update")
        })),
        zUsageUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("usage_update")
        })),
        zNotice.and(schemas.Ikc({
          sessionUpdate: schemas.euz("notice")
        })),
        zCompactionUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("compaction_update")
        })),
        zCompactionSummaryChunk.and(schemas.Ikc({
          sessionUpdate: schemas.euz("compaction_summary_chunk")
        })),
        zSubagentUpdate.and(schemas.Ikc({
          sessionUpdate: schemas.euz("subagent_update")
        })),
        zSessionMessage.and(schemas.Ikc({
          sessionUpdate: schemas.euz("session_message")
        })),
        zSessionMessageChunk.and(schemas.Ikc({
          sessionUpdate: schemas.euz("session_message_chunk")
        }))
      ]);
      const zSessionNotification = schemas.Ikc({
        sessionId: zSessionId,
        update: zSessionUpdate,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCompleteElicitationNotification = schemas.Ikc({
        elicitationId: zElicitationId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zExtNotification = schemas.L5J();
      const zAgentNotification = schemas.Ikc({
        method: schemas.YjP(),
        params: schemas.KCZ([
          zSessionNotification,
          zCompleteElicitationNotification,
          zExtNotification
        ]).nullish()
      });
      const zFileSystemCapabilities = schemas.Ikc({
        readTextFile: defaultOnError(schemas.zMY().optional().default(false), () => false),
        writeTextFile: defaultOnError(schemas.zMY().optional().default(false), () => false),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCompactionCapabilities = schemas.g1P(schemas.YjP(), schemas.L5J());
      const zBooleanConfigOptionCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSessionConfigOptionsCapabilities = schemas.Ikc({
        boolean: defaultOnError(zBooleanConfigOptionCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zNoticeCapabilities = schemas.g1P(schemas.YjP(), schemas.L5J());
      const zClientSessionCapabilities = schemas.Ikc({
        compaction: defaultOnError(zCompactionCapabilities.nullish(), () => void 0),
        configOptions: defaultOnError(zSessionConfigOptionsCapabilities.nullish(), () => void 0),
        notices: defaultOnError(zNoticeCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSubagentCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zPlanCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAuthCapabilities = schemas.Ikc({
        terminal: defaultOnError(schemas.zMY().optional().default(false), () => false),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zElicitationFormCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zElicitationUrlCapabilities = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zElicitationCapabilities = schemas.Ikc({
        form: defaultOnError(zElicitationFormCapabilities.nullish(), () => void 0),
        url: defaultOnError(zElicitationUrlCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zClientCapabilities = schemas.Ikc({
        fs: defaultOnError(zFileSystemCapabilities.optional().default({ readTextFile: false, writeTextFile: false }), () => ({ readTextFile: false, writeTextFile: false })),
        terminal: defaultOnError(schemas.zMY().optional().default(false), () => false),
        session: defaultOnError(zClientSessionCapabilities.nullish(), () => void 0),
        subagents: defaultOnError(zSubagentCapabilities.nullish(), () => void 0),
        plan: defaultOnError(zPlanCapabilities.nullish(), () => void 0),
        auth: defaultOnError(zAuthCapabilities.optional().default({ terminal: false }), () => ({ terminal: false })),
        elicitation: defaultOnError(zElicitationCapabilities.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zInitializeRequest = schemas.Ikc({
        protocolVersion: zProtocolVersion,
        clientCapabilities: defaultOnError(zClientCapabilities.optional().default({
          fs: { readTextFile: false, writeTextFile: false },
          terminal: false,
          auth: { terminal: false }
        }), () => ({
          fs: { readTextFile: false, writeTextFile: false },
          terminal: false,
          auth: { terminal: false }
        })),
        clientInfo: defaultOnError(zImplementation.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zAuthenticateRequest = schemas.Ikc({
        methodId: zAuthMethodId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zLogoutRequest = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zHttpHeader = schemas.Ikc({
        name: schemas.YjP(),
        value: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zMcpServerHttp = schemas.Ikc({
        name: schemas.YjP(),
        url: schemas.YjP(),
        headers: defaultOnNull(schemas.YOg(zHttpHeader), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zMcpServerSse = schemas.Ikc({
        name: schemas.YjP(),
        url: schemas.YjP(),
        headers: defaultOnNull(schemas.YOg(zHttpHeader), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zMcpServerStdio = schemas.Ikc({
        name: schemas.YjP(),
        command: schemas.YjP(),
        args: defaultOnNull(schemas.YOg(schemas.YjP()), () => []),
        env: defaultOnNull(schemas.YOg(zEnvVariable), () => []),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zMcpServer = schemas.KCZ([
        zMcpServerHttp.and(schemas.Ikc({
          type: schemas.euz("http")
        })),
        zMcpServerSse.and(schemas.Ikc({
          type: schemas.euz("sse")
        })),
        untaggedFallback(zMcpServerStdio, "type", { allowed: ["stdio"] })
      ]);
      const zSystemPromptMode = schemas.KCZ([
        schemas.euz("append"),
        schemas.euz("override"),
        schemas.YjP()
      ]);
      const zSystemPrompt = schemas.Ikc({
        mode: zSystemPromptMode,
        content: schemas.YOg(zContentBlock),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zNewSessionRequest = schemas.Ikc({
        cwd: schemas.YjP(),
        additionalDirectories: defaultOnNull(schemas.YOg(schemas.YjP()), () => []).optional(),
        mcpServers: defaultOnNull(schemas.YOg(zMcpServer), () => []),
        systemPrompt: zSystemPrompt.nullish(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zLoadSessionRequest = schemas.Ikc({
        mcpServers: defaultOnNull(schemas.YOg(zMcpServer), () => []),
        cwd: schemas.YjP(),
        additionalDirectories: defaultOnNull(schemas.YOg(schemas.YjP()), () => []).optional(),
        sessionId: zSessionId,
        systemPrompt: zSystemPrompt.nullish(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zListSessionsRequest = schemas.Ikc({
        cwd: schemas.YjP().nullish(),
        cursor: schemas.YjP().nullish(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zDeleteSessionRequest = schemas.Ikc({
        sessionId: zSessionId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zResumeSessionRequest = schemas.Ikc({
        sessionId: zSessionId,
        cwd: schemas.YjP(),
        additionalDirectories: defaultOnNull(schemas.YOg(schemas.YjP()), () => []).optional(),
        mcpServers: defaultOnNull(schemas.YOg(zMcpServer), () => []).optional(),
        systemPrompt: zSystemPrompt.nullish(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCloseSessionRequest = schemas.Ikc({
        sessionId: zSessionId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSetSessionModeRequest = schemas.Ikc({
        sessionId: zSessionId,
        modeId: zSessionModeId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSetSessionConfigOptionRequest = schemas.E$q(schemas.KCZ([
        schemas.Ikc({
          type: schemas.euz("boolean"),
          value: schemas.zMY()
        }),
        untaggedFallback(schemas.Ikc({
          value: zSessionConfigValueId
        }), "type", { reserved: ["boolean"] })
      ]), schemas.Ikc({
        sessionId: zSessionId,
        configId: zSessionConfigId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      }));
      const zPromptRequest = schemas.Ikc({
        sessionId: zSessionId,
        prompt: schemas.YOg(zContentBlock),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zClientRequest = schemas.Ikc({
        id: zRequestId,
        method: schemas.YjP(),
        params: schemas.KCZ([
          zInitializeRequest,
          zAuthenticateRequest,
          zLogoutRequest,
          zNewSessionRequest,
          zLoadSessionRequest,
          zListSessionsRequest,
          zDeleteSessionRequest,
          zResumeSessionRequest,
          zCloseSessionRequest,
          zSetSessionModeRequest,
          zSetSessionConfigOptionRequest,
          zPromptRequest,
          zExtRequest
        ]).nullish()
      });
      const zWriteTextFileResponse = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zReadTextFileResponse = schemas.Ikc({
        content: schemas.YjP(),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zSelectedPermissionOutcome = schemas.Ikc({
        optionId: zPermissionOptionId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zRequestPermissionOutcome = schemas.KCZ([
        schemas.Ikc({
          outcome: schemas.euz("cancelled")
        }),
        zSelectedPermissionOutcome.and(schemas.Ikc({
          outcome: schemas.euz("selected")
        }))
      ]);
      const zRequestPermissionResponse = schemas.Ikc({
        outcome: zRequestPermissionOutcome,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zCreateTerminalResponse = schemas.Ikc({
        terminalId: zTerminalId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zTerminalExitStatus = schemas.Ikc({
        exitCode: defaultOnError(schemas.Whr().gte(0).max(4294967295, {
          error: "Invalid value: Expected uint32 to be <= 4294967295"
        }).nullish(), () => void 0),
        signal: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zTerminalOutputResponse = schemas.Ikc({
        output: schemas.YjP(),
        truncated: schemas.zMY(),
        exitStatus: defaultOnError(zTerminalExitStatus.nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zReleaseTerminalResponse = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zWaitForTerminalExitResponse = schemas.Ikc({
        exitCode: defaultOnError(schemas.Whr().gte(0).max(4294967295, {
          error: "Invalid value: Expected uint32 to be <= 4294967295"
        }).nullish(), () => void 0),
        signal: defaultOnError(schemas.YjP().nullish(), () => void 0),
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zKillTerminalResponse = schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zElicitationContentValue = schemas.KCZ([
        schemas.YjP(),
        wideInt(),
        schemas.aig(),
        schemas.zMY(),
        schemas.YOg(schemas.YjP())
      ]);
      const zElicitationAcceptAction = schemas.Ikc({
        content: schemas.g1P(schemas.YjP(), zElicitationContentValue).nullish()
      });
      const zCreateElicitationResponse = preserveCustomPayload(schemas.E$q(schemas.KCZ([
        zElicitationAcceptAction.and(schemas.Ikc({
          action: schemas.euz("accept")
        })),
        schemas.Ikc({
          action: schemas.euz("decline")
        }),
        schemas.Ikc({
          action: schemas.euz("cancel")
        }),
        excludeKnownTags(schemas.Ikc({
          action: schemas.YjP()
        }), "action", ["accept", "cancel", "decline"])
      ]), schemas.Ikc({
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      })), "action", ["accept", "cancel", "decline"]);
      const zClientResponse = schemas.KCZ([
        schemas.Ikc({
          id: zRequestId,
          result: schemas.KCZ([
            zWriteTextFileResponse,
            zReadTextFileResponse,
            zRequestPermissionResponse,
            zCreateTerminalResponse,
            zTerminalOutputResponse,
            zReleaseTerminalResponse,
            zWaitForTerminalExitResponse,
            zKillTerminalResponse,
            zCreateElicitationResponse,
            zExtResponse
          ])
        }),
        schemas.Ikc({
          id: zRequestId,
          error: zError
        })
      ]);
      const zCancelNotification = schemas.Ikc({
        sessionId: zSessionId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      const zClientNotification = schemas.Ikc({
        method: schemas.YjP(),
        params: schemas.KCZ([zCancelNotification, zExtNotification]).nullish()
      });
      const zCancelRequestNotification = schemas.Ikc({
        requestId: zRequestId,
        _meta: defaultOnError(schemas.g1P(schemas.YjP(), schemas.L5J()).nullish(), () => void 0)
      });
      var jsonrpc = __webpack_require__(3530);
      ;
      /*! ./node_modules/@agentclientprotocol/sdk/dist/core/app-handlers.js */
      function parseParams(parser, params) {
        if (!parser) {
          return params;
        }
        if (typeof parser === "function") {
          return parser(params);
        }
        return parser.parse(params);
      }
      function app_handlers_registerAppRequest(builder, spec, context, handler, serializeResponse, lifecycle) {
        const handle = async (params, responder, cx, method) => {
          try {
            const response = await handler(context(params, cx, responder.signal, responder.id, method));
            const sentResponse = serializeResponse ? serializeResponse(response) : response;
            lifecycle?.beforeResponse(params, sentResponse, cx);
            await responder.respond(sentResponse);
          } catch (error) {
            lifecycle?.onError(cx, error);
            throw error;
          }
        };
        if (spec.method === "*") {
          builder.withFallbackHandler({
            handleMessage: async (message, cx) => {
              if (message.kind !== "request")
                return jsonrpc.Vi.no(message);
              await handle(message.params, message.responder, cx, message.method);
              return jsonrpc.Vi.yes();
            }
          });
        } else {
          builder.onReceiveRequest(spec.method, (params) => parseParams(spec.params, params), (params, responder, cx) => handle(params, responder, cx, spec.method));
        }
      }
      function app_handlers_registerAppNotification(builder, spec, context, handler) {
        if (spec.method === "*") {
          builder.withFallbackHandler({
            handleMessage: async (message, cx) => {
              if (message.kind !== "notification")
                return jsonrpc.Vi.no(message);
              await handler(context(message.params, cx, cx.signal, message.method));
              return jsonrpc.Vi.yes();
            }
          });
        } else {
          builder.onReceiveNotification(spec.method, (params) => parseParams(spec.params, params), (params, cx) => handler(context(params, cx, cx.signal, spec.method)));
        }
      }
      ;
      /*! ./node_modules/@agentclientprotocol/sdk/dist/core/connection-access.js */
      const connectionContextOf = /* @__PURE__ */ Symbol("connectionContextOf");
      function connectionOf(context) {
        return context[connectionContextOf]();
      }
      ;
      /*! ./node_modules/@agentclientprotocol/sdk/dist/v1/stable/bindings.js */
      const initializedConnections = /* @__PURE__ */ new WeakSet();
      function agentInitializationGate(enabled) {
        return {
          handleMessage(message, cx) {
            if (message.kind !== "request" || !enabled() || initializedConnections.has(cx)) {
              return Handled.no(message);
            }
            if (message.method !== schema.AGENT_METHODS.initialize) {
              return message.responder.respondWithError(RequestError.invalidRequest(void 0, `ACP connection must be initialized before '${message.method}'`)).then(() => Handled.yes());
            }
            const { responder } = message;
            return Handled.no({
              ...message,
              responder: new RequestResponder(responder.id, (result) => {
                if ("result" in result) {
                  initializedConnections.add(cx);
                }
                return responder.respondWithResult(result);
              }, responder.signal)
            });
          },
          describe: () => "agent-initialization"
        };
      }
      function emptyObjectResponse(response) {
        return response ?? {};
      }
      function isStream(value) {
        return typeof value === "object" && value !== null && "readable" in value && "writable" in value;
      }
      function memoryStreamPair() {
        const leftToRight = new TransformStream();
        const rightToLeft = new TransformStream();
        return [
          {
            readable: rightToLeft.readable,
            writable: leftToRight.writable
          },
          {
            readable: leftToRight.readable,
            writable: rightToLeft.writable
          }
        ];
      }
      const startActiveSession = /* @__PURE__ */ Symbol("startActiveSession");
      class AcpContext {
        cx;
        currentRequestId;
        /** @internal */
        constructor(cx, currentRequestId) {
          this.cx = cx;
          this.currentRequestId = currentRequestId;
        }
        /**
         * JSON-RPC id of the request currently being handled.
         *
         * This is `undefined` for notification handlers and for contexts created
         * outside an inbound request, such as `connect(...)` and `connectWith(...)`.
         */
        get requestId() {
          return this.currentRequestId;
        }
        /** @internal */
        get connectionContext() {
          return this.cx;
        }
        /** @hidden SDK helpers use this to identify the connection. */
        [connectionContextOf]() {
          return this.cx;
        }
        /** @internal */
        sendRequest(method, params, mapResponse, options) {
          return this.cx.sendRequest(method, params, mapResponse, options);
        }
        /** @internal */
        sendNotification(method, params) {
          return this.cx.sendNotification(method, params);
        }
        /** @internal */
        addDynamicHandler(handler) {
          return this.cx.addDynamicHandler(handler);
        }
      }
      class AgentContext extends AcpContext {
        constructor(cx, requestId) {
          super(cx, requestId);
        }
        /** @internal */
        static create(cx, requestId) {
          return new AgentContext(cx, requestId);
        }
        /**
         * Executes a command in a new client terminal.
         *
         * Returns a handle for reading output, waiting for exit, killing the command,
         * and releasing the terminal. Check the client's terminal capability first.
         * Use `await using` or call `release()` when finished.
         */
        async createTerminal(params, options) {
          const response = await this.request(v1_schema.bm.terminal_create, params, options);
          return TerminalHandle.create(response.terminalId, params.sessionId, this.connectionContext);
        }
        request(method, params, options) {
          const spec = clientRequestSpecsByMethod[method];
          return this.sendRequest(method, params, spec?.mapResponse, options);
        }
        notify(method, params) {
          return this.sendNotification(method, params);
        }
      }
      class ClientContext extends AcpContext {
        constructor(cx, requestId) {
          super(cx, requestId);
        }
        /** @internal */
        static create(cx, requestId) {
          return new ClientContext(cx, requestId);
        }
        /** @internal */
        [startActiveSession](params, options) {
          return this.sendRequest(v1_schema.h3.session_new, params, (response) => this.attachSession(response), options);
        }
        buildSession(cwdOrRequest) {
          if (typeof cwdOrRequest === "string") {
            return SessionBuilder.create(this, {
              cwd: cwdOrRequest,
              mcpServers: []
            });
          }
          return SessionBuilder.create(this, cwdOrRequest);
        }
        /**
         * Builds active-session helpers around a `session/new` response.
         */
        attachSession(response) {
          const updates = new AsyncQueue();
          const closeSignal = this.connectionContext.signal;
          const failUpdatesOnClose = () => {
            updates.fail(closeSignal.reason ?? new Error("ACP connection closed"));
          };
          if (closeSignal.aborted) {
            failUpdatesOnClose();
          } else {
            closeSignal.addEventListener("abort", failUpdatesOnClose);
          }
          const sessionRegistration = sessionUpdateRouter(this.connectionContext).attach(response, updates);
          const closeRegistration = new jsonrpc.Aq(() => {
            closeSignal.removeEventListener("abort", failUpdatesOnClose);
          });
          return ActiveSession.create(this, response, updates, [
            sessionRegistration,
            closeRegistration
          ]);
        }
        request(method, params, options) {
          const spec = agentRequestSpecsByMethod[method];
          return (0, jsonrpc.BO)(method, this.sendRequest(method, params, spec?.mapResponse, options), () => spec?.mapResponse ? spec.mapResponse({}) : {});
        }
        notify(method, params) {
          return this.sendNotification(method, params);
        }
      }
      class AcpConnectionHandle {
        connection;
        constructor(connection) {
          this.connection = connection;
        }
        get signal() {
          return this.connection.signal;
        }
        get closed() {
          return this.connection.closed;
        }
        close(error) {
          this.connection.close(error);
        }
      }
      class AgentConnectionHandle extends AcpConnectionHandle {
        connectHandlers;
        client;
        didStartConnectHandlers = false;
        constructor(connection, connectHandlers = []) {
          super(connection);
          this.connectHandlers = connectHandlers;
          this.client = AgentContext.create(connection.getContext());
        }
        /** @internal */
        startConnectHandlers() {
          if (this.didStartConnectHandlers) {
            return;
          }
          this.didStartConnectHandlers = true;
          runConnectHandlers(this, this.connectHandlers);
        }
      }
      class ClientConnectionHandle extends AcpConnectionHandle {
        connectHandlers;
        agent;
        didStartConnectHandlers = false;
        constructor(connection, connectHandlers = []) {
          super(connection);
          this.connectHandlers = connectHandlers;
          this.agent = ClientContext.create(connection.getContext());
        }
        /** @internal */
        startConnectHandlers() {
          if (this.didStartConnectHandlers) {
            return;
          }
          this.didStartConnectHandlers = true;
          runConnectHandlers(this, this.connectHandlers);
        }
      }
      function agentConnection(connection, connectHandlers = []) {
        return new AgentConnectionHandle(connection, connectHandlers);
      }
      function clientConnection(connection, connectHandlers = []) {
        return new ClientConnectionHandle(connection, connectHandlers);
      }
      class AsyncQueue {
        values = [];
        waiters = [];
        failed = false;
        failure;
        enqueue(value) {
          if (this.failed) {
            return;
          }
          const waiter = this.waiters.shift();
          if (waiter) {
            waiter.resolve(value);
          } else {
            this.values.push({ kind: "value", value });
          }
        }
        reject(error) {
          if (this.failed) {
            return;
          }
          if (this.waiters.length > 0) {
            for (const waiter of this.waiters.splice(0)) {
              waiter.reject(error);
            }
            return;
          }
          this.values.push({ kind: "error", error });
        }
        clearErrors() {
          this.values = this.values.filter((entry) => entry.kind === "value");
        }
        fail(error) {
          if (this.failed) {
            return;
          }
          this.failed = true;
          this.failure = error;
          for (const waiter of this.waiters.splice(0)) {
            waiter.reject(error);
          }
        }
        next() {
          if (this.values.length > 0) {
            const entry = this.values.shift();
            if (entry.kind === "error") {
              return Promise.reject(entry.error);
            }
            return Promise.resolve(entry.value);
          }
          if (this.failed) {
            return Promise.reject(this.failure);
          }
          return new Promise((resolve, reject) => {
            this.waiters.push({ resolve, reject });
          });
        }
      }
      function cloneNewSessionRequest(request) {
        return {
          ...request,
          additionalDirectories: request.additionalDirectories ? [...request.additionalDirectories] : void 0,
          mcpServers: [...request.mcpServers]
        };
      }
      class SessionBuilder {
        cx;
        request;
        constructor(cx, request) {
          this.cx = cx;
          this.request = cloneNewSessionRequest(request);
        }
        /** @internal */
        static create(cx, request) {
          return new SessionBuilder(cx, request);
        }
        /**
         * Returns the `session/new` request that will be sent.
         *
         * The returned object is a defensive copy, so mutating it does not change the
         * builder.
         */
        toRequest() {
          return cloneNewSessionRequest(this.request);
        }
        /**
         * Replaces the additional workspace roots for this session.
         *
         * `additionalDirectories` expand the session's file-system scope without
         * changing `cwd`. Each path should be absolute.
         */
        withAdditionalDirectories(additionalDirectories) {
          this.request = {
            ...this.request,
            additionalDirectories: [...additionalDirectories]
          };
          return this;
        }
        /**
         * Adds one MCP server to the `session/new` request.
         */
        withMcpServer(mcpServer) {
          this.request = {
            ...this.request,
            mcpServers: [...this.request.mcpServers, mcpServer]
          };
          return this;
        }
        /**
         * Starts the session and returns an `ActiveSession` for prompting and reading
         * updates.
         *
         * Call `dispose()` on the returned session when you no longer need update
         * routing, or use `withSession(...)` to scope disposal automatically.
         */
        async start(options) {
          return this.cx[startActiveSession](this.toRequest(), options);
        }
        /**
         * Starts the session, runs `op`, and disposes the active-session update
         * routing when `op` finishes or throws.
         */
        async withSession(op) {
          const session = await this.start();
          try {
            return await op(session);
          } finally {
            session.dispose();
          }
        }
      }
      class ActiveSession {
        cx;
        sessionResponse;
        updates;
        registrations;
        constructor(cx, sessionResponse, updates, registrations) {
          this.cx = cx;
          this.sessionResponse = sessionResponse;
          this.updates = updates;
          this.registrations = registrations;
        }
        /** @internal */
        static create(cx, sessionResponse, updates, registrations) {
          return new ActiveSession(cx, sessionResponse, updates, registrations);
        }
        /**
         * Session ID returned by `session/new`.
         */
        get sessionId() {
          return this.sessionResponse.sessionId;
        }
        /**
         * Mode state returned when the session was created, if the agent provided it.
         */
        get modes() {
          return this.sessionResponse.modes;
        }
        /**
         * Metadata returned when the session was created.
         */
        get meta() {
          return this.sessionResponse._meta;
        }
        /**
         * Full response returned by `session/new`.
         */
        get newSessionResponse() {
          return this.sessionResponse;
        }
        /**
         * Sends a prompt to this session.
         *
         * Strings are converted to one text content block. A single content block is
         * wrapped in an array. The returned promise resolves with the final
         * `PromptResponse`, and the same completion is also queued as a `stop`
         * message for `nextUpdate()`.
         */
        prompt(prompt, options) {
          this.updates.clearErrors();
          const response = this.cx.request(v1_schema.h3.session_prompt, {
            sessionId: this.sessionId,
            prompt: this.promptBlocks(prompt)
          }, options);
          void response.then((value) => {
            this.updates.enqueue({
              kind: "stop",
              response: value,
              stopReason: value.stopReason
            });
          }, (error) => {
            this.updates.reject(error);
          });
          return response;
        }
        /**
         * Reads the next update or stop message for this session.
         */
        nextUpdate() {
          return this.updates.next();
        }
        /**
         * Reads text chunks until the current prompt turn stops.
         *
         * Only `agent_message_chunk` updates with text content are appended. Other
         * update types are ignored by this helper; use `nextUpdate()` when you need
         * tool calls, plans, or the final `PromptResponse`.
         */
        async readText() {
          let output = "";
          for (; ; ) {
            const message = await this.nextUpdate();
            if (message.kind === "stop") {
              return output;
            }
            const { update } = message;
            if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
              output += update.content.text;
            }
          }
        }
        /**
         * Stops routing updates to this active-session helper.
         *
         * This does not close the ACP session on the agent. Use `ClientContext`
         * session lifecycle methods when the protocol session itself should be closed
         * or deleted.
         */
        dispose() {
          for (const registration of this.registrations.splice(0)) {
            registration.dispose();
          }
          this.updates.fail(new Error("Active session disposed"));
        }
        /**
         * Supports explicit resource management with `using`.
         */
        [Symbol.dispose]() {
          this.dispose();
        }
        promptBlocks(prompt) {
          if (typeof prompt === "string") {
            return [{ type: "text", text: prompt }];
          }
          if (Array.isArray(prompt)) {
            return prompt;
          }
          return [prompt];
        }
      }
      function requestSpec(method, params, mapResponse) {
        return {
          method,
          // Match Rust's empty-payload handling without bypassing required fields.
          params: (value) => parseParams(params, value ?? {}),
          mapResponse
        };
      }
      function notificationSpec(method, params) {
        return { method, params };
      }
      function specsByMethod(specs) {
        const byMethod = {};
        for (const spec of Object.values(specs)) {
          byMethod[spec.method] = spec;
        }
        return byMethod;
      }
      const agentRequestSpecs = {
        initialize: requestSpec(v1_schema.h3.initialize, zInitializeRequest),
        newSession: requestSpec(v1_schema.h3.session_new, zNewSessionRequest),
        loadSession: requestSpec(v1_schema.h3.session_load, zLoadSessionRequest, emptyObjectResponse),
        listSessions: requestSpec(v1_schema.h3.session_list, zListSessionsRequest),
        deleteSession: requestSpec(v1_schema.h3.session_delete, zDeleteSessionRequest, emptyObjectResponse),
        resumeSession: requestSpec(v1_schema.h3.session_resume, zResumeSessionRequest),
        closeSession: requestSpec(v1_schema.h3.session_close, zCloseSessionRequest, emptyObjectResponse),
        setSessionMode: requestSpec(v1_schema.h3.session_set_mode, zSetSessionModeRequest, emptyObjectResponse),
        setSessionConfigOption: requestSpec(v1_schema.h3.session_set_config_option, zSetSessionConfigOptionRequest),
        authenticate: requestSpec(v1_schema.h3.authenticate, zAuthenticateRequest, emptyObjectResponse),
        logout: requestSpec(v1_schema.h3.logout, zLogoutRequest, emptyObjectResponse),
        prompt: requestSpec(v1_schema.h3.session_prompt, zPromptRequest)
      };
      const agentNotificationSpecs = {
        cancel: notificationSpec(v1_schema.h3.session_cancel, zCancelNotification)
      };
      const clientRequestSpecs = {
        requestPermission: requestSpec(v1_schema.bm.session_request_permission, zRequestPermissionRequest),
        writeTextFile: requestSpec(v1_schema.bm.fs_write_text_file, zWriteTextFileRequest, emptyObjectResponse),
        readTextFile: requestSpec(v1_schema.bm.fs_read_text_file, zReadTextFileRequest),
        createTerminal: requestSpec(v1_schema.bm.terminal_create, zCreateTerminalRequest),
        terminalOutput: requestSpec(v1_schema.bm.terminal_output, zTerminalOutputRequest),
        releaseTerminal: requestSpec(v1_schema.bm.terminal_release, zReleaseTerminalRequest, emptyObjectResponse),
        waitForTerminalExit: requestSpec(v1_schema.bm.terminal_wait_for_exit, zWaitForTerminalExitRequest),
        killTerminal: requestSpec(v1_schema.bm.terminal_kill, zKillTerminalRequest, emptyObjectResponse),
        createElicitation: requestSpec(v1_schema.bm.elicitation_create, zCreateElicitationRequest)
      };
      const clientNotificationSpecs = {
        sessionUpdate: notificationSpec(v1_schema.bm.session_update, zSessionNotification),
        completeElicitation: notificationSpec(v1_schema.bm.elicitation_complete, zCompleteElicitationNotification)
      };
      const agentRequestSpecsByMethod = specsByMethod(agentRequestSpecs);
      const agentNotificationSpecsByMethod = specsByMethod(agentNotificationSpecs);
      const clientRequestSpecsByMethod = specsByMethod(clientRequestSpecs);
      const clientNotificationSpecsByMethod = specsByMethod(clientNotificationSpecs);
      function agentRequestContext(params, client2, signal, requestId, method) {
        return {
          method,
          params,
          requestId,
          signal,
          client: client2
        };
      }
      function agentNotificationContext(params, client2, signal, method) {
        return {
          method,
          params,
          signal,
          client: client2
        };
      }
      function clientRequestContext(params, agent2, signal, requestId, method) {
        return {
          method,
          params,
          requestId,
          signal,
          agent: agent2
        };
      }
      function clientNotificationContext(params, agent2, signal, method) {
        return {
          method,
          params,
          signal,
          agent: agent2
        };
      }
      class SessionUpdateRouter {
        activeSessions = /* @__PURE__ */ new Map();
        handleMessage(message) {
          if (message.kind !== "notification" || message.method !== v1_schema.bm.session_update) {
            return jsonrpc.Vi.no(message);
          }
          const notification = zSessionNotification.parse(message.params);
          const update = {
            kind: "session_update",
            notification,
            update: notification.update
          };
          const activeSessions = this.activeSessions.get(notification.sessionId);
          if (activeSessions && activeSessions.size > 0) {
            for (const session of activeSessions) {
              session.enqueue(update);
            }
          }
          return jsonrpc.Vi.no(message);
        }
        attach(response, updates) {
          const sessions = this.activeSessions.get(response.sessionId) ?? /* @__PURE__ */ new Set();
          sessions.add(updates);
          this.activeSessions.set(response.sessionId, sessions);
          return new jsonrpc.Aq(() => {
            sessions.delete(updates);
            if (sessions.size === 0) {
              this.activeSessions.delete(response.sessionId);
            }
          });
        }
      }
      const sessionUpdateRouters = /* @__PURE__ */ new WeakMap();
      function sessionUpdateRouter(cx) {
        let router = sessionUpdateRouters.get(cx);
        if (!router) {
          router = new SessionUpdateRouter();
          sessionUpdateRouters.set(cx, router);
        }
        return router;
      }
      function runConnectHandlers(connection, handlers) {
        for (const handler of handlers) {
          let result;
          try {
            result = handler(connection);
          } catch (error) {
            connection.close(error);
            throw error;
          }
          void Promise.resolve(result).catch((error) => {
            connection.close(error);
          });
        }
      }
      const appBuilder = /* @__PURE__ */ Symbol("appBuilder");
      const runAgentConnectHandlers = /* @__PURE__ */ Symbol("runAgentConnectHandlers");
      const runClientConnectHandlers = /* @__PURE__ */ Symbol("runClientConnectHandlers");
      function agent(options) {
        return new AgentApp(options);
      }
      class AgentApp {
        builder = Connection.builder();
        connectHandlers = [];
        fallbackKinds = /* @__PURE__ */ new Set();
        hasInitializeHandler = false;
        constructor(options = {}) {
          this.builder.withHandler(agentInitializationGate(() => this.hasInitializeHandler));
          if (options.name) {
            this.builder.name(options.name);
          }
        }
        /** @internal */
        [appBuilder]() {
          return this.builder;
        }
        /** @internal */
        [runAgentConnectHandlers](connection) {
          runConnectHandlers(connection, this.connectHandlers);
        }
        connect(target, options = {}) {
          return this.connectConnection(target, options).connection;
        }
        /**
         * Connects this agent app to a stream or client app for the lifetime of `op`.
         *
         * The callback receives an `AgentContext` for calling client-side methods.
         * When `op` resolves or rejects, the connection is closed.
         */
        connectWith(target, op) {
          const { rawConnection, connection } = this.connectConnection(target);
          return rawConnection.runUntil(() => op(connection.client));
        }
        /**
         * Registers a handler that runs when this agent app opens a connection.
         *
         * Use this for connection-scoped work that needs to call client-side ACP
         * methods outside an inbound request handler, or to set up per-connection
         * state that the request handlers use.
         *
         * Handlers are called synchronously in registration order and are not
         * awaited. A handler that throws or rejects closes the connection. When they
         * are called depends on who opens the connection:
         *
         * - `connect(...)` and `connectWith(...)` call them before the connection
         *   handles its first inbound message, and so does the experimental
         *   `AgentProtocolRouter`'s `connect(...)` when it routes to this app. Only
         *   the work a handler does before its first `await` is guaranteed to come
         *   first.
         * - The experimental `AcpServer` calls them after the client has completed
         *   `initialize`, so messages they send cannot replace the initialize
         *   response. Request handlers, including `initialize`, can run before them.
         */
        onConnect(handler) {
          this.connectHandlers.push(handler);
          return this;
        }
        onRequest(method, handlerOrParams, handler) {
          if (method === "*") {
            if (handler)
              throw new Error("Wildcard handlers receive raw params; omit the parser.");
            if (this.fallbackKinds.has("request"))
              throw new Error("A request fallback is already registered.");
            this.fallbackKinds.add("request");
            return this.request({ method }, handlerOrParams);
          }
          if (handler) {
            return this.request({ method, params: handlerOrParams }, handler);
          }
          const spec = agentRequestSpecsByMethod[method];
          if (!spec) {
            throw new Error(`Unknown ACP request method '${method}'. Pass a params parser for custom methods.`);
          }
          if (method === schema.AGENT_METHODS.initialize) {
            this.hasInitializeHandler = true;
          }
          return this.request(spec, handlerOrParams);
        }
        onNotification(method, handlerOrParams, handler) {
          if (method === "*") {
            if (handler)
              throw new Error("Wildcard handlers receive raw params; omit the parser.");
            if (this.fallbackKinds.has("notification"))
              throw new Error("A notification fallback is already registered.");
            this.fallbackKinds.add("notification");
            return this.notification({ method }, handlerOrParams);
          }
          if (handler) {
            return this.notification({ method, params: handlerOrParams }, handler);
          }
          const spec = agentNotificationSpecsByMethod[method];
          if (!spec) {
            throw new Error(`Unknown ACP notification method '${method}'. Pass a params parser for custom methods.`);
          }
          return this.notification(spec, handlerOrParams);
        }
        request(spec, handler) {
          registerAppRequest(this.builder, spec, (params, cx, signal, requestId, method) => agentRequestContext(params, AgentContext.create(cx, requestId), signal, requestId, method), handler, spec.mapResponse);
          return this;
        }
        notification(spec, handler) {
          registerAppNotification(this.builder, spec, (params, cx, signal, method) => agentNotificationContext(params, AgentContext.create(cx), signal, method), handler);
          return this;
        }
        connectConnection(target, options = {}) {
          if (isStream(target)) {
            const state2 = this.openStreamConnection(target);
            if (!options.deferConnectHandlers) {
              this[runAgentConnectHandlers](state2.connection);
            }
            return state2;
          }
          const [thisStream, peerStream] = memoryStreamPair();
          const peerRawConnection = target[appBuilder]().connect(peerStream);
          const peerConnection = clientConnection(peerRawConnection);
          const state = this.openStreamConnection(thisStream);
          void state.rawConnection.closed.then(() => peerRawConnection.closeFromPeer());
          void peerRawConnection.closed.then(() => state.rawConnection.closeFromPeer());
          try {
            target[runClientConnectHandlers](peerConnection);
            this[runAgentConnectHandlers](state.connection);
          } catch (error) {
            peerConnection.close(error);
            state.connection.close(error);
            throw error;
          }
          return state;
        }
        openStreamConnection(stream) {
          const rawConnection = this.builder.connect(stream);
          return {
            rawConnection,
            connection: agentConnection(rawConnection, this.connectHandlers)
          };
        }
      }
      function client(options) {
        return new ClientApp(options);
      }
      class ClientApp {
        builder = jsonrpc.Ng.builder();
        connectHandlers = [];
        fallbackKinds = /* @__PURE__ */ new Set();
        constructor(options = {}) {
          if (options.name) {
            this.builder.name(options.name);
          }
          this.builder.withHandler({
            handleMessage: (message, cx) => sessionUpdateRouter(cx).handleMessage(message),
            describe: () => "client-session-update-router"
          });
        }
        /** @internal */
        [appBuilder]() {
          return this.builder;
        }
        /** @internal */
        [runClientConnectHandlers](connection) {
          runConnectHandlers(connection, this.connectHandlers);
        }
        connect(target) {
          return this.connectConnection(target).connection;
        }
        /**
         * Connects this client app to a stream or agent app for the lifetime of `op`.
         *
         * The callback receives a `ClientContext` for calling agent-side methods.
         * When `op` resolves or rejects, the connection is closed.
         */
        connectWith(target, op) {
          const { rawConnection, connection } = this.connectConnection(target);
          return rawConnection.runUntil(() => op(connection.agent));
        }
        /**
         * Registers a handler that runs when this client app opens a connection.
         *
         * Use this for connection-scoped work that needs to call agent-side ACP
         * methods outside an inbound request handler.
         */
        onConnect(handler) {
          this.connectHandlers.push(handler);
          return this;
        }
        onRequest(method, handlerOrParams, handler) {
          if (method === "*") {
            if (handler)
              throw new Error("Wildcard handlers receive raw params; omit the parser.");
            if (this.fallbackKinds.has("request"))
              throw new Error("A request fallback is already registered.");
            this.fallbackKinds.add("request");
            return this.request({ method }, handlerOrParams);
          }
          if (handler) {
            return this.request({ method, params: handlerOrParams }, handler);
          }
          const spec = clientRequestSpecsByMethod[method];
          if (!spec) {
            throw new Error(`Unknown ACP request method '${method}'. Pass a params parser for custom methods.`);
          }
          return this.request(spec, handlerOrParams);
        }
        onNotification(method, handlerOrParams, handler) {
          if (method === "*") {
            if (handler)
              throw new Error("Wildcard handlers receive raw params; omit the parser.");
            if (this.fallbackKinds.has("notification"))
              throw new Error("A notification fallback is already registered.");
            this.fallbackKinds.add("notification");
            return this.notification({ method }, handlerOrParams);
          }
          if (handler) {
            return this.notification({ method, params: handlerOrParams }, handler);
          }
          const spec = clientNotificationSpecsByMethod[method];
          if (!spec) {
            throw new Error(`Unknown ACP notification method '${method}'. Pass a params parser for custom methods.`);
          }
          return this.notification(spec, handlerOrParams);
        }
        request(spec, handler) {
          app_handlers_registerAppRequest(this.builder, spec, (params, cx, signal, requestId, method) => clientRequestContext(params, ClientContext.create(cx, requestId), signal, requestId, method), handler, spec.mapResponse);
          return this;
        }
        notification(spec, handler) {
          app_handlers_registerAppNotification(this.builder, spec, (params, cx, signal, method) => clientNotificationContext(params, ClientContext.create(cx), signal, method), handler);
          return this;
        }
        connectConnection(target) {
          if (isStream(target)) {
            const state2 = this.openStreamConnection(target);
            this[runClientConnectHandlers](state2.connection);
            return state2;
          }
          const [thisStream, peerStream] = memoryStreamPair();
          const peerRawConnection = target[appBuilder]().connect(peerStream);
          const peerConnection = agentConnection(peerRawConnection);
          const state = this.openStreamConnection(thisStream);
          void state.rawConnection.closed.then(() => peerRawConnection.closeFromPeer());
          void peerRawConnection.closed.then(() => state.rawConnection.closeFromPeer());
          try {
            target[runAgentConnectHandlers](peerConnection);
            this[runClientConnectHandlers](state.connection);
          } catch (error) {
            peerConnection.close(error);
            state.connection.close(error);
            throw error;
          }
          return state;
        }
        openStreamConnection(stream) {
          const rawConnection = this.builder.connect(stream);
          return {
            rawConnection,
            connection: clientConnection(rawConnection, this.connectHandlers)
          };
        }
      }
      class TerminalHandle {
        /**
         * Terminal identifier returned by `terminal/create`.
         */
        id;
        sessionId;
        connection;
        constructor(id2, sessionId, conn) {
          this.id = id2;
          this.sessionId = sessionId;
          this.connection = conn;
        }
        /** @internal */
        static create(id2, sessionId, conn) {
          return new TerminalHandle(id2, sessionId, conn);
        }
        /**
         * Gets the current terminal output without waiting for the command to exit.
         */
        currentOutput() {
          return this.connection.sendRequest(v1_schema.bm.terminal_output, {
            sessionId: this.sessionId,
            terminalId: this.id
          });
        }
        /**
         * Waits for the terminal command to complete and returns its exit status.
         */
        waitForExit() {
          return this.connection.sendRequest(v1_schema.bm.terminal_wait_for_exit, {
            sessionId: this.sessionId,
            terminalId: this.id
          });
        }
        /**
         * Kills the terminal command without releasing the terminal.
         *
         * The terminal remains valid after killing, allowing you to:
         * - Get the final output with `currentOutput()`
         * - Check the exit status
         * - Release the terminal when done
         *
         * Useful for implementing timeouts or cancellation.
         */
        kill() {
          return this.connection.sendRequest(v1_schema.bm.terminal_kill, {
            sessionId: this.sessionId,
            terminalId: this.id
          }, emptyObjectResponse);
        }
        /**
         * Releases the terminal and frees all associated resources.
         *
         * If the command is still running, it will be killed.
         * After release, the terminal ID becomes invalid and cannot be used
         * with other terminal methods.
         *
         * Tool calls that already reference this terminal will continue to
         * display its output.
         *
         * **Important:** Always call this method when done with the terminal.
         */
        release() {
          return this.connection.sendRequest(v1_schema.bm.terminal_release, {
            sessionId: this.sessionId,
            terminalId: this.id
          }, emptyObjectResponse);
        }
        /**
         * Releases the terminal when used with `await using`.
         */
        async [Symbol.asyncDispose]() {
          await this.release();
        }
      }
    })
  )
};
