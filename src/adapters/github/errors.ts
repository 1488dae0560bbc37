import { OutageError, RalphError, messageOf } from "../../core/errors.js";
import { limitedUntil } from "./transport.js";

/** GitHub understood a request and said no. */
export class Refused extends RalphError {
  override name = "Refused";

  constructor(
    message: string,
    readonly status: number,
    /** GitHub's own words. */
    readonly said: string,
  ) {
    super(message);
  }
}

interface Failure {
  status?: number;
  cause?: unknown;
  response?: { headers?: Record<string, string | undefined> };
  errors?: { type?: string }[];
}

/** The permission that each kind of request needs. The first match counts. */
const NEEDS: [RegExp, string][] = [
  [/^POST .*\/actions\//, "`actions: write`"],
  [/\/actions\//, "`actions: read`"],
  [/check-runs/, "`checks: read`"],
  [/\/status$/, "`statuses: read`"],
  [/\/merge$|\/git\/refs|\/branches\//, "`contents: write`"],
  [/^GraphQL mutation/, "`pull-requests: write` and `contents: write`"],
  [/\/pulls/, "`pull-requests: write`"],
  [/\/issues/, "`issues: write` (and `pull-requests: write` on a pull request)"],
  [/./, "`issues: write` and `pull-requests: write`"],
];

export function isRefusal(error: unknown, ...statuses: number[]): error is Refused {
  return error instanceof Refused && statuses.includes(error.status);
}

/** A locked issue or pull request takes no comment or review from the job's token or an App. */
export function isLocked(error: unknown): boolean {
  return isRefusal(error, 403, 422) && /\block(ed)?\b/i.test(error.said);
}

/** For `catch`: the given refusals mean that there is nothing to be had. */
export function absentOn(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (isRefusal(error, ...statuses)) return undefined;
    throw error;
  };
}

export function isRateLimit(error: unknown): boolean {
  return limitOf(error) !== undefined || /rate limit/i.test(messageOf(error));
}

/** When a rate limit ends, if the answer's headers tell of one. */
export function limitOf(error: unknown): number | undefined {
  const { status = 0, response } = error as Failure;
  return limitedUntil(status, (name) => response?.headers?.[name]);
}

/** Turns Octokit's error into one that says what to change. `request` is a method and a route. */
export function explain(error: unknown, request: string): RalphError {
  const { status, cause, errors } = error as Failure;
  if (error instanceof RalphError) return error;
  if (cause instanceof RalphError) return cause;
  const said = messageOf(error).replace(/ - https?:\/\/\S+$/, "");
  if (isRateLimit(error) || (status ?? 0) >= 500) {
    return new OutageError(`GitHub did not answer ${request}: ${said || `status ${status}`}`);
  }

  // GraphQL answers 200 whatever happened.
  const code = errors ? (errors.some(({ type }) => type === "FORBIDDEN") ? 403 : 422) : (status ?? 0);
  return new Refused(`GitHub refused ${request}: ${said.replace(/\.$/, "")}.${cure(code, said, request)}`, code, said);
}

function cure(status: number, said: string, request: string): string {
  if (status === 401) return " The token is wrong or has expired: check `github-token`, or `app-id` and `private-key`.";
  if (/not permitted to create or approve pull requests/i.test(said)) {
    return ' Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or give Ralph a GitHub App or a personal access token. The work is kept on its branch.';
  }
  if (!/not accessible by/i.test(said)) return "";
  if (/check-runs/.test(request) && /personal access token/i.test(said)) {
    return " A fine-grained personal token cannot read checks. In a workflow, give the job `checks: read` and leave `job-token` as it is. In a terminal, use a classic token with the `repo` scope, or that of `gh auth login`.";
  }
  const [, permission] = NEEDS.find(([pattern]) => pattern.test(request)) ?? [];
  return ` The token needs the permission ${permission}. Add it under \`permissions\` in the workflow, or to the App or personal access token.`;
}
