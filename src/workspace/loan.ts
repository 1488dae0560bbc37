import { statSync, utimesSync } from "node:fs";
import type { Head } from "../loop/head.js";
import { Note } from "./note.js";

interface Lent {
  head: Head;
  tree: string;
}

const BEAT_MS = 1_000;

/** Notes that a person's folder is showing another tree, and until when Ralph was alive to watch it. */
export class Loan {
  private readonly note: Note<Lent>;
  private heart?: NodeJS.Timeout;

  constructor(private readonly file: string) {
    this.note = new Note(file);
  }

  read(): Lent | undefined {
    return this.note.read();
  }

  write(lent: Lent): void {
    this.note.write(lent);
    this.heart ??= setInterval(() => this.beat(), BEAT_MS).unref();
  }

  clear(): void {
    clearInterval(this.heart);
    this.heart = undefined;
    this.note.clear();
  }

  /** Gates and reviewers die with Ralph, so whatever changed after this time was changed by a person. */
  overAt(): number {
    return statSync(this.file).mtimeMs + 2 * BEAT_MS;
  }

  private beat(): void {
    try {
      utimesSync(this.file, new Date(), new Date());
    } catch {
      // The private folder has been removed, and there is no loan left to recover.
    }
  }
}
