// Loaded only where it is needed, because undici is large.
import type { SecureContext } from "node:tls";
import { Agent, type Dispatcher, Pool, ProxyAgent, setGlobalDispatcher } from "undici";
import { messageOf } from "../../core/errors.js";

type ProxyChoice = (server: URL) => string | undefined;

export function routeFetch(proxyFor: ProxyChoice): void {
  setGlobalDispatcher(dispatcherFor(proxyFor));
}

/** Sends each request through its server's proxy, or through none. */
export function dispatcherFor(proxyFor: ProxyChoice, tls: { secureContext?: SecureContext } = {}): Dispatcher {
  const factory = (origin: string | URL, options: object): Dispatcher => {
    const uri = proxyFor(new URL(origin));
    // Many proxies tunnel only to port 443, so plain HTTP is sent as it is.
    return uri
      ? new ProxyAgent({ uri, proxyTunnel: false, clientFactory: tunnelsTo, requestTls: tls })
      : new Pool(origin, { ...options, connect: tls });
  };
  return new Agent({ factory });
}

/** Told by its own error code that a proxy hung up, undici would connect again at once and for ever. */
function tunnelsTo(proxy: URL, options: object): Dispatcher {
  const pool = new Pool(proxy, options);
  const open = pool.connect.bind(pool);
  const connect = (request: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> =>
    open(request).catch((error: unknown) => {
      throw new Error(`the proxy did not answer (${messageOf(error)})`);
    });
  return Object.assign(pool, { connect });
}
