import { agentFactsIn } from "../../adapters/agents/access.js";
import { AGENT_FACTS } from "../../adapters/agents/table.js";
import { type ConfigPlace, fetchConfigFile } from "../../adapters/git/config-file.js";
import type { JobOptions } from "../../adapters/open-job.js";
import { settingsFrom, type Sources } from "../../config/config.js";
import type { Layer } from "../../config/layers.js";
import { resolveSetting, resolveSettings } from "../../config/settings.js";
import { SETTING_NAMES } from "../../config/table.js";
import { decodeText } from "../../content/text/decode.js";
import { digest } from "../../content/text/digest.js";
import { UsageError } from "../../core/errors.js";
import { CONFIG_FILE } from "../../core/protected.js";

type JobSettings = Pick<JobOptions, "settings" | "settingsSource" | "settingsKey" | "agents"> & { fault?: UsageError };

/** These may differ between the job that parks a run and the sweep, and change nothing for the run. */
const PICK_RUNS = ["issue", "mode", "max-issues"];

/**
 * The inputs, over the default branch's settings file. With a `fault` in that file the settings are only good for
 * telling of it, which is done where the person will look.
 */
export async function readSettings(
  inputs: Layer,
  place: ConfigPlace,
  note: (line: string) => void,
): Promise<JobSettings> {
  const sources: Sources = { given: [inputs] };
  const resolve = (profile?: string) => settingsFrom({ ...sources, profile }, agentFactsIn(place.env));
  try {
    const file = await fetchConfigFile(place);
    sources.config = file && (await import("../../config/file.js")).readConfig(file, AGENT_FACTS);
    const { values = {}, profiles } = sources.config ?? {};
    const hidden = SETTING_NAMES.filter((name) => inputs[name] !== undefined && values[name] !== undefined);
    if (hidden.length > 0) note(`The workflow's inputs beat ${CONFIG_FILE} for: ${hidden.join(", ")}.`);
    const agents = [...(profiles?.values() ?? [])].flatMap(({ values }) =>
      (["worker", "reviewer"] as const).flatMap((role) => resolveSetting(role, [values], AGENT_FACTS)),
    );
    const forRuns = SETTING_NAMES.filter((name) => !PICK_RUNS.includes(name)).map((name) => inputs[name]);
    const settingsKey = digest(JSON.stringify([forRuns, file && decodeText(file)]));
    const settingsSource = { resolve, labelsPickProfiles: file !== undefined };
    return { settings: resolve(), settingsSource, settingsKey, agents };
  } catch (error) {
    if (!(error instanceof UsageError) || !error.message.startsWith(CONFIG_FILE)) throw error;
    const settings = resolveSettings([{ label: inputs.label, "journal-refs": inputs["journal-refs"] }], AGENT_FACTS);
    return { settings, settingsSource: { resolve, labelsPickProfiles: false }, fault: error };
  }
}
