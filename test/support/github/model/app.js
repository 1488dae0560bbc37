import { generateKeyPair, verify } from "node:crypto";
import { promisify } from "node:util";
import { Refusal } from "../refusal.js";
import { addUser, USUAL_PERMISSIONS } from "./accounts.js";

/** Registers a GitHub App with a key made on the spot. */
export async function createApp(world, { slug = "ralph-app", permissions = {}, installed = true } = {}) {
  const { publicKey, privateKey } = await promisify(generateKeyPair)("rsa", { modulusLength: 2048 });
  const login = `${slug}[bot]`;
  addUser(world, login);
  const ids = { id: world.nextId(), installationId: installed ? world.nextId() : undefined };
  world.app = { ...ids, slug, login, publicKey, permissions: { ...USUAL_PERMISSIONS, ...permissions } };
  return { appId: String(ids.id), privateKey: privateKey.export({ type: "pkcs1", format: "pem" }), login };
}

/** The App that signed this JSON web token. */
export function appFor(world, jwt = "") {
  const [header, payload, signature = ""] = jwt.split(".");
  const signed = Buffer.from(`${header}.${payload}`);
  if (!world.app || !verify("RSA-SHA256", signed, world.app.publicKey, Buffer.from(signature, "base64url"))) {
    throw new Refusal(401, "A JSON web token could not be decoded");
  }
  const { iss, exp } = JSON.parse(Buffer.from(payload, "base64url").toString());
  const secondsLeft = exp - world.now() / 1000;
  if (String(iss) !== String(world.app.id)) throw new Refusal(404, "Integration not found");
  if (secondsLeft > 600) throw new Refusal(401, "'Expiration time' claim ('exp') is too far in the future");
  if (!(secondsLeft > 0)) {
    const expected = "a numeric value representing the future time at which the assertion expires";
    throw new Refusal(401, `'Expiration time' claim ('exp') must be ${expected}`);
  }
  return world.app;
}
