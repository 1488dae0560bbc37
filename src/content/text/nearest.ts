import { closest } from "fastest-levenshtein";

/** The name that someone most likely meant. */
export function nearest(typed: string, names: string[]): string {
  return closest(typed.slice(0, 100).toLowerCase(), names);
}
