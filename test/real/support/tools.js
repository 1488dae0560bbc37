import { networkInterfaces } from "node:os";
import { join } from "node:path";

const onlyLoopback = Object.values(networkInterfaces()).every((addresses) => addresses.every((one) => one.internal));
if (!process.env.RALPH_TEST_TOOLS || !onlyLoopback) {
  throw new Error("Run these tests with `npm run test:real`, which installs their programs and cuts off the network.");
}

/** The installed tools and this repository, at paths that an ordinary user can read too. */
export const TOOLS = process.env.RALPH_TEST_TOOLS;
export const REPOSITORY = process.env.RALPH_TEST_REPOSITORY;

/** The path of `act`, `actionlint`, `zizmor`, `node` (24) or an agent CLI. */
export function tool(name) {
  return join(TOOLS, "bin", name);
}

/** A PATH with the system's programs, Node 24 and these agent CLIs, and no other agent CLI. */
export function pathWith(...agents) {
  return [...agents, "system"].map((name) => join(TOOLS, "path", name)).join(":");
}

/** Who the tests can be. `ids` are options for spawning a process. Only root can become somebody else. */
export const USERS =
  process.getuid() === 0
    ? [
        { title: "root", ids: {} },
        { title: "an ordinary user", ids: { uid: 65534, gid: 65534 } },
      ]
    : [{ title: "an ordinary user", ids: {} }];
