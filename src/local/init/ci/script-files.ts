import { posix } from "node:path";
import { fields, parsedJson, text } from "../fields.js";
import { type Project, readPath } from "../project.js";

/** Where a command runs. */
export interface Folder {
  project: Project;
  dir: string;
}

/** The text of the package script, Makefile target or shell script that a command starts, if it is in the project. */
export async function bodyOf(command: string, { project, dir }: Folder): Promise<string | undefined> {
  const read = (path: string): Promise<string> => readPath(project, posix.join(dir, path));
  const script = /^(?:npm|pnpm|yarn|bun(?= run)) (?:run(?:-script)? )?(\w[\w:.-]*)(?: --(?: |$)|$)/.exec(command)?.[1];
  if (script !== undefined) return text(fields(parsedJson(await read("package.json")).scripts)[script]) || undefined;

  const [program = "", ...words] = command.split(" ");
  if (program === "make" && !words.some((word) => /^-[Cf]/.test(word))) {
    const makefile = await (await project.folder(dir)).read("GNUmakefile", "makefile", "Makefile");
    const targets = words.filter((word) => /^[A-Za-z][^=]*$/.test(word));
    return recipeOf(makefile, targets);
  }
  // With arguments, a script may do any one of several things.
  if (words.length > 0 || !/\/|\.sh$/.test(program)) return undefined;
  const content = await read(program);
  return /^#!.*\b(?:ba)?sh\b/.test(content) || (content !== "" && program.endsWith(".sh")) ? content : undefined;
}

/** The targets' commands, after a `make` for each other target that they need. With none named, the first target's. */
function recipeOf(makefile: string, targets: string[]): string | undefined {
  const found = makefile.replaceAll("\\\n", " ").matchAll(/^(\w[^:=#\n]*)::?(?![:=])([^#\n]*).*((?:\n+[\t#].*)*)/gm);
  const rules = [...found].map(([, names = "", needs = "", commands = ""]) => ({
    names: names.trim().split(/\s+/),
    needs: needs.split(/\s+/),
    commands,
  }));
  const rulesFor = (target: string): typeof rules => rules.filter(({ names }) => names.includes(target));
  const wanted = targets.length > 0 ? targets.slice(0, 10).flatMap(rulesFor) : rules.slice(0, 1);
  const lines = wanted.flatMap(({ needs, commands }) => [
    ...needs
      .slice(0, 20)
      .flatMap((need) => (/^[\w-]+$/.test(need) && rulesFor(need).length > 0 ? [`make ${need}`] : [])),
    commands.replace(/^\t[@+-]*/gm, "").replace(/\$[({](\w+)[)}]/g, (_, name: string) => name.toLowerCase()),
  ]);
  return wanted.length > 0 ? lines.join("\n") : undefined;
}
