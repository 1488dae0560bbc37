import { repositoryShape, userShape } from "../shapes/accounts.js";

/** Builds a webhook event, and lists it in `world.events` unless the job's token caused it: those start nothing. */
export function emit(world, actor, name, details) {
  const payload = { ...details, repository: repositoryShape(world), sender: userShape(world, actor.login) };
  const event = { name, payload };
  if (actor.kind !== "job") world.events.push(event);
  return event;
}
