// Stands in for undici in each bundle. GitHub's toolkit imports it for `fetch` and `ProxyAgent`. It is most of the
// toolkit's size and start-up, and Node's own fetch does the same job, so it is loaded only to go through a proxy.

const load = () => import('../../packages/action-kit/dist/index.js');

class ProxyAgent {
  constructor(options) {
    this.options = options;
  }
}

async function fetch(url, { dispatcher: proxy, ...init } = {}) {
  if (!proxy) return globalThis.fetch(url, init);
  const undici = await load();
  proxy.agent ??= new undici.ProxyAgent(proxy.options);
  return undici.fetch(url, { ...init, dispatcher: proxy.agent });
}

module.exports = { fetch, ProxyAgent };
