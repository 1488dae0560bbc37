import {
  blameProxy,
  proxyFor,
  useProxies
} from "./adapters-network-proxy.js";
import "./core-errors.js";
import "./esbuild-helpers.js";
export {
  blameProxy,
  proxyFor,
  useProxies
};
