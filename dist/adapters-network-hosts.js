import {
  require_picomatch
} from "./package-picomatch.js";
import {
  attempt,
  entryAt,
  isWithin,
  realPath
} from "./adapters-process-paths.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/adapters/network/hosts.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { BlockList, isIP } from "node:net";
var REGISTRIES = [
  ...["registry.npmjs.org", "registry.npmjs.com", "registry.yarnpkg.com", "repo.yarnpkg.com", "jsr.io", "npm.jsr.io"],
  ...["nodejs.org", "pypi.org", "pypi.python.org", "files.pythonhosted.org", "conda.anaconda.org", "repo.anaconda.com"],
  ...["crates.io", "index.crates.io", "static.crates.io", "static.rust-lang.org", "proxy.golang.org", "sum.golang.org"],
  ...["repo.maven.apache.org", "repo1.maven.org", "plugins.gradle.org", "plugins-artifacts.gradle.org"],
  ...["services.gradle.org", "maven.google.com", "dl.google.com", "rubygems.org", "index.rubygems.org"],
  ...["api.nuget.org", "packagist.org", "repo.packagist.org", "repo.hex.pm", "builds.hex.pm", "pub.dev"],
  ...["hackage.haskell.org", "cran.r-project.org", "cloud.r-project.org"]
];
var METADATA = new BlockList();
METADATA.addSubnet("169.254.0.0", 16);
METADATA.addSubnet("fe80::", 10, "ipv6");
METADATA.addSubnet("fd00:ec2::", 32, "ipv6");
for (const address of ["168.63.129.16", "100.100.100.200"]) METADATA.addAddress(address);
var MACHINE = new BlockList();
for (const network of ["127.0.0.0", "0.0.0.0"]) MACHINE.addSubnet(network, 8);
MACHINE.addSubnet("::", 127, "ipv6");
function placeOf(ip) {
  const family = isIP(ip) === 6 ? "ipv6" : "ipv4";
  return METADATA.check(ip, family) ? "metadata" : MACHINE.check(ip, family) ? "machine" : "elsewhere";
}
function splitHost(entry) {
  const [, host = entry, port] = (isIP(entry) ? null : /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry)) ?? [];
  return { host: host.toLowerCase().replace(/\.$/, ""), port: port ? Number(port) : void 0 };
}
function addressOf({ host, protocol }) {
  const split = splitHost(host);
  return { host: split.host, port: split.port ?? (protocol === "https:" ? 443 : 80) };
}
function entryFor({ host, port }) {
  return (port === 80 || port === 443) && !isLoopback(host) ? inUrl(host) : `${inUrl(host)}:${port}`;
}
function inUrl(host) {
  return isIP(host) === 6 ? `[${host}]` : host;
}
function isLoopback(host) {
  return host === "localhost" || host === "::1" || isIP(host) === 4 && host.startsWith("127.");
}
function allowedBy(entries, { host, port }) {
  const hosts = entries.map(splitHost).flatMap((entry) => (entry.port ?? port) === port ? [entry.host] : []);
  if (hosts.some((one) => oneName(one) === oneName(host))) return "name";
  return hosts.some((one) => one.includes("*") && import_picomatch.default.isMatch(host, one)) ? "wildcard" : void 0;
}
function oneName(host) {
  return host === "127.0.0.1" || host === "::1" ? "localhost" : host;
}

// src/adapters/process/sandbox/sockets.ts
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
function listeningSockets() {
  const paths = rowsOf("unix").flatMap((row) => /^(?:\S+ +){7}(\/.*)$/.exec(row)?.[1] ?? []);
  return [...new Set(paths)].flatMap((file) => realPath(file) ?? []);
}
function listeningPorts() {
  const rows = [...rowsOf("tcp"), ...rowsOf("tcp6")];
  const ports = rows.flatMap((row) => /^ *\d+: \w+:(\w+) \w+:\w+ 0A /.exec(row)?.[1] ?? []);
  return [...new Set(ports)].map((port) => parseInt(port, 16));
}
function hideSockets(view, env, others) {
  const folders = [...new Set(["/tmp", "/var/tmp", env.TMPDIR].flatMap((folder) => realPath(folder ?? "") ?? []))];
  const atTop = folders.flatMap(
    (folder) => (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []).filter((entry) => entry.isSocket() || entry.isFIFO()).map(({ name }) => path.join(folder, name))
  );
  const below = listeningSockets().filter((file) => folders.some((folder) => isWithin(file, folder)));
  const isGranted = (file) => view.accessTo(file) === "write" && !folders.includes(view.ruleFor(file) ?? "");
  const hidden = [.../* @__PURE__ */ new Set([...atTop, ...below, ...others])].filter(
    (file) => isOpen(file) && view.accessTo(file) !== "none" && view.accessTo(file) !== "copy" && !isGranted(file)
  );
  for (const file of hidden) view.hide(file);
  return hidden;
}
function isOpen(file) {
  const entry = entryAt(file);
  return Boolean(entry?.isSocket() || entry?.isFIFO());
}
function rowsOf(table) {
  return (attempt(() => readFileSync(`/proc/net/${table}`, "utf8")) ?? "").split("\n");
}

export {
  REGISTRIES,
  placeOf,
  splitHost,
  addressOf,
  entryFor,
  inUrl,
  isLoopback,
  allowedBy,
  listeningSockets,
  listeningPorts,
  hideSockets,
  isOpen
};
