import { filetypeextension } from "magic-bytes.js";
import { type Attachment, attachmentsIn } from "../../content/tasks/attachments.js";
import { oneLine } from "../../content/text/cap.js";
import { inlineCode } from "../../content/text/markdown.js";
import type { Images } from "../../engine/ports.js";
import type { Download, GitHubClient } from "./client.js";
import { absentOn } from "./errors.js";

/** Where the text was written. */
export interface Places {
  issue?: number;
  parent?: number;
  pull?: number;
}

const MAX_IMAGES = 10;
const MAX_IMAGE_BYTES = 10 * 1024 * 1024;
const MAX_TOLD = 10;
const TIMEOUT_MS = 30_000;
const TYPES = ["png", "jpeg", "gif", "webp"];

/** The images that are attached to a text. Each is fetched once in a job, and never with the token. */
export async function readImages(client: GitHubClient, places: Places, text: string): Promise<Images> {
  const attachments = attachmentsIn(text, client.api.address.serverUrl);
  const wanted = attachments.filter(({ id }) => id).slice(0, MAX_IMAGES);
  const missing = wanted.filter(({ url }) => !client.downloads.has(url));
  const signed = await signedAddresses(client, places, missing);
  await Promise.all(missing.map(async ({ url }) => client.downloads.set(url, await download(signed.get(url) ?? url))));

  const images: Images = { files: [], leftOut: [] };
  for (const attachment of attachments) {
    const { url } = attachment;
    const got = (wanted.includes(attachment) && client.downloads.get(url)) || { because: whyUnwanted(attachment) };
    if ("bytes" in got)
      images.files.push({ url, bytes: got.bytes, name: `image-${images.files.length + 1}.${got.extension}` });
    else images.leftOut.push(`${inlineCode(oneLine(url.replace(/\?.*/, ""), 200))}: ${got.because}.`);
  }
  const more = images.leftOut.splice(MAX_TOLD).length;
  if (more > 0) images.leftOut.push(`${more} more images or files, for such reasons.`);
  return images;
}

function whyUnwanted({ id, isFile }: Attachment): string {
  if (isFile) return "only images are fetched, so paste what matters as text";
  return id ? `only the first ${MAX_IMAGES} images are fetched` : "the image is not attached on GitHub";
}

/** A private repository's images are served only at addresses that GitHub signs when it renders the text, for minutes. */
async function signedAddresses(
  client: GitHubClient,
  places: Places,
  images: Attachment[],
): Promise<Map<string, string>> {
  const signed = new Map<string, string>();
  const server = new URL(client.api.address.serverUrl).hostname;
  for (const read of renderings(client, places)) {
    if (signed.size === images.length) break;
    for (const { body, body_html } of (await read().catch(absentOn(403, 404, 410, 415))) ?? []) {
      for (const [address] of body_html?.replaceAll("&amp;", "&").matchAll(/https?:\/\/[^\s"<>]+[?&]jwt=[^\s"<>]+/g) ??
        []) {
        const host = URL.canParse(address) ? `.${new URL(address).hostname}` : "";
        const isGitHubs = host === ".private-user-images.githubusercontent.com" || host.endsWith(`.${server}`);
        const image = images.find(({ id = "" }) => address.replace(/\?.*/, "").includes(id));
        // One that the author typed is not GitHub's.
        if (image && isGitHubs && !body?.includes(address)) signed.set(image.url, address);
      }
    }
  }
  return signed;
}

function renderings(
  { api }: GitHubClient,
  { issue, parent, pull }: Places,
): (() => Promise<{ body?: string | null; body_html?: string }[]>)[] {
  const full = { ...api.repo, headers: { accept: "application/vnd.github.full+json" } };
  const { issues, pulls } = api.rest;
  const onIssue = (issue_number: number) => [
    async () => [(await issues.get({ ...full, issue_number })).data],
    () => api.all((paging) => issues.listComments({ ...full, issue_number, ...paging })),
  ];
  const inReviews = (pull_number: number) => [
    () => api.all((paging) => pulls.listReviewComments({ ...full, pull_number, ...paging })),
    () => api.all((paging) => pulls.listReviews({ ...full, pull_number, ...paging })),
  ];
  return [
    ...[issue, parent].flatMap((number) => (number ? onIssue(number) : [])),
    ...(pull ? [...onIssue(pull), ...inReviews(pull)] : []),
  ];
}

/** No error's words are passed on, as they may hold the signed address. */
async function download(address: string): Promise<Download> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) {
      await response.body?.cancel();
      return { because: `GitHub answered ${response.status}` };
    }
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > MAX_IMAGE_BYTES) return { because: "it is larger than 10 MB" };
      chunks.push(chunk);
    }
  } catch {
    return { because: "it could not be downloaded" };
  }
  const bytes = Buffer.concat(chunks);
  const extension = filetypeextension(bytes).find((name) => TYPES.includes(name));
  return extension ? { bytes, extension } : { because: "it is not a PNG, JPEG, GIF or WebP image" };
}
