import {
  isolatedEnv
} from "./adapters-git-isolation.js";
import {
  execa
} from "./package-execa.js";
import {
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/adapters/git/signing.ts
import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var CHECK_TIMEOUT_MS = 3e4;
async function openSigner({ key, committer, privateDir, env }) {
  const content = `${key.text.trim().replace(/\s*\n\s*/g, "\n")}
`;
  let publicKey = "";
  async function withKeyFile(use) {
    const file = join(privateDir, `key-${randomUUID()}`);
    try {
      writeFileSync(file, content, { mode: 384 });
      if (publicKey) writeFileSync(`${file}.pub`, `${publicKey}
`);
      return await use(file);
    } finally {
      for (const path of [file, `${file}.pub`]) rmSync(path, { force: true });
    }
  }
  const keygen = (...args) => withKeyFile((file) => sshKeygen(args, { file, key, env: isolatedEnv(env, privateDir) }));
  mkdirSync(privateDir, { recursive: true, mode: 448 });
  publicKey = await keygen("-y", "-P", "");
  await keygen("-Y", "sign", "-n", "git");
  return (commit) => withKeyFile(
    (file) => commit({
      config: { "gpg.format": "ssh", "user.signingKey": file },
      env: { GIT_COMMITTER_NAME: committer.name, GIT_COMMITTER_EMAIL: committer.email }
    })
  );
}
async function sshKeygen(args, { file, key, env }) {
  const options = { env, extendEnv: false, input: "", timeout: CHECK_TIMEOUT_MS, reject: false };
  const { failed, code, stdout, stderr } = await execa("ssh-keygen", [...args, "-f", file], options);
  if (!failed) return stdout;
  if (code === "ENOENT") {
    throw new UsageError(`${key.source} needs ssh-keygen, which is not on the PATH. Install OpenSSH (openssh-client).`);
  }
  if (/passphrase/i.test(stderr) || /\bENCRYPTED\b/.test(key.text)) {
    throw new UsageError(
      `${key.source} is protected by a passphrase, which Ralph cannot enter. Make a key without one: \`ssh-keygen -t ed25519 -N ""\`.`
    );
  }
  throw new UsageError(
    `${key.source} is not a key that can sign (${stderr.replaceAll(file, "key").trim()}). It accepts the whole text of an SSH private key, with its BEGIN and END lines: not its path, the .pub file or a GPG key.`
  );
}
export {
  openSigner
};
