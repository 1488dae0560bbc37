import { expect, test } from "@jest/globals";
import { proxyFor } from "../../../src/adapters/network/proxy.js";
import { createRedactor } from "../../../src/content/text/redact.js";
import { secretsIn } from "../../../src/content/text/secrets.js";

const PROXY = "http://proxy.test:3128";
const API = "https://api.git.test";

test.each([
  [API, { HTTPS_PROXY: PROXY }, PROXY],
  [API, { https_proxy: PROXY, HTTPS_PROXY: "http://other.test" }, PROXY],
  [API, { HTTPS_PROXY: "proxy.test:3128" }, PROXY],
  [API, { HTTP_PROXY: PROXY }, undefined],
  ["http://git.test", { HTTP_PROXY: PROXY }, PROXY],
  ["http://git.test", { HTTPS_PROXY: PROXY }, undefined],
])("%s with %j goes by %s", (url, env, expected) => {
  expect(proxyFor(new URL(url), env)).toBe(expected);
});

test.each([
  [API, "*", true],
  [API, "a.test, GIT.test", true],
  [API, ".git.test", true],
  [API, "it.test,", false],
  ["https://10.1.2.3", "10.0.0.0/8", true],
  ["https://10.1.2.3", "2.3,10.1.2.4,10.0.0.0/99", false],
  ["https://[::1]:8443", "::1", true],
])("%s with NO_PROXY=%s is direct: %s", (url, NO_PROXY, isDirect) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: PROXY, NO_PROXY })).toBe(isDirect ? undefined : PROXY);
});

test.each([
  ["http://runner:sesame@proxy.test", "http://runner:sesame@proxy.test", "sesame"],
  ["runner:opensesame@proxy.test:3128", "It is opensesame.", "opensesame"],
  ["http://runner:p%40ss@proxy.test", `Basic ${btoa("runner:p@ss")}`, btoa("runner:p@ss")],
])("the login in %s is masked", (https_proxy, text, secret) => {
  expect(createRedactor(secretsIn({ https_proxy })).mask(text)).not.toContain(secret);
});
