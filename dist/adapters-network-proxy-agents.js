import {
  require_undici
} from "./package-undici.js";
import {
  messageOf
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/adapters/network/proxy-agents.ts
var import_undici = __toESM(require_undici(), 1);
function routeFetch(proxyFor) {
  (0, import_undici.setGlobalDispatcher)(dispatcherFor(proxyFor));
}
function dispatcherFor(proxyFor, tls = {}) {
  const factory = (origin, options) => {
    const uri = proxyFor(new URL(origin));
    return uri ? new import_undici.ProxyAgent({ uri, proxyTunnel: false, clientFactory: tunnelsTo, requestTls: tls }) : new import_undici.Pool(origin, { ...options, connect: tls });
  };
  return new import_undici.Agent({ factory });
}
function tunnelsTo(proxy, options) {
  const pool = new import_undici.Pool(proxy, options);
  const open = pool.connect.bind(pool);
  const connect = (request) => open(request).catch((error) => {
    throw new Error(`the proxy did not answer (${messageOf(error)})`);
  });
  return Object.assign(pool, { connect });
}

export {
  routeFetch,
  dispatcherFor
};
