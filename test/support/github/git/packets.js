const FLUSH = "0000";
const REPORT_BAND = "\x01";

/** The ref updates that a push asks for. */
export function pushCommands(body) {
  const lines = readPackets(body.toString("latin1", 0, 1_000_000));
  const commands = lines.map((line) => /^([0-9a-f]{40}) ([0-9a-f]{40}) ([^\0\n]+)/.exec(line)).filter(Boolean);
  const orNull = (sha) => (/^0+$/.test(sha) ? null : sha);
  return commands.map(([, old, sha, ref]) => ({ ref, old: orNull(old), new: orNull(sha) }));
}

/** Git can only report "hook declined"; GitHub reports the reason itself. `reasons` has a line `REF REASON` each. */
export function withReasons(body, reasons) {
  const packets = readPackets(body.toString("latin1"));
  const isReport = (packet) => packet.startsWith(REPORT_BAND);
  const report = readPackets(
    packets
      .filter(isReport)
      .map((packet) => packet.slice(1))
      .join(""),
  ).map((line) => {
    const [, ref] = /^ng (\S+) hook declined/.exec(line) ?? [];
    const reason = ref && reasons.split("\n").find((candidate) => candidate.startsWith(`${ref} `));
    return reason ? `ng ${reason}\n` : line;
  });
  const messages = packets.filter((packet) => !isReport(packet));
  return Buffer.from(writePackets([...messages, REPORT_BAND + writePackets(report)]), "latin1");
}

function readPackets(text) {
  const packets = [];
  for (let at = 0, length; (length = parseInt(text.slice(at, at + 4), 16)) >= 4; at += length) {
    packets.push(text.slice(at + 4, at + length));
  }
  return packets;
}

function writePackets(packets) {
  return packets.map((packet) => (packet.length + 4).toString(16).padStart(4, "0") + packet).join("") + FLUSH;
}
