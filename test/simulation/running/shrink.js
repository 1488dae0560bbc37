import { simulate } from "./simulate.js";

/** Takes faults out of a failing seed's script, or moves them earlier, for as long as it fails in the same way. */
export async function shrink({ seed, failure, script }) {
  for (let smaller = script; smaller; smaller = await firstThatFails(seed, simplerThan(script), failure)) {
    script = smaller;
  }
  const trace = [];
  return { ...(await simulate(seed, { script, trace })), trace };
}

async function firstThatFails(seed, scripts, { message }) {
  for (const script of scripts) {
    const result = await simulate(seed, { script });
    // Its own script leaves out the faults that no longer had anywhere to strike.
    if (result.failure?.message === message) return result.script;
  }
  return undefined;
}

function* simplerThan(script) {
  for (let size = script.length; size >= 1; size >>= 1) {
    for (let at = 0; at < script.length; at += size) yield script.toSpliced(at, size);
  }
  // Without one fault, the later ones at its site come a turn sooner.
  for (const [at, entry] of script.entries()) {
    const site = entry.slice(0, entry.indexOf("#") + 1);
    yield script
      .toSpliced(at, 1)
      .map((other, index) => (index >= at && other.startsWith(site) ? sooner(other) : other));
    if (!entry.includes("#1=")) yield script.with(at, sooner(entry));
  }
}

function sooner(entry) {
  return entry.replace(/#(\d+)=/, (_, turn) => `#${turn - 1}=`);
}
