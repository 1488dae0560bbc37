/** What a run was started with, for `ralph resume`. It is in the private directory, where no agent can change it. */
import { join } from "node:path";
import { JsonFile } from "../../adapters/workspace/json-file.js";
import type { Layer } from "../../config/layers.js";
import { secretsIn } from "../../content/text/secrets.js";
import { UsageError } from "../../core/errors.js";
import type { Folder } from "../folder.js";

export interface SavedRequest {
  /** Every setting that was given, found or read from the file. */
  settings: Layer;
  /** Absolute paths. */
  plan?: string;
  pinned: string[];
  commit?: boolean;
  /** What the task's run is known by. */
  identity?: string;
}

/** A secret that was typed into a command is stored as the name of its variable. */
export function saveRequest(folder: Folder, request: SavedRequest): void {
  const named = Object.entries(folder.env).filter(([name, value]) => value && secretsIn({ [name]: value }).length > 0);
  const hide = (text: string): string =>
    named.reduce((left, [name, value = ""]) => left.replaceAll(value, `\0${name}\0`), text);
  fileOf(folder).write({ ...request, settings: mapTexts(request.settings, hide) });
}

/** Its settings are not yet fit for use: see `settingsOf`. */
export function savedRequest(folder: Folder): SavedRequest | undefined {
  return fileOf(folder).read();
}

export function settingsOf({ settings }: SavedRequest, { env }: Folder): Layer {
  const valueOf = (_: string, name: string): string => {
    if (env[name]) return env[name];
    throw new UsageError(
      `A command of this run holds the value of ${name}, which is not set now. Set it, and resume again.`,
    );
  };
  return mapTexts(settings, (text) => text.replace(/\0([^\0]+)\0/g, valueOf));
}

function mapTexts(layer: Layer, change: (text: string) => string): Layer {
  return JSON.parse(
    JSON.stringify(layer, (_, value: unknown) => (typeof value === "string" ? change(value) : value)),
  ) as Layer;
}

function fileOf({ privateDir }: Folder): JsonFile<SavedRequest> {
  return new JsonFile(join(privateDir, "request.json"));
}
