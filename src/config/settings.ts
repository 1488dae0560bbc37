import picomatch from "picomatch";
import type { AgentSpec, Role } from "../core/agent.js";
import { UsageError } from "../core/errors.js";
import { isProtectedByDefault } from "../core/protected.js";
import type { Rules } from "../core/rules.js";
import { digest } from "../content/text/digest.js";
import { refersTo } from "./agents.js";
import { itemsOf, type Layer } from "./layers.js";
import { type KnownAgents, refuse, SettingError } from "./parsers.js";
import { requireCountable } from "./prices.js";
import { scriptsOf } from "./reviewer-files.js";
import { SETTING_NAMES, type SettingName, type SETTINGS, settingOf } from "./table.js";

type Table = typeof SETTINGS;

/** What the row's parser returns. It may be absent, unless the row has a default or is a list. */
type Value<N extends SettingName> =
  ReturnType<Table[N]["parse"]> | (Table[N] extends { default: string } | { list: true } ? never : undefined);

type CamelCase<S> = S extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : S & string;

type Values<Per = "job" | "run"> = {
  [N in SettingName as Table[N]["scope"]["per"] extends Per ? CamelCase<N> : never]: Value<N>;
};

/** Those that may be read before a run is known. */
export type JobSettings = Values<"job">;

/** A run's settings: a field for each row of the table, `max-cost` as `maxCost`, and what follows from several rows. */
export type Settings = Omit<Values, Role | "agentArgs" | "protectedPaths"> &
  Rules & { protects: (path: string) => boolean };

/**
 * The table's defaults, overridden by each layer in turn. Every setting is checked at once, so that a wrong one is
 * refused before anything is spent.
 */
export function resolveSettings(layers: Layer[], known: KnownAgents): Settings {
  const entries = SETTING_NAMES.map((name) => [camelCase(name), resolveSetting(name, layers, known)]);
  const { worker, reviewer, agentArgs, protectedPaths, ...values } = Object.fromEntries(entries) as Values;
  const withArgs = (spec: AgentSpec): AgentSpec => ({
    ...spec,
    args: agentArgs.filter(({ agent }) => refersTo(agent, spec)).flatMap(({ args }) => args),
  });
  const isListed = picomatch(protectedPaths, { dot: true, nocase: true });
  const scripts = reviewer.flatMap(scriptsOf);
  const settings: Settings = {
    ...values,
    workers: worker.map(withArgs),
    reviewers: reviewer.map(withArgs),
    gatesKey: digest(values.gates.join("\n")),
    protects: (path) => isProtectedByDefault(path) || scripts.includes(path) || isListed(path),
    reviewEmpty: "claimed",
    howToResume: "comment `/ralph resume`",
  };
  checkTogether(settings, known);
  return settings;
}

/** One setting, for a command that a mistake in any other should not stop. */
export function resolveSetting<N extends SettingName>(name: N, layers: Layer[], known: KnownAgents = {}): Value<N> {
  const { parse, list, default: fallback = "" } = settingOf(name);
  const value = layers.findLast((layer) => layer[name] !== undefined)?.[name] ?? [];
  const text = [value].flat().join("\n").trim() || fallback;
  const items = itemsOf(Array.isArray(value) && value.length > 0 ? value : text);
  return (text || list ? parse({ name, text, items, known }) : undefined) as Value<N>;
}

/** What is allowed, and probably a mistake. */
export function warningsOf({ gates, workers, reviewers }: Settings): string[] {
  const warnings: string[] = [];
  if (gates.length === 0) {
    warnings.push(
      "No gates are set, so nothing checks the work before the reviewer does. Set gates to the project's test and lint commands.",
    );
  }
  const model = ({ id, model }: AgentSpec): string => model?.split("/").at(-1) ?? id;
  const alone = workers.find((worker) => reviewers.every((reviewer) => model(reviewer) === model(worker)));
  if (alone) {
    warnings.push(
      `The same model (${alone.id}) is both worker and reviewer, and is likely to miss its own mistakes. Set reviewer to another.`,
    );
  }
  return warnings;
}

function checkTogether(settings: Settings, known: KnownAgents): void {
  const { reviewers, approvals } = settings;
  const different = new Set(reviewers.map(({ id }) => id)).size;
  if (approvals > different) {
    refuse("approvals", String(approvals), `at most the number of different agents in reviewer, which is ${different}`);
  }
  if (settings.maxCost) requireCountable("max-cost", settings, known);
  if (settings.maxTotalCost) requireCountable("max-total-cost", settings, known);
  if (settings.network === "closed" && settings.sandbox === "off") {
    throw new SettingError(
      "network",
      "The setting network is closed, which needs the sandbox, but sandbox is off. Set sandbox to required, or network to open.",
    );
  }

  const work = { issue: settings.issue, task: settings.task, "task-file": settings.taskFile, plan: settings.plan };
  const given = Object.entries(work).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  if (given.length > 1)
    throw new UsageError(`The settings ${given.join(" and ")} each say what to work on. Give only one.`);
}

function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}
