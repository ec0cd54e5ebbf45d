export const id = 171;
export const ids = [171];
export const modules = {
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
