import { randomUUID } from "node:crypto";

const SIGNED_LIFE_MS = 5 * 60_000;

/** Gives the address that an upload has in a body (H50). */
export function attach(world, bytes) {
  const id = randomUUID();
  world.attachments.set(id, bytes);
  return `${world.url}/user-attachments/assets/${id}`;
}

/** What the `full` media type adds to anything with a body: its attachments at signed addresses (H52). */
export function withHtml(world, item) {
  if (Array.isArray(item)) return item.map((one) => withHtml(world, one));
  const ids = [...world.attachments.keys()].filter((id) => item.body?.includes(id));
  // Not in the order of the text, which GitHub does not promise.
  const images = ids.reverse().map((id) => `<img src="${signedAddress(world, id)}">`);
  return { ...item, body_html: `<p>${images.join("")}</p>` };
}

/** The address in a body redirects to storage, but not in a private repository, whatever the token (H51). */
export function attachmentRequest(world, { path, query, authorizations }) {
  const [, place, id] = /^\/(user-attachments\/assets\/|signed\/1-)([\w-]+)/.exec(path) ?? [];
  if (!id) return undefined;
  function perform() {
    const bytes = world.attachments.get(id);
    if (!bytes || (place !== "signed/1-" && world.settings.private)) return { status: 404 };
    if (place !== "signed/1-") return { status: 302, headers: { location: signedAddress(world, id) } };
    if (authorizations.length > 0) return { status: 400 };
    return world.now() < Number(query.jwt) ? { status: 200, body: bytes } : { status: 404 };
  }
  return { details: { kind: "attachment", route: "attachment" }, perform };
}

function signedAddress(world, id) {
  return `${world.url}/signed/1-${id}.png?jwt=${world.now() + SIGNED_LIFE_MS}`;
}
