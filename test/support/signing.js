// Made-up SSH keys, and git's own verdict on what they signed.
import { afterEach } from "@jest/globals";
import { execa } from "execa";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives `newKey(...options of ssh-keygen)`. `verify` is git's arguments for checking commits against that key. */
export function useSigningKeys() {
  const folders = [];
  afterEach(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

  return async function newKey(...options) {
    const folder = mkdtempSync(join(tmpdir(), "ralph-key-"));
    folders.push(folder);
    const [file, signers] = [join(folder, "key"), join(folder, "signers")];
    await execa("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-C", "made-up", ...options, "-f", file]);
    const [text, publicText] = [file, `${file}.pub`].map((path) => readFileSync(path, "utf8"));
    rmSync(file);
    writeFileSync(signers, `* ${publicText}`);
    const lines = text.trim().split("\n").slice(1, -1);
    return {
      folder,
      text,
      publicText,
      lines,
      verify: ["-c", `gpg.ssh.allowedSignersFile=${signers}`, "verify-commit"],
    };
  };
}
