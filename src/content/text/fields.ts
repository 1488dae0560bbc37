/** A JSON object of unknown shape. The accessors below turn any surprise into "absent", so no reader throws. */
export type Fields = Readonly<Record<string, unknown>>;

export function parseFields(line: string): Fields | undefined {
  const json = line.trim();
  if (!json.startsWith("{") || !json.endsWith("}")) return undefined;
  try {
    return JSON.parse(json) as Fields;
  } catch {
    return undefined;
  }
}

export function fields(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function list(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fields) : [];
}

export function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function amount(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : undefined;
}

/** The total of those values that are amounts; absent when none is. */
export function sum(...values: unknown[]): number | undefined {
  const known = values.map(amount).filter((value) => value !== undefined);
  return known.length === 0 ? undefined : known.reduce((total, value) => total + value);
}
