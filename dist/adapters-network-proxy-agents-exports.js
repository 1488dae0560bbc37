import {
  dispatcherFor,
  routeFetch
} from "./adapters-network-proxy-agents.js";
import "./package-undici.js";
import "./core-errors.js";
import "./esbuild-helpers.js";
export {
  dispatcherFor,
  routeFetch
};
