import { execa } from "execa";
import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../core/errors.js";
import { isolatedEnv } from "./isolation.js";

export interface SigningKey {
  /** The input or variable that gave it, for errors. */
  source: string;
  text: string;
}

export interface SignerOptions {
  key: SigningKey;
  /** GitHub verifies a signature against the keys of the committer's account. */
  committer: { name: string; email: string };
  /** Where no agent or gate can look. */
  privateDir: string;
  env: NodeJS.ProcessEnv;
}

/** Runs `commit` with what git needs to sign. */
export type Signer = <T>(
  commit: (how: { config: Record<string, string>; env: NodeJS.ProcessEnv }) => Promise<T>,
) => Promise<T>;

const CHECK_TIMEOUT_MS = 30_000;

/** Throws a UsageError unless the key can sign. The key is in a file only while one signature is being made. */
export async function openSigner({ key, committer, privateDir, env }: SignerOptions): Promise<Signer> {
  // ssh-keygen refuses a key with CRLF, indented lines or no final newline, and pasting makes all three.
  const content = `${key.text.trim().replace(/\s*\n\s*/g, "\n")}\n`;
  let publicKey = "";
  async function withKeyFile<T>(use: (file: string) => Promise<T>): Promise<T> {
    const file = join(privateDir, `key-${randomUUID()}`);
    try {
      writeFileSync(file, content, { mode: 0o600 });
      // A key in PEM signs only with its public half beside it.
      if (publicKey) writeFileSync(`${file}.pub`, `${publicKey}\n`);
      return await use(file);
    } finally {
      for (const path of [file, `${file}.pub`]) rmSync(path, { force: true });
    }
  }
  const keygen = (...args: string[]): Promise<string> =>
    withKeyFile((file) => sshKeygen(args, { file, key, env: isolatedEnv(env, privateDir) }));

  mkdirSync(privateDir, { recursive: true, mode: 0o700 });
  // Signing would ask for a passphrase. Reading the key with an empty one does not.
  publicKey = await keygen("-y", "-P", "");
  await keygen("-Y", "sign", "-n", "git");
  return (commit) =>
    withKeyFile((file) =>
      commit({
        config: { "gpg.format": "ssh", "user.signingKey": file },
        env: { GIT_COMMITTER_NAME: committer.name, GIT_COMMITTER_EMAIL: committer.email },
      }),
    );
}

async function sshKeygen(
  args: string[],
  { file, key, env }: { file: string; key: SigningKey; env: NodeJS.ProcessEnv },
): Promise<string> {
  const options = { env, extendEnv: false, input: "", timeout: CHECK_TIMEOUT_MS, reject: false } as const;
  const { failed, code, stdout, stderr } = await execa("ssh-keygen", [...args, "-f", file], options);
  if (!failed) return stdout;
  if (code === "ENOENT") {
    throw new UsageError(`${key.source} needs ssh-keygen, which is not on the PATH. Install OpenSSH (openssh-client).`);
  }
  if (/passphrase/i.test(stderr) || /\bENCRYPTED\b/.test(key.text)) {
    throw new UsageError(
      `${key.source} is protected by a passphrase, which Ralph cannot enter. Make a key without one: \`ssh-keygen -t ed25519 -N ""\`.`,
    );
  }
  throw new UsageError(
    `${key.source} is not a key that can sign (${stderr.replaceAll(file, "key").trim()}). It accepts the whole text of an SSH private key, with its BEGIN and END lines: not its path, the .pub file or a GPG key.`,
  );
}
