import { routes, shortName } from "../rest/routes.js";

const OTHER_ROUTES = ["graphql", "git connect", "git fetch", "git push"];

/**
 * Each control takes a `match`: a route such as `POST /pulls` or `git push`, `graphql WORD` for an operation that holds
 * the word, or a function of the logged request. It acts on the `nth` match, `times` in a row, and returns `{hits}`.
 */
export function faultControls(world) {
  function add(match, { nth = 1, times = 1 }, act) {
    const interceptor = { matches: matcher(match), seen: 0, hits: 0, nth, times, act };
    interceptor.remove = () => void (interceptor.times = 0);
    world.interceptors.push(interceptor);
    return interceptor;
  }
  return {
    before: (match, hook, options = {}) =>
      add(match, options, async (request, proceed) => {
        await hook(request);
        return proceed();
      }),

    /** The request has taken effect, and its sender has not heard yet. */
    after: (match, hook, options = {}) =>
      add(match, options, async (request, proceed) => {
        const reply = await proceed();
        await hook(request, reply);
        return reply;
      }),

    fail: (match, { status = 502, message = "Server Error", performed = false, ...options } = {}) =>
      add(match, options, async (_request, proceed) => {
        if (performed) await proceed();
        return { status, body: { message } };
      }),

    /** From the `nth` match on, every match is refused until `seconds` have passed. */
    rateLimit(match, { kind = "secondary", seconds = 1, nth } = {}) {
      let until;
      const interceptor = add(match, { nth, times: Infinity }, (request) => {
        until ??= Math.ceil(world.now() / 1000) + seconds;
        return kind === "primary"
          ? primaryLimit(request, until)
          : secondaryLimit(until - Math.floor(world.now() / 1000));
      });
      const { matches } = interceptor;
      interceptor.matches = (request) => !(world.now() / 1000 >= until) && matches(request);
      return interceptor;
    },
  };
}

/** Performs a request inside the interceptors that are due, the earliest outermost. */
export function intercepted(world, request, perform) {
  const due = world.interceptors.filter((interceptor) => {
    if (interceptor.hits >= interceptor.times || !interceptor.matches(request)) return false;
    interceptor.seen += 1;
    if (interceptor.seen < interceptor.nth) return false;
    interceptor.hits += 1;
    return true;
  });
  return due.reduceRight(
    (proceed, { act }) =>
      () =>
        act(request, proceed),
    perform,
  )();
}

export function matcher(match) {
  if (typeof match === "function") return match;
  const [, word] = /^graphql (.+)/.exec(match) ?? [];
  if (word) return (request) => request.kind === "graphql" && Boolean(request.body?.query?.includes(word));
  const unnamed = (route) => shortName(route).replace(/\{\w*\}/g, "{}");
  const route = [...Object.keys(routes), ...OTHER_ROUTES].find((known) => unnamed(known) === unnamed(match));
  if (!route) throw new Error(`The stand-in has no route "${match}", so nothing could ever match it.`);
  return (request) => request.route === shortName(route);
}

function primaryLimit({ kind }, reset) {
  const message = "API rate limit exceeded for installation.";
  const headers = { "x-ratelimit-limit": "1000", "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(reset) };
  if (kind === "graphql") return { status: 200, headers, body: { errors: [{ type: "RATE_LIMITED", message }] } };
  return { status: 403, headers, body: { message } };
}

function secondaryLimit(seconds) {
  const message = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";
  return { status: 403, headers: { "retry-after": String(seconds) }, body: { message } };
}
