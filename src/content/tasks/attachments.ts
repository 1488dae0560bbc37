import { blocksOf } from "../text/blocks.js";

/** An image or a file that a text shows. Only one with an `id` is an image on GitHub's own addresses. */
export interface Attachment {
  url: string;
  /** What its signed address has in common with this one. */
  id?: string;
  isFile?: boolean;
}

const ADDRESS = /(!\[[^[\]\n]{0,200}\]\(<?|<img\b[^<>]{0,500}?\bsrc=["']?)?(https?:\/\/[^\s<>()"'`\]]{1,2000})/gi;
/** Whoever read the text saw nothing of these. */
const EMPTY_LINK = /(?<!!)\[\s{0,100}\]\([^()]{0,2000}\)|<a\b[^<>]{0,2000}>\s{0,100}<\/a>/gi;
const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
const ASSET = new RegExp(String.raw`^/(?:user-attachments/assets|[\w.-]+/[\w.-]+/assets/\d+)/(${UUID})$`, "i");
const OLD_IMAGE = new RegExp(String.raw`^/\d+/\d+-(${UUID})\.\w+$`, "i");
const FILE = /^\/(?:user-attachments|[\w.-]+\/[\w.-]+)\/files\/\d+\//;

/** Each once, in the order of the text. An address in a block of code shows nothing. */
export function attachmentsIn(markdown: string, serverUrl: string): Attachment[] {
  if (!markdown.includes("://")) return [];
  const shown = blocksOf(markdown).filter(({ kind }) => kind !== "fence" && kind !== "indented");
  const found = new Map<string, Attachment>();
  for (const [, asImage, written = ""] of shown.flatMap(({ text }) => [
    ...text.replace(EMPTY_LINK, "").matchAll(ADDRESS),
  ])) {
    const url = written.replace(/[.,;:!?]+$/, "");
    const attachment = URL.canParse(url) ? onGitHub(new URL(url), serverUrl) : undefined;
    if (attachment || asImage) found.set(url, { url, ...attachment });
  }
  return [...found.values()];
}

function onGitHub({ origin, pathname, username }: URL, serverUrl: string): Omit<Attachment, "url"> | undefined {
  const isServer = origin === "https://github.com" || origin === new URL(serverUrl).origin;
  const isStorage = /^https:\/\/(?:private-)?user-images\.githubusercontent\.com$/.test(origin);
  if (username || !(isServer || isStorage)) return undefined;
  const id = (isServer ? ASSET : OLD_IMAGE).exec(pathname)?.[1];
  if (id) return { id: id.toLowerCase() };
  return isServer && FILE.test(pathname) ? { isFile: true } : undefined;
}
