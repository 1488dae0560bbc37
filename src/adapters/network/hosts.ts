import { BlockList, isIP } from "node:net";
import picomatch from "picomatch";

export interface Address {
  /** In lower case, and an IPv6 address without brackets. */
  host: string;
  port: number;
}

/** Where the usual package managers download from. GitHub is not among them: anyone can be sent data there. */
export const REGISTRIES = [
  ...["registry.npmjs.org", "registry.npmjs.com", "registry.yarnpkg.com", "repo.yarnpkg.com", "jsr.io", "npm.jsr.io"],
  ...["nodejs.org", "pypi.org", "pypi.python.org", "files.pythonhosted.org", "conda.anaconda.org", "repo.anaconda.com"],
  ...["crates.io", "index.crates.io", "static.crates.io", "static.rust-lang.org", "proxy.golang.org", "sum.golang.org"],
  ...["repo.maven.apache.org", "repo1.maven.org", "plugins.gradle.org", "plugins-artifacts.gradle.org"],
  ...["services.gradle.org", "maven.google.com", "dl.google.com", "rubygems.org", "index.rubygems.org"],
  ...["api.nuget.org", "packagist.org", "repo.packagist.org", "repo.hex.pm", "builds.hex.pm", "pub.dev"],
  ...["hackage.haskell.org", "cran.r-project.org", "cloud.r-project.org"],
];

/** Where clouds hand out the machine's credentials. */
const METADATA = new BlockList();
METADATA.addSubnet("169.254.0.0", 16);
METADATA.addSubnet("fe80::", 10, "ipv6");
METADATA.addSubnet("fd00:ec2::", 32, "ipv6");
for (const address of ["168.63.129.16", "100.100.100.200"]) METADATA.addAddress(address);

const MACHINE = new BlockList();
for (const network of ["127.0.0.0", "0.0.0.0"]) MACHINE.addSubnet(network, 8);
MACHINE.addSubnet("::", 127, "ipv6");

export function placeOf(ip: string): "metadata" | "machine" | "elsewhere" {
  const family = isIP(ip) === 6 ? "ipv6" : "ipv4";
  return METADATA.check(ip, family) ? "metadata" : MACHINE.check(ip, family) ? "machine" : "elsewhere";
}

/** Splits `host`, `host:port` or `[::1]:port`. */
export function splitHost(entry: string): { host: string; port?: number } {
  const [, host = entry, port] = (isIP(entry) ? null : /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry)) ?? [];
  return { host: host.toLowerCase().replace(/\.$/, ""), port: port ? Number(port) : undefined };
}

export function addressOf({ host, protocol }: URL): Address {
  const split = splitHost(host);
  return { host: split.host, port: split.port ?? (protocol === "https:" ? 443 : 80) };
}

/** As it would be written in `allowed-hosts`. */
export function entryFor({ host, port }: Address): string {
  return (port === 80 || port === 443) && !isLoopback(host) ? inUrl(host) : `${inUrl(host)}:${port}`;
}

export function inUrl(host: string): string {
  return isIP(host) === 6 ? `[${host}]` : host;
}

export function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));
}

/** How a list allows an address, if it does. An entry without a port allows every port. */
export function allowedBy(entries: string[], { host, port }: Address): "name" | "wildcard" | undefined {
  const hosts = entries.map(splitHost).flatMap((entry) => ((entry.port ?? port) === port ? [entry.host] : []));
  if (hosts.some((one) => oneName(one) === oneName(host))) return "name";
  return hosts.some((one) => one.includes("*") && picomatch.isMatch(host, one)) ? "wildcard" : undefined;
}

function oneName(host: string): string {
  return host === "127.0.0.1" || host === "::1" ? "localhost" : host;
}
