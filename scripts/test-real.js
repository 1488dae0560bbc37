// Runs test/real with no network but loopback. Arguments go to jest; `--install-only` stops after installing.
import { mkdtemp, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { installTools } from "../test/real/support/install.js";

const repository = fileURLToPath(new URL("..", import.meta.url));
const jestArguments = process.argv.slice(2);

try {
  if (process.platform !== "linux") throw new Error("These tests need Linux, for its network namespaces.");
  const tools = await installTools(process.env);
  if (!jestArguments.includes("--install-only")) {
    process.exitCode = await (process.getuid() === 0 ? runAsRoot(tools) : runAsUser(tools));
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

/** Some tests drop to an ordinary user, who cannot enter root's home. They get a view of what they need. */
async function runAsRoot(tools) {
  const view = await mkdtemp("/var/tmp/ralph-real-");
  const prepare = `
    mount -t tmpfs -o mode=755 tmpfs "$VIEW"
    mkdir "$RALPH_TEST_TOOLS" "$RALPH_TEST_REPOSITORY"
    mount --bind "$TOOLS" "$RALPH_TEST_TOOLS"
    mount --rbind "$PWD" "$RALPH_TEST_REPOSITORY"
    export PATH="$RALPH_TEST_TOOLS/path/system"
    exec "$@"`;
  try {
    return await runJest(["--net", "--mount"], prepare, {
      VIEW: view,
      TOOLS: tools,
      RALPH_TEST_TOOLS: join(view, "tools"),
      RALPH_TEST_REPOSITORY: join(view, "repository"),
    });
  } finally {
    await rmdir(view);
  }
}

/** Capabilities are kept just long enough to bring loopback up: bubblewrap refuses a user who has any. */
function runAsUser(tools) {
  return runJest(
    ["--map-current-user", "--keep-caps", "--net"],
    'exec setpriv --inh-caps=-all --ambient-caps=-all "$@"',
    {
      RALPH_TEST_TOOLS: tools,
      RALPH_TEST_REPOSITORY: repository,
    },
  );
}

/** The environment is made from nothing, so that no real key can reach a test. */
async function runJest(namespaces, prepare, env) {
  const jest = [
    join(env.RALPH_TEST_TOOLS, "bin/node"),
    ...["--experimental-vm-modules", "--disable-warning=ExperimentalWarning", "node_modules/jest/bin/jest.js"],
    ...["--config", "test/real/jest.config.js", ...jestArguments],
  ];
  const result = await execa("unshare", [...namespaces, "sh", "-ec", `ip link set lo up\n${prepare}`, "sh", ...jest], {
    cwd: repository,
    env: { ...env, PATH: join(env.TOOLS ?? env.RALPH_TEST_TOOLS, "path/system"), LANG: "C.UTF-8" },
    extendEnv: false,
    stdio: "inherit",
    reject: false,
  });
  if (result.exitCode === undefined) throw new Error(result.shortMessage);
  return result.exitCode;
}
