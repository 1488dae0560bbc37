import { parseFields } from "../../../content/text/fields.js";

const MAX_CHARS = 64 * 1024;

/**
 * A command has no closing event, so it has answered only when it exits, with one exception: all that it has printed
 * is one verdict. A verdict after other output might be a worker's file that a tool has just shown.
 */
export class LoneVerdict {
  private printed = "";
  private isOne = false;

  /** Whether the output, with this line, is one verdict and nothing else. */
  after(line: string): boolean {
    if (line.trim() === "") return this.isOne;
    if (this.printed.length <= MAX_CHARS) this.printed += line.slice(0, MAX_CHARS + 1).trim();
    const whole = this.printed.length <= MAX_CHARS && this.printed.startsWith("{") && this.printed.endsWith("}");
    this.isOne = whole && typeof parseFields(this.printed)?.verdict === "string";
    return this.isOne;
  }
}
