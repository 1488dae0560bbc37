import { MIN_SECRET_LENGTH } from "./encoded-forms.js";

const SECRET_WORD =
  /^(?:KEY|PAT|PASS|AUTH|JWT|COOKIE|SECRETS|CREDS|CREDENTIALS?|PASSPHRASE)$|(?:(?:API|ACCESS|PRIVATE|SECRET)KEY|TOKEN|SECRET|PASSWORD|PASSWD)$/;

/** A last word which says that the variable is about a secret, and is not one. */
const DESCRIBING_WORD =
  /^(?:FILE|PATH|DIR|SOCK|URL|URI|ENDPOINT|HOST|ID|NAME|USER|USERNAME|TYPE|MODE|METHOD|HELPER|STORE|PROVIDER|LIMIT|COUNT|LENGTH|TTL|MS|ENABLED)$/;

/** Names that hold a key in another sense. */
const HARMLESS_NAME = /(?:^|_)(?:PUBLIC|PUBLISHABLE|CACHE|SORT)_KEY$|^GIT_CONFIG_KEY_\d+$|^GPG_KEY$/;

/** The values in an environment that must never be shown or pushed. */
export function secretsIn(env: Record<string, string | undefined>): string[] {
  const values = Object.entries(env).map(([name, value = ""]) =>
    isSecretName(name) && !/^[a-z+]+:\/\/[^@]*$/.test(value) ? value.trim() : passwordInUrl(value),
  );
  return [...new Set([...values, ...proxyLoginsIn(env)].filter(couldBeSecret))];
}

/** With its user's name, even a short or plain password can be told from other text, also in the header that carries it. */
function proxyLoginsIn(env: Record<string, string | undefined>): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const [, login, password = ""] =
      (/_proxy$/i.test(name) && /^(?:\w+:\/\/)?([^:/]*:(?!\/\/)(.+))@/.exec(value.trim())) || [];
    return login ? [login, password].flatMap((text) => [text, percentDecoded(text)]) : [];
  });
}

function percentDecoded(text: string): string {
  return new URLSearchParams(`v=${text.replace(/[+&]/g, encodeURIComponent)}`).get("v") ?? text;
}

export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toUpperCase()
    .split(/[^A-Z0-9]+/);
  if (HARMLESS_NAME.test(words.join("_")) || DESCRIBING_WORD.test(words.at(-1) ?? "")) return false;
  return words.some((word) => SECRET_WORD.test(word));
}

/** A password of letters alone, such as `postgres`, is a word that honest code holds too. */
function passwordInUrl(value: string): string {
  const password = /^[a-z][a-z0-9+.-]*:\/\/[^\s:/@]*:([^\s/@]+)@/i.exec(value)?.[1] ?? "";
  return /^[a-z]*$/.test(password) ? "" : password;
}

function couldBeSecret(value: string): boolean {
  if (value.length < MIN_SECRET_LENGTH) return false;
  if (/^(?:disabled|required|optional|undefined|password|postgres|changeme|[\d.]{1,15})$/i.test(value)) return false;
  return !isPath(value);
}

/** One base64 key in 64 starts with a slash, so that alone does not make a path. */
function isPath(value: string): boolean {
  if (/^(?:~\/|\.\.?\/|[A-Za-z]:\\)/.test(value)) return true;
  const looksRandom = /^[A-Za-z0-9+/=]{32,}$/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
  return value.startsWith("/") && !looksRandom;
}
