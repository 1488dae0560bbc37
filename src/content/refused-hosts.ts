/** What is said of hosts that a closed network refused. Each is already in the form of a line of `allowed-hosts`. */

export function refusedHostsLine(hosts: string[]): string {
  const [them, lines] = hosts.length > 1 ? ["them", "each as a line"] : ["it", "that as a line"];
  return `The closed network refused ${hosts.join(", ")}. To allow ${them}, add ${lines} to allowed-hosts.`;
}

export function refusedHostsFeedback(hosts: string[]): string {
  return `${refusedHostsLine(hosts)} Only a maintainer can, and trying again will not help. Do without, or say that you are blocked and name the host.`;
}

/** For the workflow, or for the settings file. */
export function allowingLines(hosts: string[]): string {
  return ["allowed-hosts: |", ...hosts.map((host) => `  ${host}`)].join("\n");
}
