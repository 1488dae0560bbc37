import type { Role } from "../../core/agent.js";
import { RULES_FILES } from "../../core/protected.js";
import type { Assignment, Change } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import {
  CONVENTION_FOLDERS,
  conventionFiles,
  type Conventions,
  type PromptContext,
} from "../../content/prompts/conventions.js";
import { decodeText } from "../../content/text/decode.js";
import type { Revisions } from "../ports.js";
import type { CommandContext } from "./commands.js";

type Reader = Pick<Revisions, "list" | "readFile">;

const SUBJECTS = 10;
const TEMPLATE_CHARS = 16_000;

/** What a prompt says beside the run. All of it is read from the base, where no worker has been. */
export class BaseConventions {
  #last?: Conventions & { base: string };

  constructor(private readonly tools: CommandContext) {}

  async forPrompt(run: Assignment & Pick<Change, "head">, role: Role): Promise<PromptContext> {
    const { ports, settings } = this.tools;
    const { base } = run.head;
    // In a terminal the base is a snapshot of the folder, and the person's own history is not Ralph's to read.
    if (this.#last?.base !== base) this.#last = { ...(await this.#read(base, !traitsOf(run).inTerminal)), base };
    const ownRules = await readText(ports.workspace, base, RULES_FILES[role]);
    const teamRules = [settings[`${role}Rules`], ownRules].filter(Boolean).join("\n\n");
    return { stateDir: ports.workspace.stateDir, teamRules, conventions: this.#last };
  }

  async #read(base: string, hasHistory: boolean): Promise<Conventions> {
    const { ports } = this.tools;
    const files = await findFiles(ports.workspace, base);
    const rules: Conventions["rules"] = [];
    for (const path of files.rules) {
      const text = await readText(ports.workspace, base, path);
      if (text && !rules.some((other) => other.text === text)) rules.push({ path, text: ports.maskKnown(text) });
    }
    const messages = hasHistory ? await ports.workspace.messages(base, { count: SUBJECTS }) : [];
    return { ...files, rules, subjects: messages.map((message) => ports.maskKnown(message.split("\n", 1).join())) };
  }
}

/** The base's pull request template, unless it is too long to share a description with. */
export async function readTemplate(workspace: Reader, base: string): Promise<string> {
  const { template } = await findFiles(workspace, base);
  const text = template ? await readText(workspace, base, template) : "";
  return text.length <= TEMPLATE_CHARS ? text : "";
}

async function findFiles(workspace: Reader, base: string): Promise<ReturnType<typeof conventionFiles>> {
  return conventionFiles(await workspace.list(base, CONVENTION_FOLDERS));
}

export async function readText(workspace: Reader, revision: string, path: string): Promise<string> {
  const file = await workspace.readFile(revision, path);
  return file ? decodeText(file).trim() : "";
}
