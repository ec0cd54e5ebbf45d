export const id = 623;
export const ids = [623];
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
  )
};
