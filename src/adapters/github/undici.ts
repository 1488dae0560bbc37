// In the bundle, `import()` of a CommonJS package gives no names. This file, which is loaded only for a proxy, has them.
export { Agent, Pool, ProxyAgent, setGlobalDispatcher } from "undici";
