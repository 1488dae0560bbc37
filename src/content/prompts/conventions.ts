import { capHead } from "../text/cap.js";
import { bullets, join, quoted, section } from "./layout.js";
import { QUOTED } from "./limits.js";

/** How the repository wants work done, as its base says. Each agent CLI reads only some of these files by itself. */
export interface Conventions {
  rules: { path: string; text: string }[];
  contributing?: string;
  template?: string;
  /** Of the base's recent commits. */
  subjects: string[];
}

/** What a prompt says beside the run. */
export interface PromptContext {
  /** The state folder, relative to the work tree. */
  stateDir: string;
  teamRules: string;
  conventions: Conventions;
  /** The task's images, by their names in the state folder. */
  images?: { name: string; url: string }[];
}

/** The folders in which GitHub and agents look for these files, in the order in which GitHub does. */
export const CONVENTION_FOLDERS = [".github/", "", "docs/"];

const RULES = [
  "agents.md",
  "claude.md",
  "gemini.md",
  "qwen.md",
  ".cursorrules",
  ".goosehints",
  ".github/copilot-instructions.md",
];

export function conventionFiles(paths: string[]): Pick<Conventions, "contributing" | "template"> & { rules: string[] } {
  const named = (name: string): string | undefined =>
    CONVENTION_FOLDERS.flatMap((folder) =>
      paths.filter((path) => path.toLowerCase().replace(/\.(md|markdown|rst|txt|adoc)$/, "") === folder + name),
    )[0];
  return {
    rules: RULES.flatMap((name) => paths.filter((path) => path.toLowerCase() === name)),
    contributing: named("contributing"),
    template: named("pull_request_template"),
  };
}

/** The same words for the worker and the reviewer, so that neither holds the other to a rule that it has not seen. */
export function rulesSections({ conventions, teamRules }: PromptContext): string {
  const { rules, contributing, template, subjects } = conventions;
  const share = Math.floor(QUOTED.repositoryRules / rules.length);
  const repository = section(
    "This repository's conventions",
    ...rules.map(({ path, text }) => `From ${path}:\n\n${quoted("repository_rules", capHead(text, share))}`),
    bullets([
      contributing &&
        `${contributing} says what a contribution needs, such as tests, docs or a changelog entry. Read it.`,
      template && `${template} is the pull request template.`,
      subjects.length === 0 && "Where there is a history, `git log` shows how commit subjects are written.",
    ]),
    subjects.length > 0 &&
      join("Recent commit subjects:", quoted("subjects", capHead(subjects.join("\n"), QUOTED.subjects))),
  );
  return join(repository, section("This team's rules", teamRules && capHead(teamRules, QUOTED.teamRules)));
}
