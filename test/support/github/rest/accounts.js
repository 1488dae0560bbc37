import { complete } from "../contract/complete.js";
import { issueToken } from "../model/accounts.js";
import { appFor } from "../model/app.js";
import { found, Refusal } from "../refusal.js";
import { userShape } from "../shapes/accounts.js";
import { created, ok } from "./replies.js";

export const userRoutes = {
  "GET /user"({ world, token }) {
    if (token.kind !== "pat") throw new Refusal(403, "Resource not accessible by integration");
    return ok(profile(world, token.login));
  },

  "GET /users/{username}": ({ world, params }) => ok(profile(world, found(world.users.get(params.username)).login)),
};

/** These take an App's JSON web token, and no other. */
export const appRoutes = {
  "GET /app"({ world, credential }) {
    const { id, slug, permissions } = appFor(world, credential);
    return ok(complete("integration", { id, slug, name: slug, permissions, owner: userShape(world, world.owner) }));
  },

  "GET /repos/{owner}/{repo}/installation"({ world, credential }) {
    const { id, slug, permissions, installationId } = appFor(world, credential);
    return ok(complete("installation", { id: found(installationId), app_id: id, app_slug: slug, permissions }));
  },

  "POST /app/installations/{installation_id}/access_tokens"({ world, credential, params, body }) {
    const app = appFor(world, credential);
    if (Number(params.installation_id) !== app.installationId) throw new Refusal(404, "Not Found");
    const permissions = body.permissions ?? app.permissions;
    const isGranted = ([scope, level]) => scope === "metadata" || [level, "write"].includes(app.permissions[scope]);
    if (!Object.entries(permissions).every(isGranted)) {
      throw new Refusal(422, "The permissions requested are not granted to this installation.");
    }
    const expiresAt = world.now() + world.settings.appTokenLifeMs;
    const token = issueToken(world, { kind: "app", login: app.login, permissions, expiresAt });
    return created({ token, expires_at: world.timestamp(expiresAt), permissions, repository_selection: "selected" });
  },
};

function profile(world, login) {
  return complete("public-user", { ...userShape(world, login), user_view_type: "public" });
}
