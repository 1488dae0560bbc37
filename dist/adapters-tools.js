import {
  shellQuote
} from "./content-text-shell.js";
import {
  addressOf,
  allowedBy,
  hideSockets,
  inUrl,
  isOpen,
  splitHost
} from "./adapters-network-hosts.js";
import {
  expandNames,
  findAgent,
  findKey,
  findProgram as findProgram2,
  settingsFilesOf
} from "./adapters-agents-find.js";
import {
  spellingsOf,
  withTrustedSearch
} from "./adapters-git-git.js";
import {
  REFUSED,
  adapterFor,
  agentFacts,
  classify,
  hostsOfKeys,
  rateLimited,
  readConfigFile
} from "./adapters-agents-table.js";
import {
  require_picomatch
} from "./package-picomatch.js";
import {
  Watchdogs,
  createShell,
  supervise
} from "./adapters-process-supervise.js";
import {
  Tail
} from "./adapters-process-tail.js";
import {
  Scratch,
  copyFolder,
  discardFolder,
  removeFolder
} from "./adapters-process-scratch.js";
import {
  execa
} from "./package-execa.js";
import {
  ancestorsOf,
  attempt,
  entryAt,
  expandPath,
  findProgram,
  isWithin,
  namesIn,
  outermostOf,
  realPath
} from "./adapters-process-paths.js";
import {
  fields,
  parseFields,
  sum,
  text
} from "./content-text-fields.js";
import {
  createRedactor,
  isSecretName,
  secretsIn
} from "./content-text-redact.js";
import {
  capTail,
  oneLine
} from "./content-text-cap.js";
import {
  RalphError,
  UsageError
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/adapters/agents/access.ts
function accessOf(spec, env, gateway) {
  const adapter = adapterFor(spec.name);
  if (gateway === "off") return { direct: "`gateway` is off" };
  const access = adapter.access?.(spec, env) ?? { direct: "it signs in by itself" };
  if ("direct" in access) return access;
  const keys = access.keys.filter((name) => env[name]?.trim());
  if (keys.length === 0) return { direct: `${access.keys.join(" or ")} is not set, so it uses a login or no key` };
  if (!/^https?:\/\//i.test(access.upstream) || !URL.canParse(access.upstream)) {
    return { direct: "its base URL is not an address that starts with http:// or https://" };
  }
  return { ...access, keys };
}
function directNotice({ id }, why) {
  return `${id} does not go through the gateway, because ${why}. It can read its own key, and max-cost is soft for it.`;
}
function agentFactsIn(env) {
  return agentFacts((spec) => !("direct" in accessOf(spec, env, "auto")));
}
function providerHosts(spec, env, keys) {
  const adapter = adapterFor(spec.name);
  const own = keys === "all" ? ["ANTHROPIC_*", "OPENAI_*", "GEMINI_*", "GOOGLE_GEMINI_*"] : keys;
  const variables = expandNames(own, env).filter((name) => /_(?:URL|HOST|ENDPOINT)$|_URL_/.test(name));
  const settings = [...settingsFilesOf(adapter, env).map(readConfigFile), ...spec.args].join("\n");
  const urls = [
    ...variables.map((name) => env[name]?.trim() ?? ""),
    ...[...settings.matchAll(/(?:base_?url|_host)\W{1,6}(https?:\/\/[^\s"',]+)/gi)].map(([, url = ""]) => url)
  ];
  const addresses = urls.filter((url) => /^https?:/i.test(url) && URL.canParse(url)).map((url) => addressOf(new URL(url)));
  return [
    ...adapter.hosts ?? [],
    ...spec.command ? [] : hostsOfKeys(own),
    ...addresses.filter(({ host }) => !host.includes("*")).map(({ host, port }) => `${inUrl(host)}:${port}`)
  ];
}

// src/adapters/process/sandbox/arguments.ts
var ISOLATION = [
  ...["--unshare-pid", "--unshare-ipc", "--new-session", "--die-with-parent"],
  ...["--cap-drop", "ALL"],
  ...["--ro-bind", "/", "/"],
  ...["--dev", "/dev"],
  ...["--proc", "/proc"]
];
function mountArguments(mounts, emptyFile, overlays) {
  const emptied = mounts.filter(
    (mount) => mount.access === "none" && entryAt(mount.source ?? mount.path)?.isDirectory()
  );
  const isOverlaid = (file) => [...overlays?.keys() ?? []].some((folder) => isWithin(file, folder));
  return [
    ...mounts.flatMap((mount) => {
      if (mount.access === "copy") return overlays?.get(mount.path) ?? [];
      if (emptied.includes(mount)) return ["--tmpfs", mount.path];
      if (mount.access === "none") return ["--ro-bind", emptyFile, mount.path];
      return [mount.access === "write" ? "--bind" : "--ro-bind", mount.source ?? mount.path, mount.path];
    }),
    // Last, because the mount points inside them had to be made first.
    // In an overlay they stay writable, as the folders around them are, and what is written ends with the launch.
    ...emptied.filter((mount) => !isOverlaid(mount.path)).flatMap((mount) => ["--remount-ro", mount.path])
  ];
}

// src/adapters/process/sandbox.ts
var CURES = {
  unsupported: "Run Ralph on Linux",
  missing: "Install it (`sudo apt-get install bubblewrap`)",
  refused: "Allow user namespaces (on Ubuntu: `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`; a container needs `--privileged`)"
};
var RISK = "agents and gates can read and change all that this user can, GitHub credentials included";
var quietly = execa({ extendEnv: false, stdin: "ignore", stdout: "ignore", reject: false });
async function ensureSandbox(request) {
  if (request.mode === "off") return { off: `The sandbox is off: ${RISK}.` };
  let found = await probe(request);
  if (request.onGitHubHostedRunner) found = await repair(found, request);
  if ("program" in found) return found;
  const cure = CURES[found.fault];
  if (request.mode === "auto") return { off: `There is no sandbox (${found.reason}): ${RISK}. ${cure} to get one.` };
  throw new RalphError(
    `The sandbox is required, but ${found.reason}. ${cure}, or set \`sandbox: off\` to run agents without one.`
  );
}
async function probe({ env, network }) {
  if (process.platform !== "linux") return { fault: "unsupported", reason: "bubblewrap runs only on Linux" };
  const program = findProgram("bwrap", env.PATH);
  if (!program) return { fault: "missing", reason: "bubblewrap (bwrap) is not installed" };
  const args = [...ISOLATION, ...network === "closed" ? ["--unshare-net"] : [], "--", "/bin/sh", "-c", ":"];
  const result = await quietly(program, args, { env: { PATH: env.PATH }, timeout: 3e4 });
  if (!result.failed) return { program };
  const detail = oneLine(result.stderr, 200) || "it failed without a word";
  return { fault: "refused", reason: `bubblewrap does not work here: ${detail}` };
}
async function repair(found, request) {
  const sudo = async (...args) => {
    const result = await quietly("sudo", ["-n", ...args], { env: { PATH: request.env.PATH }, timeout: 18e4 });
    if (result.failed) request.say(`\`sudo ${args.join(" ")}\` failed: ${oneLine(result.stderr || "no output", 200)}`);
    return !result.failed;
  };
  const install = () => sudo("apt-get", "install", "-y", "-o", "DPkg::Lock::Timeout=60", "bubblewrap");
  if ("fault" in found && found.fault === "missing") {
    request.say("Installing bubblewrap for the sandbox.");
    if (!await install()) {
      await sudo("apt-get", "update");
      await install();
    }
    found = await probe(request);
  }
  if ("fault" in found && found.fault === "refused") {
    request.say("Allowing user namespaces on this runner, for the sandbox.");
    await sudo("sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0");
    found = await probe(request);
  }
  return found;
}

// src/adapters/agents/create.ts
import { dirname as dirname2 } from "node:path";

// src/adapters/agents/call.ts
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";

// src/adapters/agents/stream/output.ts
import { stripVTControlCharacters } from "node:util";

// src/adapters/agents/stream/activity.ts
var MAX_LINE_CHARS = 200;
var BURST_LINES = 200;
var LINES_PER_SECOND = 5;
var MAX_LINES = 5e3;
var FLOOD_LINES = 1e5;
var Activity = class {
  constructor(onLine) {
    this.onLine = onLine;
  }
  onLine;
  allowance = BURST_LINES;
  refilledAt = Date.now();
  shown = 0;
  dropped = 0;
  show(words) {
    if (!this.hasRoom()) {
      this.dropped++;
      return;
    }
    const line = shorten(words);
    if (line === "") return;
    this.allowance--;
    this.shown++;
    this.onLine(line);
  }
  close() {
    if (this.dropped > 0) this.onLine(`(${this.dropped} more lines were not shown)`);
  }
  hasRoom() {
    if (this.shown >= MAX_LINES) return false;
    if (this.allowance >= 1) return true;
    if (this.dropped > FLOOD_LINES && this.dropped % 16 !== 0) return false;
    const now = Date.now();
    this.allowance = Math.min(BURST_LINES, this.allowance + (now - this.refilledAt) / 1e3 * LINES_PER_SECOND);
    this.refilledAt = now;
    return this.allowance >= 1;
  }
};
function shorten(words) {
  const start = words.trimStart();
  if (start.length <= MAX_LINE_CHARS) return oneLine(start, MAX_LINE_CHARS);
  const kept = start.slice(0, MAX_LINE_CHARS - 1).replace(/[\w+/=.-]+$/, "");
  return `${oneLine(kept, MAX_LINE_CHARS - 1)}\u2026`;
}

// src/adapters/agents/stream/lone-verdict.ts
var MAX_CHARS = 64 * 1024;
var LoneVerdict = class {
  printed = "";
  isOne = false;
  /** Whether the output, with this line, is one verdict and nothing else. */
  after(line) {
    if (line.trim() === "") return this.isOne;
    if (this.printed.length <= MAX_CHARS) this.printed += line.slice(0, MAX_CHARS + 1).trim();
    const whole = this.printed.length <= MAX_CHARS && this.printed.startsWith("{") && this.printed.endsWith("}");
    this.isOne = whole && typeof parseFields(this.printed)?.verdict === "string";
    return this.isOne;
  }
};

// src/adapters/agents/stream/notice.ts
var MAX_NOTICE_CHARS = 300;
var KIND = String.raw`(?:(?:claude|codex|ai|api|your|the|usage|rate|session|daily|weekly|monthly|opus|sonnet|\d+-hour) )*`;
var OPENINGS = [
  String.raw`you(?:['’]ve| have)? (?:hit|reached|exceeded) (?:[\w-]+ ){1,4}limit`,
  String.raw`you(?:['’]re| are) out of (?:extra )?usage`,
  String.raw`${KIND}limit (?:has been |was )?(?:reached|exceeded|hit)`,
  String.raw`your ${KIND}limit(?= (?:will )?reset)`
];
var OPENING = new RegExp(String.raw`^(?:(?:api )?error: )?(?:${OPENINGS.join("|")})`, "i");
var AFTER_OPENING = /^\W*$|^\|\d+$|^(?:\s*[^\w\s].*| (?:will |and )?)\b(?:resets?|try again)\b/is;
var VERDICT = /[{}]|\b(?:ship|revise)\b/i;
function isLimitNotice(reply) {
  if (reply.length > MAX_NOTICE_CHARS || VERDICT.test(reply)) return false;
  const opening = OPENING.exec(reply);
  return opening !== null && AFTER_OPENING.test(reply.slice(opening[0].length));
}

// src/adapters/agents/stream/transcript.ts
var MAX_REPLY_BYTES = 1024 * 1024;
var MAX_THROTTLES = 4;
var MAX_THROTTLED_MS = 1e4;
var MAX_RETRY_DELAY_MS = 6e4;
var MAIN_ARGUMENTS = ["command", "cmd", "file_path", "filePath", "path", "pattern", "query", "url", "description"];
var Transcript = class {
  constructor(show) {
    this.show = show;
  }
  show;
  usage = {};
  failure;
  /** The CLI has said its last word, whether an answer or a failure. */
  finished = false;
  /** The commands that the CLI runs in the background, by id. It may go on after a result when one of them ends. */
  background = /* @__PURE__ */ new Map();
  /** The 429s since the model last answered. */
  throttled;
  message = new Tail(MAX_REPLY_BYTES);
  messageId;
  unshown = "";
  get reply() {
    return this.message.toString();
  }
  /** A whole message from the model. */
  say(words) {
    if (words.trim() === "") return;
    this.endMessage();
    this.sayMore("", words);
    this.endMessage();
  }
  /** A piece of the message `id`. */
  sayMore(id, piece) {
    if (piece === "" || id !== this.messageId && piece.trim() === "") return;
    if (id !== this.messageId) {
      this.endMessage();
      this.message.clear();
      this.messageId = id;
    }
    this.throttled = void 0;
    this.message.add(piece);
    if (this.unshown.length < 1e3) this.unshown += piece;
  }
  useTool(name, input) {
    this.endMessage();
    this.throttled = void 0;
    const detail = MAIN_ARGUMENTS.map((key) => text(fields(input)[key])).find(Boolean);
    this.show(detail ? `${text(name)}: ${detail}` : text(name));
  }
  addUsage({ input, cached, output, costUsd }) {
    const added = { inputTokens: input, cachedTokens: cached, outputTokens: output, costUsd };
    for (const [name, more] of Object.entries(added)) {
      const total = sum(this.usage[name], more);
      if (total !== void 0) this.usage[name] = total;
    }
  }
  /** Totals, which replace what was added up along the way. */
  setUsage(totals) {
    const running = this.usage;
    this.usage = {};
    this.addUsage(totals);
    this.usage = { ...running, ...this.usage };
  }
  /** A request failed, and the CLI means to try again. Ralph does not wait for retries that cannot help. */
  retry(failure, delayMs = 0) {
    if (failure.status === "over-budget" || failure.message.includes(REFUSED)) return;
    this.show(`retrying: ${failure.message}`);
    if (failure.status === "key-refused") this.fail(failure);
    if (failure.status !== "rate-limited") {
      this.throttled = void 0;
      return;
    }
    const now = Date.now();
    const { count = 0, since = now } = this.throttled ?? {};
    this.throttled = { count: count + 1, since, failure };
    if (delayMs >= MAX_RETRY_DELAY_MS) {
      this.fail(rateLimited(failure.message, failure.reset ?? { at: Math.ceil(now + delayMs), exact: false }));
    } else if (count + 1 >= MAX_THROTTLES || now - since >= MAX_THROTTLED_MS) {
      this.fail(failure);
    }
  }
  /** The CLI has given up. A known cause is not replaced by the vaguer reports that follow it. */
  fail(failure) {
    if (!this.failure || this.failure.status === "error") {
      this.failure = typeof failure === "string" ? classify(failure) : failure;
    }
    this.finish();
  }
  /** `answer` is the closing event's copy of the last message, if it has one. */
  finish(answer = "") {
    if (answer.trim() !== this.reply.trim()) this.say(answer);
    this.endMessage();
    this.finished = true;
  }
  /** The CLI seemed to have finished, and turns out to have more to do. */
  resume() {
    this.finished = this.failure !== void 0;
  }
  endMessage() {
    if (this.unshown !== "") this.show(this.unshown);
    this.unshown = "";
    this.messageId = void 0;
  }
};

// src/adapters/agents/stream/output.ts
var MAX_STDERR_BYTES = 2e3;
var AgentOutput = class {
  constructor(adapter, prompt, onActivity, role = "worker") {
    this.prompt = prompt;
    this.activity = new Activity(onActivity);
    this.transcript = new Transcript((line) => this.activity.show(line));
    this.reader = adapter.createReader?.(this.transcript);
    this.plain = new Tail(MAX_REPLY_BYTES + prompt.length);
    if (!this.reader && role === "reviewer") this.loneVerdict = new LoneVerdict();
  }
  prompt;
  transcript;
  activity;
  reader;
  plain;
  stderr = new Tail(4 * MAX_STDERR_BYTES);
  loneVerdict;
  sawEvents = false;
  read(line, stream) {
    if (stream === "stderr") {
      this.stderr.addLine(line);
      if (this.reader) this.reader.stderr?.(line);
      else this.activity.show(line);
      return;
    }
    const event = this.reader && parseFields(line);
    if (typeof event?.type === "string") {
      this.sawEvents = true;
      this.reader?.event(event);
    } else if (!this.sawEvents) {
      this.plain.addLine(line);
      if (this.loneVerdict) this.transcript.finished = this.loneVerdict.after(line);
      this.activity.show(line);
    }
  }
  /** `cancelled` tells the caller's abort from Ralph's ending of an agent that had said its last word. */
  async conclude(exit, { cancelled, scratch }) {
    await this.reader?.exited?.({ code: exit.how === "exited" ? exit.code : void 0, scratch });
    this.activity.close();
    const words = this.sawEvents ? this.transcript.reply : stripVTControlCharacters(this.plain.toString());
    const reply = capTail(withoutEcho(words, this.prompt), MAX_REPLY_BYTES);
    const ending = cancelled && exit.how === "aborted" ? { status: exit.how } : this.judge(exit, reply);
    return { ...ending, reply, usage: this.transcript.usage };
  }
  judge(exit, reply) {
    const { failure, finished, throttled } = this.transcript;
    if (exit.how === "not-started") return { status: "error", message: exit.message };
    if (failure && failure.status !== "error") return failure;
    if (exit.how === "timed-out" && !finished) return { status: "timed-out" };
    if (isLimitNotice(reply)) return rateLimited(reply);
    if (failure) return failure;
    if (throttled && !finished) return throttled.failure;
    if (exit.how === "exited" && exit.code !== 0) return this.crash(exit.code, reply);
    const wasEnded = exit.how === "aborted";
    if ((this.sawEvents || wasEnded) && !finished)
      return { status: "error", message: this.withStderr("it ended without a result") };
    return { status: "answered" };
  }
  crash(code, reply) {
    const stderr = this.stderr.toString().trim();
    if (reply === "" && isLimitNotice(stderr)) return rateLimited(stderr);
    const message = this.withStderr(`it exited with code ${code}`);
    const neverStarted = this.reader !== void 0 && !this.sawEvents && reply === "";
    return neverStarted ? classify(message) : { status: "error", message };
  }
  withStderr(summary) {
    const stderr = stripVTControlCharacters(this.stderr.toString()).trim();
    return stderr === "" ? summary : `${summary}: ${capTail(stderr, MAX_STDERR_BYTES)}`;
  }
};
function withoutEcho(words, prompt) {
  const normalise = (text2) => stripVTControlCharacters(text2).replaceAll("\r", "").trim();
  const echo = normalise(prompt);
  const reply = normalise(words);
  return echo === "" ? reply : reply.replaceAll(echo, "").trim();
}

// src/adapters/agents/call.ts
var GRACE_MS = 3e3;
var BACKGROUND_GRACE_MS = 10 * 6e4;
async function callAgent(call, program, context) {
  const { spec, role } = call;
  const { launcher, stateDir, via } = context;
  const env = { ...context.env, ...via?.env };
  const scratch = await mkdtemp(join(await launcher.scratch(role), "call-"));
  try {
    const adapter = adapterFor(spec.name);
    const gateway = via?.address.origin;
    const budgetUsd = gateway && call.price ? void 0 : call.budgetUsd;
    const invocation = await adapter.invoke({
      spec,
      role,
      budgetUsd,
      env,
      gateway,
      isClosed: launcher.isClosed,
      scratch
    });
    const keepsApart = role === "reviewer" && !spec.command && !spec.recipe;
    const start = {
      party: role,
      file: program.file,
      args: [...program.args, ...invocation.args, ...spec.args],
      env: {
        ...via?.env,
        ...invocation.env,
        RALPH_STATE_DIR: stateDir,
        RALPH_PHASE: role === "worker" ? "work" : "review",
        RALPH_ITERATION: String(call.iteration)
      },
      keys: invocation.keys,
      withheld: via?.withheld,
      homePaths: adapter.homePaths && { ...adapter.homePaths, ...via && { login: [] } },
      ...launcher.isClosed && { reaches: via ? [via.address.host] : providerHosts(spec, env, invocation.keys) },
      onRefusedHost(entry) {
        const { host, port = 443 } = splitHost(entry);
        if (!allowedBy(adapter.optionalHosts ?? [], { host, port })) call.onRefusedHost?.(entry);
      },
      ...keepsApart && { commands: { readOnly: [stateDir, ...adapter.projectFolders ?? []] } },
      readable: [...program.readable, ...invocation.readable ?? []],
      input: invocation.withoutPrompt ? "" : call.prompt,
      timeoutMs: call.timeoutMs
    };
    return await watch(call, start, { ...context, scratch });
  } finally {
    await rm(scratch, { recursive: true, force: true }).catch(() => void 0);
  }
}
async function watch(call, start, context) {
  const { launcher, scratch, via } = context;
  const output = new AgentOutput(adapterFor(call.spec.name), call.prompt, (line) => call.onActivity(line), call.role);
  const enough = new AbortController();
  let grace;
  let lastChance;
  via?.refused.addEventListener("abort", () => lastChance = setTimeout(() => enough.abort(), GRACE_MS).unref());
  function onLine(line, stream, cut) {
    output.read(cut ? `${line} [\u2026]` : line, stream);
    call.onOutput?.(line);
    if (output.transcript.failure?.status === "key-refused") enough.abort();
    const ms = graceFor(output.transcript);
    if (ms === grace?.ms) return;
    clearTimeout(grace?.timer);
    grace = ms === void 0 ? void 0 : { ms, timer: setTimeout(() => enough.abort(), ms) };
  }
  try {
    const exit = await launcher.run({ ...start, onLine, signal: AbortSignal.any([call.signal, enough.signal]) });
    return await output.conclude(exit, { cancelled: call.signal.aborted, scratch });
  } finally {
    clearTimeout(lastChance);
    clearTimeout(grace?.timer);
  }
}
function graceFor({ finished, failure, background }) {
  if (!finished) return void 0;
  return background.size > 0 && !failure ? BACKGROUND_GRACE_MS : GRACE_MS;
}

// src/adapters/agents/install.ts
import { existsSync } from "node:fs";
import { mkdir, mkdtemp as mkdtemp2, rename, rm as rm2, writeFile } from "node:fs/promises";
import { dirname, join as join2 } from "node:path";
var INSTALL_TIMEOUT_MS = 10 * 6e4;
var NPM_VARIABLES = /^(?:PATH|HOME|TMPDIR|(?:https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR)|npm_config_(?:registry|cafile|cache))$/i;
async function ensureInstalled(installation) {
  const { name, release, dir } = installation;
  const folder = join2(dir, `${name}-${release.version}`);
  const program = join2("node_modules", release.package, release.bin);
  if (existsSync(join2(folder, program))) return join2(folder, program);
  installation.say(`Installing ${release.package}@${release.version}`);
  await mkdir(dir, { recursive: true });
  const staging = await mkdtemp2(join2(dir, "installing-"));
  try {
    const project = join2(staging, "project");
    await runNpm(project, installation);
    if (!existsSync(join2(project, program))) throw cannotInstall(installation, `the package has no ${release.bin}`);
    if (!existsSync(join2(folder, program))) {
      await rm2(folder, { recursive: true, force: true });
      await rename(project, folder);
    }
  } finally {
    await rm2(staging, { recursive: true, force: true });
  }
  return join2(folder, program);
}
async function runNpm(project, installation) {
  const { release, env } = installation;
  const npm = findProgram2(["npm"], { PATH: `${env.PATH}:${dirname(process.execPath)}` });
  if (!npm) throw cannotInstall(installation, "npm is not on PATH");
  await mkdir(project);
  await writeFile(join2(project, "package.json"), JSON.stringify({ private: true }));
  const args = ["install", "--ignore-scripts", "--no-audit", "--no-fund", `${release.package}@${release.version}`];
  const result = await execa(npm, args, {
    cwd: project,
    env: Object.fromEntries(Object.entries(env).filter(([name]) => NPM_VARIABLES.test(name))),
    extendEnv: false,
    stdin: "ignore",
    timeout: INSTALL_TIMEOUT_MS,
    reject: false
  });
  if (result.failed) throw cannotInstall(installation, capTail(result.stderr || (result.shortMessage ?? ""), 1e3));
}
function cannotInstall({ name, release }, reason) {
  return new RalphError(
    `Ralph could not install ${release.package}@${release.version}. Run the job again, or put \`${name}\` on PATH in an earlier step. The cause: ${reason}`
  );
}

// src/adapters/agents/create.ts
function createAgents(options) {
  const programs = /* @__PURE__ */ new Map();
  const told = /* @__PURE__ */ new Set();
  const once2 = (tell) => (line) => {
    if (!told.has(line)) tell(line);
    told.add(line);
  };
  const [say, warn] = [once2((line) => options.say(line)), once2((line) => options.warn(line))];
  async function callOnce(call) {
    const { env, gateway, throughGateway } = options;
    const program = await programFor(call.spec.name);
    const access = accessOf(call.spec, env, gateway);
    if ("direct" in access || !throughGateway) return callAgent(call, program, options);
    return throughGateway(call, { access, env, warn }, (via) => callAgent(call, program, { ...options, via }));
  }
  async function programFor(name) {
    const program = programs.get(name) ?? await locate(name, options);
    programs.set(name, program);
    return program;
  }
  return {
    async prepare(specs) {
      if (options.requireKeys) for (const spec of specs) requireKey(spec, options.env);
      for (const spec of specs) await programFor(spec.name);
      for (const spec of specs) {
        const access = accessOf(spec, options.env, options.gateway);
        if ("direct" in access) say(directNotice(spec, access.direct));
      }
    },
    async call(call) {
      const result = await callOnce(call);
      if (result.status !== "key-refused") return result;
      const key = findKey(call.spec, options.env);
      if (key.status !== "found") return result;
      return { ...result, message: `${result.message}
The key came from ${key.source}.` };
    }
  };
}
function requireKey(spec, env) {
  const key = findKey(spec, env);
  if (key.status !== "missing") return;
  throw new RalphError(
    `The agent ${spec.id} has no key: ${key.variable} is empty or not set. Add a repository secret of that name, and pass it under \`env:\` in Ralph's step: \`${key.variable}: \${{ secrets.${key.variable} }}\`.`
  );
}
async function locate(name, options) {
  const { env, install } = options;
  const { release } = adapterFor(name);
  const found = findAgent(name, env);
  if ("path" in found) return { file: found.path, args: [], readable: [] };
  if (!install || !release) throw new RalphError(found.missing);
  const path23 = await ensureInstalled({ ...options, name, release, dir: install.dir });
  return path23.endsWith(".js") ? { file: process.execPath, args: [path23], readable: [install.dir, dirname2(process.execPath)] } : { file: path23, args: [], readable: [install.dir] };
}

// src/adapters/process/clouds.ts
import path from "node:path";
var CLOUDS = [
  {
    chosenBy: /bedrock/i,
    secrets: ["AWS_SECRET_ACCESS_KEY"],
    companions: ["AWS_ACCESS_KEY_ID", "AWS_CONTAINER_CREDENTIALS_FULL_URI", "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"],
    pointers: [
      ...["AWS_SHARED_CREDENTIALS_FILE", "AWS_CONFIG_FILE"],
      ...["AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"]
    ],
    folder: ".aws"
  },
  {
    chosenBy: /vertex/i,
    secrets: [],
    companions: [],
    pointers: [
      ...["GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_GHA_CREDS_PATH"],
      ...["CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE", "CLOUDSDK_CONFIG"]
    ],
    folder: ".config/gcloud"
  },
  {
    chosenBy: /USE_FOUNDRY|:azure/i,
    secrets: ["AZURE_CLIENT_SECRET"],
    companions: [],
    pointers: ["AZURE_FEDERATED_TOKEN_FILE", "AZURE_CLIENT_CERTIFICATE_PATH", "AZURE_CONFIG_DIR"],
    folder: ".azure"
  }
];
function modelClouds({ env, agents = [] }) {
  const words = [...Object.keys(env).filter((name) => env[name]), ...agents.flatMap(({ id, args }) => [id, ...args])];
  return CLOUDS.filter(({ chosenBy }) => words.some((word) => chosenBy.test(word)));
}
function filesOfLogin({ pointers }, env) {
  return pointers.map((name) => env[name] ?? "").filter((file) => path.isAbsolute(file));
}

// src/adapters/process/environment.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var NEVER_PASSED = [
  /^(INPUT|ACTIONS|STATE)_/i,
  /^(RALPH_)?(GH|GITHUB)_(\w+_)?(TOKEN|PAT|PRIVATE_KEY)$/i,
  /^RALPH_PRIVATE_KEY$/i,
  // The event's payload holds the issue's text before it was cleaned.
  /^GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|EVENT_PATH)$/,
  /^RUNNER_TEMP$/,
  /^GIT_(CONFIG(_.*)?|DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE)$/,
  /ASKPASS|^VSCODE_GIT_|^GIT_SSH(_COMMAND)?$|^SSH_(AUTH_SOCK|AGENT_PID)$/
];
var MODEL_VENDOR = /^(ANTHROPIC|CLAUDE|OPENAI|AZURE_(OPENAI|API)|CODEX|GEMINI|GOOGLE_(API|GENERATIVE)|AWS_BEARER|COPILOT|CURSOR|GOOSE|AIDER|OPENCODE|OPENROUTER|AMP|FACTORY|QWEN|DASHSCOPE|DEEPSEEK|GROQ|MISTRAL|XAI)_/i;
var SHORTEST_MODEL_KEY = 14;
function childEnvironment(options, launch) {
  const isGate = launch.party === "gate";
  const isGranted = grantsOf(options, launch);
  const clouds = grantedClouds(options, launch);
  const guarded = modelClouds(options);
  function mayPass(name) {
    if (NEVER_PASSED.some((pattern) => pattern.test(name))) return false;
    const cloud = guarded.find((one) => [...one.secrets, ...one.companions, ...one.pointers].includes(name));
    return (!cloud || clouds.includes(cloud)) && (!isSecretName(name) || isGranted(name));
  }
  const inherited = variablesOf(options.env).filter(([name]) => mayPass(name));
  const { withheld = [] } = launch;
  const keys = isGate ? modelKeysIn(options.env) : withheld.filter((key) => key.length >= SHORTEST_MODEL_KEY);
  const holdsSecret = secretFinder([...options.secrets(), ...keys]);
  const isWithheld = (name, value) => holdsSecret(value) || isSecretName(name) && withheld.includes(value.trim());
  const variables = variablesOf({ ...Object.fromEntries(inherited), ...launch.env });
  return Object.fromEntries(variables.filter(([name, value]) => !isWithheld(name, value)));
}
function commandsEnvironment(...[options, launch]) {
  const env = Object.fromEntries(variablesOf(launch.env ?? {}).filter(([name]) => !isSecretName(name)));
  return childEnvironment(options, { ...launch, keys: [], env });
}
function grantedClouds(options, launch) {
  const isGranted = grantsOf(options, launch);
  return CLOUDS.filter(({ secrets, pointers }) => [...secrets, ...pointers].some(isGranted));
}
function secretFinder(secrets) {
  const redactor = createRedactor(secrets);
  return (text2) => text2 !== "" && (secrets.includes(text2) || redactor.holdsSecret(text2));
}
function grantsOf(options, launch) {
  if (launch.party === "gate") return grantedToGates(options.gateEnv);
  return launch.keys === "all" ? () => true : matcher([...launch.keys ?? [], ...options.agentEnv]);
}
function grantedToGates(gateEnv) {
  const matches = matcher(gateEnv);
  return (name) => !MODEL_VENDOR.test(name) && (/_API_KEY$/i.test(name) ? gateEnv.includes(name) : matches(name));
}
function modelKeysIn(env) {
  const keys = variablesOf(env).filter(([name]) => MODEL_VENDOR.test(name) && isSecretName(name));
  return secretsIn(Object.fromEntries(keys));
}
function matcher(globs) {
  const matches = (0, import_picomatch.default)(globs.filter(Boolean), { nonegate: true });
  return (name) => matches(name);
}
function variablesOf(env) {
  return Object.entries(env).filter((entry) => entry[1] !== void 0);
}

// src/adapters/process/gate-homes.ts
var GateHomes = class {
  code = "base";
  saved = /* @__PURE__ */ new Set();
  mustRestore = false;
  use(code) {
    this.code = code;
    this.mustRestore = true;
  }
  async around(store, { party, installs }, run) {
    if (party !== "gate") return run();
    const wanted = installs ? ["base"] : [this.code, "base"];
    if (installs || this.mustRestore) await store.restore(wanted.find((code) => this.saved.has(code)));
    this.mustRestore = false;
    const result = await run();
    if (installs) {
      await store.save(this.code);
      this.saved.add(this.code);
    }
    return result;
  }
};

// src/adapters/process/sandbox/bubblewrap.ts
import { writeFileSync as writeFileSync8 } from "node:fs";
import { homedir } from "node:os";
import path20 from "node:path";

// src/adapters/process/sandbox/credentials.ts
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync as writeFileSync2 } from "node:fs";
import path3 from "node:path";

// src/adapters/process/sandbox/home.ts
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path2 from "node:path";
var GIT_CONFIG = `[user]
	name = Ralph
	email = ralph@localhost
[safe]
	directory = *
`;
var USUAL_FOLDERS = [".cache", ".config", ".local/share", ".local/state"];
var TOOLS = [
  ...[".rustup", ".pyenv", ".rbenv", ".nodenv", ".goenv", ".nvm", ".volta", ".asdf", ".sdkman", ".local/share/mise"],
  ...[".npmrc", ".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml", ".cargo/config.toml", ".config/go/env"],
  ...[".m2/settings.xml", ".m2/toolchains.xml", ".tool-versions", ".config/mise/config.toml", ".cache/ms-playwright"]
];
function makeEmptyHome(folder, user) {
  for (const name of USUAL_FOLDERS) mkdirSync(path2.join(folder, name), { recursive: true });
  writeFileSync(path2.join(folder, ".gitconfig"), GIT_CONFIG);
  for (const file of [...TOOLS.map((name) => path2.join(user.home, name)), ...user.shared]) {
    if (file === user.home || !isWithin(file, user.home) || !entryAt(file)) continue;
    symlinkSync(file, clearPlace(folder, path2.relative(user.home, file)));
  }
}
function clearPlace(home, name) {
  const file = path2.join(home, name);
  for (const folder of ancestorsOf(file).reverse()) {
    if (!isWithin(folder, home) || entryAt(folder)?.isDirectory()) continue;
    rmSync(folder, { force: true });
    mkdirSync(folder);
  }
  rmSync(file, { recursive: true, force: true });
  return file;
}

// src/adapters/process/sandbox/credentials.ts
var WITHOUT_KEYS = "[commit]\n	gpgSign = false\n[tag]\n	gpgSign = false\n[credential]\n	helper =\n";
function maskCredentials(view, files, secrets, folder) {
  const holdsSecret = secretFinder(secrets);
  for (const file of files) {
    const text2 = readConfig(file) ?? "";
    const cleaned = withoutCredentials(text2, holdsSecret);
    if (cleaned === text2) continue;
    const copy = path3.join(folder, createHash("sha256").update(file).digest("hex"));
    writeFileSync2(copy, cleaned);
    view.replace(file, copy);
  }
}
function completeGitConfig(view, home, secrets, folder) {
  const file = path3.join(home, ".gitconfig");
  if (view.accessTo(file) === "write") return;
  const users = maskedConfig(file, secrets).replace(/^\uFEFF/, "");
  const copy = path3.join(folder, "gitconfig");
  writeFileSync2(copy, `${GIT_CONFIG}${users}
${WITHOUT_KEYS}`);
  view.put(file, copy);
}
function maskedConfig(file, secrets) {
  return withoutCredentials(readConfig(file) ?? "", secretFinder(secrets));
}
function withoutCredentials(config, holdsSecret) {
  return config.replace(/^[ \t]*extraheader[ \t]*=.*$/gim, "").replace(/(https?:\/\/)[^\s/@"]+@/g, "$1").split("\n").filter((line) => !holdsSecret(line)).join("\n");
}
function readConfig(file) {
  const real = realPath(file);
  return real && entryAt(real)?.isFile() ? attempt(() => readFileSync(real, "utf8")) : void 0;
}

// src/adapters/process/sandbox/docker.ts
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import path4 from "node:path";
import { setImmediate } from "node:timers/promises";
function dockerSockets(env, home) {
  const places = [
    /^unix:\/\/(\/.*)/.exec(env.DOCKER_HOST ?? "")?.[1],
    ...["/run/docker.sock", "/var/run/docker.sock"],
    ...[".docker/run", ".docker/desktop"].map((folder) => path4.join(home, folder, "docker.sock")),
    path4.join(env.XDG_RUNTIME_DIR ?? `/run/user/${process.getuid?.()}`, "docker.sock")
  ];
  return places.flatMap((place) => realPath(place ?? "") ?? []).filter((file) => entryAt(file)?.isSocket());
}
async function watchSockets(view, sockets, onCall) {
  const folder = mkdtempSync("/tmp/ralph-socket-");
  const standIn2 = path4.join(folder, "socket");
  const server = createServer((caller) => {
    caller.destroy();
    onCall();
  });
  await once(server.listen(standIn2), "listening");
  for (const socket of sockets) view.share(socket, standIn2);
  view.show(folder);
  return {
    env: sockets.length > 0 ? {} : { DOCKER_HOST: `unix://${standIn2}` },
    async stop() {
      await setImmediate();
      server.close();
      await removeFolder(folder);
    }
  };
}

// src/adapters/process/sandbox/git-for-gates.ts
import { createHash as createHash2 } from "node:crypto";
import * as fs from "node:fs";
import path7 from "node:path";

// src/adapters/process/sandbox/repository.ts
import { readFileSync as readFileSync3, rmSync as rmSync3 } from "node:fs";
import path6 from "node:path";

// src/adapters/process/sandbox/read-only.ts
import { mkdirSync as mkdirSync2, readFileSync as readFileSync2, readlinkSync, rmdirSync, rmSync as rmSync2, symlinkSync as symlinkSync2, writeFileSync as writeFileSync3 } from "node:fs";
import path5 from "node:path";
function makeReadOnly(view, file) {
  const parent = ancestorsOf(file).map(realPath).find(Boolean) ?? "/";
  const undo = [];
  if (view.accessTo(parent) === "write") {
    const entry = entryAt(file);
    if (!entry) undo.push(...holdPlace(file));
    else if (entry.isSymbolicLink()) undo.push(restoreLink(file));
  }
  view.protect(file);
  return undo;
}
function holdPlace(file) {
  const extension = path5.extname(file);
  const folders = [...extension ? [] : [file], ...ancestorsOf(file)].filter((folder) => !entryAt(folder));
  const content = extension.startsWith(".json") ? "{}\n" : "";
  attempt(() => {
    if (folders[0]) mkdirSync2(folders[0], { recursive: true });
    if (extension) writeFileSync3(file, content, { flag: "wx" });
  });
  const removeFile = () => {
    if (extension && readFileSync2(file, "utf8") === content) rmSync2(file);
  };
  return [removeFile, ...folders.map((folder) => () => rmdirSync(folder))];
}
function restoreLink(file) {
  const target = readlinkSync(file);
  return () => {
    if (attempt(() => readlinkSync(file)) === target) return;
    rmSync2(file, { recursive: true, force: true });
    symlinkSync2(target, file);
  };
}

// src/adapters/process/sandbox/repository.ts
function findRepository(workTree) {
  const dotGit = [workTree, ...ancestorsOf(workTree)].map((folder) => path6.join(folder, ".git")).find(entryAt);
  if (!dotGit) return void 0;
  if (entryAt(dotGit)?.isDirectory()) return { dotGit, own: dotGit, common: dotGit };
  const own = pointerIn(dotGit, /^gitdir: (.+)/);
  if (!own) return void 0;
  if (pointerIn(path6.join(own, "gitdir"), /(.+)/) === dotGit && path6.basename(path6.dirname(own)) === "worktrees") {
    return { dotGit, own, common: path6.resolve(own, "../..") };
  }
  const isSubmodule = pointerIn(path6.join(own, "config"), /^[ \t]*worktree = (.+)/m) === path6.dirname(dotGit);
  return isSubmodule ? { dotGit, own, common: own } : void 0;
}
function protectHooksAndConfig(view, { dotGit, own, common }) {
  if (dotGit !== own) view.protect(dotGit);
  for (const name of ["commondir", "gitdir", "config.worktree"]) view.protect(path6.join(own, name));
  const folders = gitDirectoriesOf({ dotGit, own, common });
  for (const folder of folders) view.protect(path6.join(folder, "config"));
  const redirect = path6.join(own, "commondir");
  const removeRedirect = entryAt(redirect) ? [] : [() => rmSync3(redirect, { recursive: true, force: true })];
  const hooks = folders.filter(entryAt).flatMap((folder) => makeReadOnly(view, path6.join(folder, "hooks")));
  return [...removeRedirect, ...hooks];
}
function gitDirectoriesOf({ common }) {
  return [common, ...submodulesOf(common)];
}
function submodulesOf(gitDirectory) {
  const search = (folder) => {
    if (!entryAt(folder)?.isDirectory()) return [];
    if (entryAt(path6.join(folder, "HEAD"))) return [folder, ...submodulesOf(folder)];
    return namesIn(folder).flatMap((name) => search(path6.join(folder, name)));
  };
  return search(path6.join(gitDirectory, "modules"));
}
function pointerIn(file, pattern) {
  const text2 = entryAt(file)?.isFile() ? attempt(() => readFileSync3(file, "utf8")) : void 0;
  const target = pattern.exec(text2 ?? "")?.[1];
  return target && realPath(path6.resolve(path6.dirname(file), target.trim()));
}

// src/adapters/process/sandbox/git-for-gates.ts
var SETTINGS = ["config", "hooks"];
var WRITTEN_BACK = /^([A-Z_]+|index|sharedindex\.\w+|shallow)$/;
var GitForGates = class {
  constructor(repository, root) {
    this.repository = repository;
    this.root = root;
  }
  repository;
  root;
  /** `configOf` gives a config file's text without its credentials. */
  show(view, configOf) {
    const visible = gitDirectoriesOf(this.repository).filter((real) => view.accessTo(real) !== "none");
    return visible.flatMap((real) => {
      const isWritable = view.accessTo(real) === "write";
      const undo = isWritable ? holdPlaces(real) : [];
      const folder = this.folderFor(real, configOf(path7.join(real, "config")));
      for (const name of SETTINGS) view.forget(path7.join(real, name));
      view.share(real, folder);
      const stamps = /* @__PURE__ */ new Map();
      for (const name of namesIn(real).filter((name2) => !SETTINGS.includes(name2) && !name2.endsWith(".lock"))) {
        const [file, copy] = [path7.join(real, name), path7.join(folder, name)];
        if (entryAt(file)?.isDirectory() || name === "packed-refs") {
          if (isWritable) view.allowWriting(file);
          else view.show(file);
        } else attempt(() => fs.cpSync(file, copy, { preserveTimestamps: true }));
        stamps.set(file, stampOf(file)).set(copy, stampOf(copy));
      }
      return isWritable ? [() => writeBack(folder, real, stamps), ...undo] : [];
    });
  }
  /** Its config and hooks last from one gate to the next, until the user changes their own config. */
  folderFor(real, config) {
    const folder = path7.join(this.root, `git-${createHash2("sha1").update(`${real}\0${config}`).digest("hex")}`);
    for (const name of namesIn(folder)) {
      if (!SETTINGS.includes(name)) fs.rmSync(path7.join(folder, name), { recursive: true, force: true });
    }
    if (entryAt(folder)) return folder;
    fs.mkdirSync(folder, { mode: 448 });
    fs.writeFileSync(path7.join(folder, "config"), config);
    const hooks = path7.join(folder, "hooks");
    fs.mkdirSync(hooks);
    for (const name of namesIn(path7.join(real, "hooks"))) {
      attempt(() => fs.cpSync(path7.join(real, "hooks", name), path7.join(hooks, name), { recursive: true }));
    }
    return folder;
  }
};
function holdPlaces(real) {
  const folders = ["modules", "lfs", "logs"].map((name) => path7.join(real, name)).filter((file) => !entryAt(file));
  for (const folder of folders) attempt(() => fs.mkdirSync(folder));
  const undo = folders.map((folder) => () => fs.rmdirSync(folder));
  const packed = path7.join(real, "packed-refs");
  if (entryAt(packed)) return undo;
  attempt(() => fs.writeFileSync(packed, "", { flag: "wx" }));
  return [...undo, () => entryAt(packed)?.size === 0 && fs.rmSync(packed)];
}
function writeBack(folder, real, stamps) {
  const isAsItWas = (file) => stampOf(file) === (stamps.get(file) ?? "");
  for (const name of namesIn(folder).filter((name2) => WRITTEN_BACK.test(name2))) {
    const [file, copy] = [path7.join(real, name), path7.join(folder, name)];
    if (!entryAt(copy)?.isFile() || isAsItWas(copy) || !isAsItWas(file) || entryAt(`${file}.lock`)) continue;
    fs.cpSync(copy, `${file}.lock`, { preserveTimestamps: true });
    fs.renameSync(`${file}.lock`, file);
  }
}
function stampOf(file) {
  const entry = entryAt(file);
  return entry ? `${entry.ino} ${entry.size} ${entry.ctimeMs}` : "";
}

// src/adapters/process/sandbox/install-folders.ts
import { accessSync, constants, readFileSync as readFileSync4 } from "node:fs";
import { userInfo } from "node:os";
import path8 from "node:path";
var TOOL_FOLDER = /^(RUNNER_TOOL_CACHE|XDG_(CACHE|CONFIG|DATA|STATE)_HOME|(CARGO|RUSTUP|GRADLE_USER|COREPACK|DOTNET_CLI|PNPM|GEM|PIPX|POETRY|VOLTA|COMPOSER)_HOME|(PY|RB|NOD|GO)ENV_ROOT|GO(PATH|BIN|CACHE|MODCACHE|TMPDIR)|(CARGO_TARGET|PIPX_BIN|DENO|NVM|SDKMAN|S?CCACHE|ASDF_DATA|MISE_DATA)_DIR|NUGET_PACKAGES|PYTHONUSERBASE|BUNDLE_PATH|p?npm_config_(cache|prefix|store_dir)|\w+_CACHE_(DIR|FOLDER))$/i;
var SHARED_PREFIXES = ["/usr/local", "/usr/local/bin", "/usr/local/lib/node_modules", "/var/lib/gems"];
function homesOf(home) {
  const listed = attempt(() => realPath(userInfo().homedir));
  return listed && listed !== home && entryAt(listed)?.uid === process.getuid?.() ? [home, listed] : [home];
}
function installFolders(homes, env, isReadOnly) {
  const isUsable = (folder) => !isWithin("/tmp", folder) && !/^\/(dev|proc|sys)(\/|$)/.test(folder) && isReadOnly(folder) && canWriteIn(folder);
  const named = Object.entries(env).flatMap(([name, value]) => TOOL_FOLDER.test(name) ? value ?? [] : []);
  const all = [...homes, ...named, ...SHARED_PREFIXES].filter((folder) => path8.isAbsolute(folder)).flatMap((folder) => realPath(folder) ?? []).filter(isUsable);
  const holdsMount = mountFinder();
  const divide = (folder) => {
    const inner = holdsMount(folder) ? namesIn(folder).map((name) => path8.join(folder, name)) : [];
    return [folder, ...inner.filter(isUsable).flatMap(divide)];
  };
  return outermostOf(all).flatMap(divide);
}
function mountFinder() {
  const unescape = (text2) => text2.replace(/\\([0-7]{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
  const points = readFileSync4("/proc/self/mountinfo", "utf8").split("\n").map((line) => unescape(line.split(" ")[4] ?? ""));
  return (folder) => points.some((point) => point !== folder && isWithin(point, folder));
}
function canWriteIn(folder) {
  return Boolean(entryAt(folder)?.isDirectory()) && attempt(() => accessSync(folder, constants.W_OK) ?? true) === true;
}

// src/adapters/process/sandbox/layers.ts
import { mkdtempSync as mkdtempSync2, writeFileSync as writeFileSync5 } from "node:fs";
import path12 from "node:path";

// src/adapters/process/sandbox/for-reviewer.ts
import { linkSync } from "node:fs";
import path10 from "node:path";

// src/adapters/process/sandbox/layer-files.ts
import { chmodSync, mkdirSync as mkdirSync4, readdirSync, readlinkSync as readlinkSync2, rmSync as rmSync5, symlinkSync as symlinkSync3 } from "node:fs";
import path9 from "node:path";
function mirrorFolder(real, layer) {
  const folder = path9.join(layer, real);
  if (entryAt(folder)) return folder;
  if (real !== "/") mirrorFolder(path9.dirname(real), layer);
  mkdirSync4(folder);
  chmodSync(folder, (entryAt(real)?.mode ?? 493) & 511 | 448);
  return folder;
}
function copyTopOf(real, layer) {
  mirrorFolder(real, layer);
  return namesIn(real).flatMap((name) => {
    const file = path9.join(real, name);
    const entry = entryAt(file);
    if (entry?.isDirectory()) mirrorFolder(file, layer);
    if (!entry?.isSymbolicLink()) return [file];
    symlinkSync3(readlinkSync2(file), path9.join(layer, file));
    return [];
  });
}
function uncover(file, layer, keepFolder = false) {
  for (const step of [...ancestorsOf(file).reverse(), file]) {
    const place = path9.join(layer, step);
    const entry = entryAt(place);
    if (!entry) return;
    if (!entry.isDirectory() || step === file && !keepFolder) return rmSync5(place, { recursive: true, force: true });
    if ((entry.mode & 448) !== 448) chmodSync(place, entry.mode | 448);
  }
}
function adoptForeignFolders(searchPath, folders, layer) {
  if (process.getuid?.() === 0) return;
  const isForeign = (folder) => {
    const entry = entryAt(folder);
    return entry?.uid !== process.getuid?.() || entry?.gid !== process.getgid?.();
  };
  const adopt = (folder) => {
    if (!isForeign(folder) || !canWriteIn(folder)) return;
    mirrorFolder(folder, layer);
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (entry.isDirectory()) adopt(path9.join(folder, entry.name));
    }
  };
  const isLayered = (file) => folders.some((folder) => isWithin(file, folder));
  const prefixOf = (bin) => path9.basename(bin) === "bin" && isLayered(path9.dirname(bin)) ? path9.dirname(bin) : bin;
  for (const prefix of new Set(searchPath.filter(isLayered).map(prefixOf))) adopt(prefix);
}

// src/adapters/process/sandbox/for-reviewer.ts
var PACKAGE_FOLDER = /^\.(local|cache|m2|gradle|ivy2|sbt|cargo|rustup|gem|bundle|yarn|bun|deno|nuget|dotnet|composer|conan2?|cmake|mix|hex|pub-cache|cabal|stack|venvs?|virtualenvs|pyenv|rbenv|nvm|volta|asdf|sdkman)$/;
var AGENTS_OWN = /claude|codex|copilot|cursor|gemini|goose|opencode|qwen|factory|droid|aider|^amp$/i;
var USUAL_PROGRAMS = { inHome: ["bin", ".local/bin", ".cargo/bin"], shared: ["/usr/local/bin", "/usr/local/sbin"] };
var PACKAGE = /\/(node_modules\/(@[^/]+\/)?[^@./][^/]*|(site|dist)-packages\/[^/]+)$/;
function selectForReviewer(from, to, overlaid, machine) {
  const isAllowed = rulesFor(machine);
  const visit = (folder) => {
    for (const name of namesIn(path10.join(from, folder))) {
      const file = path10.join(folder, name);
      const source = path10.join(from, file);
      const entry = entryAt(source);
      if (!entry || !isAllowed(file, entry, source)) continue;
      if (entry.isDirectory()) {
        mirrorFolder(file, to);
        visit(file);
      } else attempt(() => linkSync(source, path10.join(to, file)));
    }
  };
  for (const folder of outermostOf(overlaid)) {
    mirrorFolder(folder, to);
    if (!spellings([machine.env.XDG_CONFIG_HOME]).includes(folder)) visit(folder);
  }
}
function rulesFor({ homes, workTree, env }) {
  const inHomes = (...names) => homes.flatMap((home) => names.map((name) => path10.join(home, name)));
  const programs = spellings([env.PATH, ...inHomes(...USUAL_PROGRAMS.inHome), ...USUAL_PROGRAMS.shared]);
  const libraries = spellings([env.LD_LIBRARY_PATH]);
  const config = spellings([env.XDG_CONFIG_HOME, ...inHomes(".config")]);
  const data = spellings([env.XDG_CACHE_HOME, env.XDG_DATA_HOME, env.XDG_STATE_HOME]);
  data.push(...spellings(inHomes(".cache", ".local/share", ".local/state")));
  const tools = spellings(Object.keys(env).map((name) => TOOL_FOLDER.test(name) ? env[name] : void 0));
  const searched = [...homes, ...ancestorsOf(workTree)];
  return (file, entry, source) => {
    const [folder, name] = [path10.dirname(file), path10.basename(file)];
    const real = entryAt(file);
    if (real && !(real.isDirectory() && entry.isDirectory() && !PACKAGE.test(file))) return false;
    if (config.includes(file) || data.includes(folder) && AGENTS_OWN.test(name)) return false;
    if (searched.includes(folder)) {
      const holdsTools = PACKAGE_FOLDER.test(name) || tools.some((tool) => isWithin(tool, file));
      if (!entry.isDirectory() || name === "node_modules" || name.startsWith(".") && !holdsTools) return false;
    }
    if (!real && libraries.includes(folder)) return false;
    if (/\/(site|dist)-packages$|\/python[\d.]+$/.test(folder) && startsWithPython(name, source)) return false;
    if (entry.isDirectory()) return true;
    if (!entry.isFile() && !entry.isSymbolicLink()) return false;
    if ([programs, libraries, data].some((named) => named.some((one) => isWithin(one, file)))) return false;
    if (/\.so(\.|$)/.test(name) && /\/lib(64)?$/.test(folder) && entryAt(folder)) return false;
    return !programs.includes(folder) || !findProgram(name, [...programs, "/usr/bin", "/bin"].join(":"));
  };
}
function startsWithPython(name, source) {
  if (/^(site|user)customize\b/.test(name)) return true;
  return name.endsWith(".pth") && (!entryAt(source)?.isFile() || /^\W*import\s/m.test(readConfig(source) ?? ""));
}
function spellings(searchPaths) {
  const folders = searchPaths.flatMap((one) => one?.split(":") ?? []).filter((folder) => path10.isAbsolute(folder));
  return [...new Set(folders.flatMap(spellingsOf))];
}

// src/adapters/process/sandbox/overlay.ts
import { mkdirSync as mkdirSync5, symlinkSync as symlinkSync4 } from "node:fs";
import path11 from "node:path";
var MOUNTERS = ["unshare", "bubblewrap"];
var SYSTEM_PATH = "/usr/bin:/bin";
var MOUNT_ALL = `cd "$1"; mount=$2; shift 2
while [ "$1" != -- ]; do
  "$mount" -nic -t overlay -o "userxattr,volatile,lowerdir=$2,upperdir=$1/upper,workdir=$1/work" overlay "$1/merged" || exit 1
  shift 2
done
shift; exec "$@"`;
function mounting(mounter, overlays, bubblewrap, folder) {
  const at = (...names) => path11.join(folder, ...names.map(String));
  overlays.forEach((_, index) => mkdirSync5(at(index, "work"), { recursive: true }));
  if (mounter === "bubblewrap") {
    const argumentsFor = ({ path: path23, upper, lower }, index) => [
      ...lower.toReversed().flatMap((layer) => ["--overlay-src", layer]),
      ...["--overlay", upper, at(index, "work"), path23]
    ];
    return { start: [bubblewrap], arguments: new Map(overlays.map((one, i) => [one.path, argumentsFor(one, i)])) };
  }
  const layers = overlays.flatMap(({ upper, lower }, index) => {
    mkdirSync5(at(index, "merged"));
    symlinkSync4(upper, at(index, "upper"));
    lower.forEach((layer, depth) => symlinkSync4(layer, at(index, depth)));
    return [String(index), lower.map((_, depth) => `${index}/${depth}`).join(":")];
  });
  const system = (name) => findProgram(name, SYSTEM_PATH) ?? `/usr/bin/${name}`;
  const [user, group] = [String(process.getuid?.()), String(process.getgid?.())];
  return {
    start: [
      ...[system("unshare"), "--mount", ...user === "0" ? [] : ["--map-root-user"]],
      ...["/bin/sh", "-c", MOUNT_ALL, "sh", folder, system("mount"), ...layers, "--"],
      ...[bubblewrap, ...user === "0" ? [] : ["--unshare-user", "--uid", user, "--gid", group]]
    ],
    arguments: new Map(overlays.map((one, index) => [one.path, ["--bind", at(index, "merged"), one.path]]))
  };
}

// src/adapters/process/sandbox/layers.ts
var Layers = class {
  constructor(support, options) {
    this.support = support;
    this.options = options;
    const { folders } = support;
    const searchPath = (options.env.PATH ?? "").split(":").flatMap((folder) => realPath(folder) ?? []);
    adoptForeignFolders(searchPath, folders, this.layer("prepared"));
    for (const folder of USUAL_FOLDERS.map((name) => path12.join(options.homes[0], name))) {
      const nearest = [folder, ...ancestorsOf(folder)].find(entryAt);
      if (nearest !== folder && realPath(nearest) === nearest) mirrorFolder(folder, this.layer("prepared"));
    }
  }
  support;
  options;
  /** `own` are the launch's logins and settings, which it gets as the user has them, and does not leave behind. */
  async stack(launch, mounts, own) {
    if (launch.installs) await this.beforeSetup(launch.code);
    const folder = mkdtempSync2(path12.join(this.support.root, "launch-"));
    const written = this.writtenLayers(launch, folder);
    const [upper, ...installed] = written;
    const masks = path12.join(folder, "masks");
    const inOverlay = mounts.filter((mount) => ruleAround(mount.path, mounts)?.access === "copy");
    const masked = inOverlay.filter((mount) => mask(mount, masks));
    for (const layer of written) {
      for (const { path: file } of inOverlay.filter((mount) => !masked.includes(mount))) {
        uncover(file, layer, entryAt(file)?.isDirectory());
      }
      for (const file of own.filter((one) => this.holds(one))) uncover(file, layer);
    }
    const overlays = this.support.folders.map((real) => ({
      path: real,
      upper: mirrorFolder(real, upper),
      lower: [
        ...[...installed, masks, this.layer("prepared")].map((layer) => mirrorFolder(real, layer)),
        this.support.bottomOf(real)
      ]
    }));
    return {
      ...mounting(this.support.mounter, overlays, this.options.bubblewrap, folder),
      mounts: mounts.filter((mount) => !masked.includes(mount)),
      remove: async () => {
        for (const file of own.filter((one) => this.holds(one))) attempt(() => uncover(file, upper));
        await removeFolder(folder);
      }
    };
  }
  dropGates() {
    return this.drop("gate");
  }
  dropAll() {
    return this.drop("gate", "worker", "reviewed", "setup-base", "setup-change");
  }
  async beforeSetup(code) {
    await this.drop("gate", "worker", "reviewed");
    if (code === "change") await copyFolder(mirrorFolder("/", this.layer("setup-base")), this.layer("setup-change"));
  }
  async drop(...names) {
    for (const name of names) await discardFolder(this.layer(name));
  }
  /** Top first. The reviewer runs the worker's tests, which could leave something for the next review. */
  writtenLayers({ party, installs, code }, launchFolder) {
    const setup = this.layer(entryAt(this.layer(`setup-${code}`)) ? `setup-${code}` : "setup-base");
    if (installs) return [setup];
    if (party !== "reviewer") return [this.layer(party), setup];
    const reviewed = this.layer("reviewed");
    if (!entryAt(reviewed)) selectForReviewer(setup, reviewed, this.support.folders, this.options);
    return [path12.join(launchFolder, "reviewer"), reviewed];
  }
  holds(file) {
    return this.support.folders.some((folder) => file !== folder && isWithin(file, folder));
  }
  layer(name) {
    return path12.join(this.support.root, name);
  }
};
function ruleAround(file, mounts) {
  return ancestorsOf(file).map((folder) => mounts.find((mount) => mount.path === folder)).find(Boolean);
}
function mask({ path: file, access, source }, layer) {
  const isCovered = access === "none" ? !entryAt(file)?.isDirectory() : access === "read" && source !== void 0;
  if (!isCovered) return false;
  const text2 = source ? readConfig(source) : file.endsWith(".json") ? "{}\n" : "";
  writeFileSync5(path12.join(mirrorFolder(path12.dirname(file), layer), path12.basename(file)), text2 ?? "", { mode: 384 });
  return true;
}

// src/adapters/process/sandbox/logins.ts
import { cpSync as cpSync2, symlinkSync as symlinkSync5, writeFileSync as writeFileSync6 } from "node:fs";
import path13 from "node:path";
var WELL_KNOWN_LOGINS = [
  ...[".claude/.credentials.json", ".claude.json", ".codex/auth.json", ".gemini/oauth_creds.json", ".gemini/.env"],
  ...[".qwen/oauth_creds.json", ".copilot/config.json", ".config/github-copilot", ".config/cursor/auth.json"],
  ...[".config/goose/secrets.yaml", ".local/share/opencode/auth.json", ".local/share/amp/secrets.json"],
  ...[".aider/oauth-keys.env", ".factory/auth.json", ".factory/auth.v2.file", ".factory/auth.v2.key"],
  ".factory/auth.v2.keyring"
];
var Logins = class {
  constructor(userHome, env, clouds) {
    this.userHome = userHome;
    this.env = env;
    this.clouds = clouds;
  }
  userHome;
  env;
  clouds;
  logins = new Set(WELL_KNOWN_LOGINS);
  settings = /* @__PURE__ */ new Set();
  /** Hides every login but the launch's own. */
  hideOthers(view, own) {
    for (const name of own.login) this.logins.add(name);
    for (const name of own.settings) this.settings.add(name);
    const needed = [...own.login, ...own.settings].map((name) => this.locate(name));
    const ofClouds = this.clouds.flatMap((cloud) => [cloud.folder, ...filesOfLogin(cloud, this.env)]);
    for (const file of [...this.logins, ...ofClouds].map((name) => this.locate(name))) {
      if (!needed.some((mine) => isWithin(file, mine))) view.hide(file);
    }
  }
  /** For a terminal. A copy of a login would go stale when its token is renewed, and log the user out. */
  share(view, own, home) {
    const logins = own.login.map((name) => this.locate(name)).filter((file) => !view.isDiverted(file));
    for (const file of logins) view.allowWriting(file);
    if (!home) return [];
    return this.outermost(own).map((name) => {
      const file = this.locate(name);
      const real = realPath(file) ?? file;
      const place = clearPlace(home, name);
      if (logins.includes(file) && entryAt(real)?.isFile()) {
        writeFileSync6(place, "");
        view.share(place, real);
      } else symlinkSync5(file, place);
      return () => void clearPlace(home, name);
    });
  }
  /** For the Action, where nothing that an agent does should outlast the job. */
  copy(view, own, home) {
    const isPlain = (file) => {
      const entry = entryAt(realPath(file) ?? "");
      return Boolean(entry?.isFile() || entry?.isDirectory());
    };
    return this.outermost(own).map((name) => {
      const filter = (file) => isPlain(file) && view.accessTo(realPath(file)) !== "none";
      cpSync2(this.locate(name), clearPlace(home, name), { recursive: true, dereference: true, filter });
      return () => void clearPlace(home, name);
    });
  }
  pathsOf({ login, settings }) {
    return [...login, ...settings].map((name) => this.locate(name)).flatMap((file) => [file, realPath(file) ?? file]);
  }
  /** A worker must not leave hooks or instructions for the reviewer, or for the user's next session. */
  protectSettings(view) {
    return [...this.settings].flatMap((name) => makeReadOnly(view, this.locate(name)));
  }
  /** The paths that exist, belong in a home, and do not come along with another. */
  outermost({ login, settings }) {
    const names = [...login, ...settings].map((name) => path13.normalize(name).replace(/\/$/, ""));
    const isInHome = (name) => !path13.isAbsolute(name) && name !== "." && !name.startsWith("..");
    return outermostOf(names.filter((name) => isInHome(name) && realPath(this.locate(name))));
  }
  locate(name) {
    const moved = { ".config": this.env.XDG_CONFIG_HOME, ".local/share": this.env.XDG_DATA_HOME };
    for (const [usual, folder] of Object.entries(moved)) {
      if (folder && isWithin(name, usual)) return path13.resolve(folder, path13.relative(usual, name));
    }
    return path13.resolve(this.userHome, name);
  }
};

// src/adapters/process/sandbox/overlay-support.ts
import { mkdtempSync as mkdtempSync3 } from "node:fs";
import path14 from "node:path";
var TRY_WRITING = 'for folder; do mkdir "$folder/.ralph-trial" && rmdir "$folder/.ralph-trial" || exit 1; done';
async function findOverlaySupport(wanted, parents) {
  const divided = wanted.folders.filter(mountFinder());
  const needed = wanted.folders.filter((folder) => isWithin(wanted.home, folder));
  const others = wanted.folders.filter((folder) => !needed.includes(folder));
  for (const parent of parents) {
    const root = attempt(() => realPath(mkdtempSync3(path14.join(parent, "ralph-layers-"))));
    if (!root) continue;
    const copies = path14.join(root, "copied");
    const notCopied = divided.flatMap((folder) => copyTopOf(folder, copies));
    const bottomOf = (folder) => divided.includes(folder) ? path14.join(copies, folder) : folder;
    for (const mounter of MOUNTERS) {
      const supportFor = (folders) => {
        return { root, mounter, folders, bottomOf, leftOut: notCopied.filter((file) => !folders.includes(file)) };
      };
      const works = (folders) => canMount(supportFor(folders), wanted.bubblewrap);
      if (await works(wanted.folders)) return supportFor(wanted.folders);
      if (others.length === 0 || !await works(needed)) continue;
      const usable = [...needed];
      for (const folder of others) if (await works([folder])) usable.push(folder);
      return supportFor(usable);
    }
    await removeFolder(root);
  }
  return void 0;
}
async function canMount(support, bubblewrap) {
  const trial = mkdtempSync3(path14.join(support.root, "trial-"));
  const overlays = support.folders.map((real) => ({
    path: real,
    upper: mirrorFolder(real, path14.join(trial, "upper")),
    lower: [mirrorFolder(real, path14.join(trial, "lower")), support.bottomOf(real)]
  }));
  const made = mounting(support.mounter, overlays, bubblewrap, trial);
  const [file, ...args] = [
    ...[...made.start, ...ISOLATION, ...[...made.arguments.values()].flat()],
    ...["--", "/bin/sh", "-c", TRY_WRITING, "sh", ...support.folders]
  ];
  const quiet = { env: { PATH: "/usr/bin:/bin" }, extendEnv: false, stdio: "ignore", reject: false };
  const { failed } = await execa(file, args, { ...quiet, timeout: 6e4 });
  await removeFolder(trial);
  return !failed;
}

// src/adapters/process/sandbox/own-folders.ts
import { mkdirSync as mkdirSync7, mkdtempSync as mkdtempSync4 } from "node:fs";
import path16 from "node:path";

// src/adapters/process/sandbox/private-tmp.ts
import { mkdirSync as mkdirSync6, readlinkSync as readlinkSync3, rmSync as rmSync6, symlinkSync as symlinkSync6, writeFileSync as writeFileSync7 } from "node:fs";
import path15 from "node:path";
var TMP = "/tmp";
var HOST = ".ralph-host";
var OWN = ".ralph-tmp";
var OWN_TMP = `${TMP}/${OWN}`;
var PrivateTmp = class _PrivateTmp {
  constructor(folder, mounted = /* @__PURE__ */ new Set(), linked = /* @__PURE__ */ new Set()) {
    this.folder = folder;
    this.mounted = mounted;
    this.linked = linked;
  }
  folder;
  mounted;
  linked;
  /** For when the folder is put back as it is now. */
  copy() {
    return new _PrivateTmp(this.folder, new Set(this.mounted), new Set(this.linked));
  }
  /**
   * The party's TMPDIR, given the launch's mounts. It is not /tmp itself: there the folders that tools come back to,
   * such as `pytest-of-USER`, may be the host's, and so read-only.
   */
  temporaryFolder(mounts) {
    if (!mounts.some((mount) => mount.source === this.folder || mount.path === OWN_TMP)) return TMP;
    this.ensureFolder(OWN);
    return OWN_TMP;
  }
  /** Adds its own mounts to `mounts`. `mentions` is the command line and the environment. */
  addTo(mounts, mentions) {
    const ruleForTmp = mounts.find((mount) => mount.path === TMP);
    if (ruleForTmp?.access === "write") return mounts;
    const others = mounts.filter((mount) => mount !== ruleForTmp);
    const own = { path: TMP, access: "write", source: this.folder };
    const isRuled = (name) => others.some((mount) => isWithin(mount.path, `${TMP}/${name}`));
    const isHidden = ruleForTmp?.access === "none";
    const names = namesIn(TMP).filter((name) => name !== HOST && name !== OWN && (!isHidden || isRuled(name)));
    const toMount = names.filter((name) => this.mounted.has(name) || isRuled(name) || mentions.includes(`${TMP}/${name}`)).filter((name) => entryAt(`${TMP}/${name}`)?.isSymbolicLink() === false);
    this.forgetAllBut(new Set(names));
    for (const name of toMount) this.makeMountPoint(name, entryAt(`${TMP}/${name}`)?.isDirectory());
    if (isHidden) return [own, ...others];
    for (const name of names) if (!this.mounted.has(name) && !this.linked.has(name)) this.link(name);
    this.ensureFolder(HOST);
    const entries = toMount.map((name) => ({ path: `${TMP}/${name}`, access: "read" })).filter((entry) => !others.some((mount) => mount.path === entry.path));
    const covers = toMount.filter(isRuled).map((name) => ({ path: `${TMP}/${HOST}/${name}`, access: "none", source: `${TMP}/${name}` }));
    return [own, { path: `${TMP}/${HOST}`, access: "read", source: TMP }, ...covers, ...entries, ...others];
  }
  ensureFolder(name) {
    const folder = path15.join(this.folder, name);
    if (entryAt(folder)?.isDirectory()) return;
    rmSync6(folder, { force: true });
    mkdirSync6(folder);
  }
  /** Whatever an earlier child left there goes first: bubblewrap would follow a link. */
  makeMountPoint(name, isFolder = false) {
    const point = path15.join(this.folder, name);
    const existing = entryAt(point);
    if (!(isFolder ? existing?.isDirectory() && this.mounted.has(name) : existing?.isFile())) {
      rmSync6(point, { recursive: true, force: true });
      if (isFolder) mkdirSync6(point);
      else writeFileSync7(point, "");
    }
    this.linked.delete(name);
    this.mounted.add(name);
  }
  link(name) {
    const entry = `${TMP}/${name}`;
    const target = entryAt(entry)?.isSymbolicLink() ? attempt(() => readlinkSync3(entry)) : void 0;
    attempt(() => {
      symlinkSync6(target ?? `${HOST}/${name}`, path15.join(this.folder, name));
      this.linked.add(name);
    });
  }
  /** A link to an entry that has gone would keep the party from using its name. */
  forgetAllBut(names) {
    for (const name of this.linked) {
      if (names.has(name)) continue;
      const link = path15.join(this.folder, name);
      if (entryAt(link)?.isSymbolicLink()) rmSync6(link);
      this.linked.delete(name);
    }
  }
};

// src/adapters/process/sandbox/own-folders.ts
var OwnFolders = class {
  constructor(scratch, user) {
    this.scratch = scratch;
    this.user = user;
  }
  scratch;
  user;
  current = /* @__PURE__ */ new Map();
  saved = /* @__PURE__ */ new Map();
  of(party, needsHome) {
    const known = this.current.get(party);
    if (known) return known;
    const root = party === "gate" ? this.scratch.folder(party) : mkdtempSync4(path16.join(this.scratch.root, `${party}-`));
    mkdirSync7(path16.join(root, "tmp"));
    const emptyHome = needsHome ? path16.join(root, "home") : void 0;
    if (emptyHome) makeEmptyHome(emptyHome, this.user);
    const own = { root, tmp: new PrivateTmp(path16.join(root, "tmp")), emptyHome };
    if (party !== "reviewer") this.current.set(party, own);
    return own;
  }
  async saveGates(as) {
    const own = this.current.get("gate");
    await copyFolder(own.root, `${own.root}-${as}`);
    this.saved.set(as, { ...own, tmp: own.tmp.copy() });
  }
  async restoreGates(from) {
    await this.drop("gate");
    const own = from && this.saved.get(from);
    if (!own) return;
    await copyFolder(`${own.root}-${from}`, own.root);
    this.current.set("gate", { ...own, tmp: own.tmp.copy() });
  }
  async dropAll() {
    for (const party of ["gate", "worker", "reviewer"]) await this.drop(party);
    for (const [code, { root }] of this.saved) await discardFolder(`${root}-${code}`);
    this.saved.clear();
  }
  async drop(party) {
    const own = this.current.get(party);
    this.current.delete(party);
    if (own) await discardFolder(own.root);
    await discardFolder(this.scratch.folder(`${party}-files`));
  }
};

// src/adapters/process/sandbox/private-paths.ts
import path17 from "node:path";
var RUNNER_VARIABLES = [
  "RUNNER_TEMP",
  "GITHUB_EVENT_PATH",
  "GITHUB_ENV",
  "GITHUB_OUTPUT",
  "GITHUB_PATH",
  "GITHUB_STATE",
  "GITHUB_STEP_SUMMARY"
];
var RUNNER_FILES = [".credentials", ".credentials_rsaparams", ".credentials_migrated", "_diag"];
var DAEMONS = [
  ...["docker.sock", "docker", "containerd", "podman", "crio", "buildkit"].map((name) => `/run/${name}`),
  ...["dbus", "systemd/private", "snapd.socket", "libvirt", "screen"].map((name) => `/run/${name}`),
  "/var/run/docker.sock",
  "/var/snap/lxd/common/lxd/unix.socket"
];
var IN_HOME = [
  ...[".config/gh", ".config/hub", ".config/git/credentials", ".git-credentials", ".netrc", ".ssh"],
  ...[".git-credential-cache", ".cache/git/credential", ".docker/run", ".docker/desktop"],
  // Earlier steps store the job's token in these, to reach GitHub's registries.
  ...[".docker/config.json", ".composer/auth.json", ".config/composer/auth.json"]
];
function privatePaths(env, home) {
  const socketOf = (address) => /^unix:\/\/(\/.*)/.exec(address ?? "")?.[1];
  return [
    ...RUNNER_VARIABLES.map((name) => env[name]),
    ...runnerFolders(env, home).flatMap((folder) => RUNNER_FILES.map((name) => path17.join(folder, name))),
    ...DAEMONS,
    ...sessionSockets(env),
    socketOf(env.DOCKER_HOST),
    socketOf(env.CONTAINER_HOST),
    ...IN_HOME.map((name) => path17.join(home, name)),
    ...["gh", "git/credentials"].map((name) => env.XDG_CONFIG_HOME && path17.join(env.XDG_CONFIG_HOME, name)),
    env.GH_CONFIG_DIR,
    // It gains nothing in the sandbox, but for root it would seem to work.
    "/usr/bin/sudo"
  ].filter((file) => file !== void 0 && path17.isAbsolute(file));
}
function runnerFolders(env, home) {
  if (!env.RUNNER_TEMP) return [];
  return [home, path17.resolve(process.execPath, "../../../.."), path17.resolve(env.RUNNER_TEMP, "../..")];
}
function sessionSockets(env) {
  const user = process.getuid?.();
  const runtime = env.XDG_RUNTIME_DIR ?? `/run/user/${user}`;
  return [
    // The one entry that is kept holds the `node` of people who use fnm.
    ...namesIn(runtime).filter((name) => runtime !== "/tmp" && name !== "fnm_multishells").map((name) => path17.join(runtime, name)),
    env.SSH_AUTH_SOCK,
    env.TMUX?.split(",")[0],
    /unix:path=([^,;]+)/.exec(env.DBUS_SESSION_BUS_ADDRESS ?? "")?.[1],
    `/tmp/tmux-${user}`,
    "/tmp/.X11-unix"
  ];
}

// src/adapters/process/sandbox/variables.ts
import path18 from "node:path";
var WRITTEN_TO = /^(TMP|TEMP|XDG_RUNTIME_DIR)$/;
var READ_FROM = /^(RUSTUP_HOME|\w+ENV_ROOT|VOLTA_HOME|(NVM|SDKMAN|ASDF_DATA|MISE_DATA)_DIR|RUNNER_TOOL_CACHE)$/;
var INSTALLED_PROGRAMS = [".local/bin", ".cargo/bin", "go/bin"];
function variablesInside(env, home, view) {
  const canWrite = (folder) => !path18.isAbsolute(folder) || ["write", "copy"].includes(view.accessTo([folder, ...ancestorsOf(folder)].map(realPath).find(Boolean)));
  const isWrittenTo = (name) => WRITTEN_TO.test(name) || TOOL_FOLDER.test(name) && !READ_FROM.test(name);
  return {
    // For root, tar gives files the owners that the archive names, and fails without the capability to do so.
    ...process.getuid?.() === 0 && { TAR_OPTIONS: "--no-same-owner" },
    ...Object.fromEntries(Object.entries(env).filter(([name, value]) => !isWrittenTo(name) || canWrite(value))),
    HOME: home,
    PATH: [env.PATH ?? "/usr/bin:/bin", ...INSTALLED_PROGRAMS.map((name) => path18.join(home, name))].join(":")
  };
}

// src/adapters/process/sandbox/view.ts
import path19 from "node:path";
var View = class {
  rules = /* @__PURE__ */ new Map();
  allowWriting(file) {
    this.set(file, "write");
  }
  overlay(folder) {
    this.set(folder, "copy");
  }
  /** Makes a path readable, and no more, wherever it is. */
  show(file) {
    this.set(file, "read");
  }
  /** Takes away the right to write, and reveals nothing. */
  protect(file) {
    if (this.accessTo(realPath(file) ?? "/") === "write") this.set(file, "read");
  }
  hide(file) {
    this.set(file, "none");
  }
  /** Shows another file in the place of one that is visible. */
  replace(file, source) {
    const real = realPath(file);
    if (real && this.accessTo(real) !== "none") this.put(real, source);
  }
  /** Shows `source` at a place that need not exist, if it is in an overlay or in /dev. */
  put(place, source) {
    this.rules.set(place, { path: place, access: "read", source });
  }
  /** Puts `source`, writable, at another place. Both paths are without links. */
  share(place, source) {
    this.rules.set(place, { path: place, access: "write", source });
  }
  /** Takes back the rule for a path without links. */
  forget(place) {
    this.rules.delete(place);
  }
  /** For a path without links. */
  accessTo(file) {
    const ruled = this.ruleFor(file);
    return ruled ? this.rules.get(ruled).access : "read";
  }
  /** The path whose rule decides for this one. */
  ruleFor(file) {
    return [file, ...ancestorsOf(file)].find((candidate) => this.rules.has(candidate));
  }
  /** Whether a child could have laid a link on the way to this path, to point a rule at something else. */
  isDiverted(file) {
    return [file, ...ancestorsOf(file)].some((step) => {
      const parent = realPath(path19.dirname(step));
      if (!parent || this.accessTo(parent) !== "write") return false;
      return realPath(step) !== path19.join(parent, path19.basename(step));
    });
  }
  /** Outer mounts come first. */
  mounts() {
    const outside = (rule) => rule.path === "/" ? "read" : this.accessTo(path19.dirname(rule.path));
    const needed = [...this.rules.values()].filter((rule) => rule.access !== "none" || outside(rule) !== "none");
    const pins = new Set(needed.flatMap((rule) => ancestorsOf(rule.path)));
    const pinned = [...pins].filter((folder) => !this.rules.has(folder) && this.accessTo(folder) === "write").map((folder) => ({ path: folder, access: "write" }));
    return [...needed, ...pinned].sort((a, b) => a.path.length - b.path.length);
  }
  set(file, access) {
    const real = realPath(file);
    if (real && path19.dirname(real) !== "/dev") this.rules.set(real, { path: real, access });
  }
};

// src/adapters/process/sandbox/writable-paths.ts
import { mkdirSync as mkdirSync8 } from "node:fs";
function writablePaths(given, where) {
  const all = given.map((name) => expandPath(name, where));
  const outermost = outermostOf(all).filter((file) => !isWithin(file, where.workTree));
  for (const file of outermost) {
    if (!entryAt(file)) attempt(() => mkdirSync8(file, { recursive: true }));
    const real = realPath(file);
    if (!real)
      throw new UsageError(`writable-paths names ${file}, which cannot be created. Create it, or take it out.`);
    if (real === "/" || isWithin(real, "/proc")) {
      throw new UsageError(
        `writable-paths names ${file}, which would undo the sandbox. Name the folders that are needed.`
      );
    }
  }
  return outermost;
}

// src/adapters/process/sandbox/bubblewrap.ts
var MAY_HOLD_TOKEN = [".gitconfig", ".config/git/config", ".npmrc", ".m2/settings.xml", ".config/nix/nix.conf"];
var LOADS_CODE = /^(LD_|LIBMOUNT_|GCONV_PATH$|LOCPATH$)/;
var NO_OVERLAY = "The sandbox cannot overlay the home folder here, so agents and gates each get an empty one, and what `setup` installs there reaches only the gates. Name the folders that your tools write to, such as ~/.m2, in `writable-paths`.";
var Bubblewrap = class {
  constructor(program, options, scratch) {
    this.program = program;
    this.options = options;
    this.scratch = scratch;
    this.workTree = realPath(options.workTree) ?? options.workTree;
    const userHome = path20.resolve(options.env.HOME || homedir());
    this.userHome = realPath(userHome) ?? userHome;
    this.homes = homesOf(this.userHome);
    this.writable = writablePaths(options.writable, { workTree: this.workTree, home: this.userHome });
    this.repository = options.throwawayGit ? void 0 : findRepository(this.workTree);
    this.ownFolders = new OwnFolders(scratch, { home: this.userHome, shared: this.writable });
    this.logins = new Logins(this.userHome, options.env, modelClouds(options));
    this.emptyFile = path20.join(scratch.root, "empty");
    writeFileSync8(this.emptyFile, "");
  }
  program;
  options;
  scratch;
  workTree;
  userHome;
  writable;
  repository;
  logins;
  emptyFile;
  homes;
  ownFolders;
  layers;
  async around(command, launch, start) {
    const { additions } = launch;
    const readable = [launch, ...additions].flatMap((one) => one.readable ?? []);
    const layers = await (this.layers ??= this.openLayers());
    const own = this.ownFolders.of(launch.party, !layers);
    const undo = [];
    let stack;
    let watch2;
    try {
      const homePaths = launch.homePaths ?? { login: [], settings: [] };
      const view = this.viewFor(launch.party, homePaths, own, layers);
      if (this.options.place === "terminal") undo.push(...this.logins.share(view, homePaths, own.emptyHome));
      else if (own.emptyHome) undo.push(...this.logins.copy(view, homePaths, own.emptyHome));
      this.showReadable(view, readable, command);
      undo.push(...this.logins.protectSettings(view));
      if (this.repository) undo.push(...protectHooksAndConfig(view, this.repository));
      const masked = this.scratch.folder("masked");
      maskCredentials(view, this.configFiles(), this.options.secrets(), masked);
      if (layers) completeGitConfig(view, this.userHome, this.options.secrets(), masked);
      if (launch.party === "gate" && this.repository) {
        const git = new GitForGates(this.repository, own.root);
        undo.push(...git.show(view, (file) => maskedConfig(file, this.options.secrets())));
      }
      const sockets = hideSockets(
        view,
        this.options.env,
        additions.flatMap(({ sockets: sockets2 = [] }) => sockets2)
      );
      for (const addition of additions) undo.push(...addition.arrange?.(view) ?? []);
      if (launch.onDockerCall) {
        watch2 = await watchSockets(view, dockerSockets(this.options.env, this.userHome), launch.onDockerCall);
      }
      stack = await layers?.stack(launch, view.mounts(), this.logins.pathsOf(homePaths));
      const env = additions.reduce((own2, one) => ({ ...own2, ...one.env?.(own2) }), {
        ...command.env,
        ...watch2?.env
      });
      const exit = await start(this.wrap({ ...command, env }, { ...launch, readable }, view, own, stack));
      if (exit.how !== "not-started" || sockets.every(isOpen)) return exit;
    } finally {
      for (const step of undo) attempt(step);
      await watch2?.stop();
      await stack?.remove();
      if (launch.party === "reviewer") await removeFolder(own.root);
    }
    return this.around(command, launch, start);
  }
  save(as) {
    return this.ownFolders.saveGates(as);
  }
  async restore(from) {
    await this.ownFolders.restoreGates(from);
    await (await this.layers)?.dropGates();
  }
  async reset() {
    await this.ownFolders.dropAll();
    await (await this.layers)?.dropAll();
  }
  async close() {
    const layers = await this.layers?.catch(() => void 0);
    if (layers) await removeFolder(layers.support.root);
  }
  async openLayers() {
    const { options, homes, workTree, userHome } = this;
    const view = this.viewFor("gate", { login: [], settings: [] });
    const isReadOnly = (folder) => view.accessTo(folder) === "read";
    const folders = installFolders(homes, options.env, isReadOnly);
    if (!isReadOnly(userHome) || !folders.some((folder) => isWithin(userHome, folder))) return void 0;
    const bubblewrap = this.program;
    const support = await findOverlaySupport({ bubblewrap, folders, home: userHome }, [this.scratch.root, "/var/tmp"]);
    if (!support) options.warn?.(NO_OVERLAY);
    return support && new Layers(support, { bubblewrap, homes, workTree, env: options.env });
  }
  viewFor(party, homePaths, own, layers) {
    const { options, repository, scratch } = this;
    const view = new View();
    for (const folder of layers?.support.folders ?? []) view.overlay(folder);
    view.allowWriting(this.workTree);
    const gitDirectory = options.place === "terminal" && repository ? [repository.common] : [];
    for (const file of [...this.writable, ...gitDirectory]) if (!view.isDiverted(file)) view.allowWriting(file);
    this.logins.hideOthers(view, homePaths);
    for (const home of this.homes) for (const file of privatePaths(options.env, home)) view.hide(file);
    for (const file of [...options.hidden, scratch.root, layers?.support.root ?? scratch.root]) view.hide(file);
    for (const folder of [this.workTree, scratch.folder(`${party}-files`)]) view.allowWriting(folder);
    if (own?.emptyHome) view.allowWriting(own.emptyHome);
    for (const file of layers?.support.leftOut ?? []) if (view.accessTo(file) === "copy") view.show(file);
    return view;
  }
  showReadable(view, readable, command) {
    const tools = (command.env.PATH ?? "").split(":").filter((folder) => path20.isAbsolute(folder));
    const unseen = [...tools, ...readable].filter((file) => {
      const real = realPath(file) ?? "/";
      return view.accessTo(real) === "none" && view.accessTo(path20.dirname(real)) === "none";
    });
    for (const file of [...unseen, ...this.options.readOnly]) {
      if (view.isDiverted(file)) view.protect(file);
      else view.show(file);
    }
  }
  configFiles() {
    const users = this.homes.flatMap((home) => MAY_HOLD_TOKEN.map((name) => path20.join(home, name)));
    const gitDirectories = this.repository ? gitDirectoriesOf(this.repository) : [];
    return [...users, ...gitDirectories.map((folder) => path20.join(folder, "config"))];
  }
  wrap(command, launch, view, own, stack) {
    const { additions } = launch;
    const tmp = additions.find((one) => one.tmp)?.tmp ?? own.tmp;
    const shell = additions.find((one) => one.shell)?.shell ?? "/bin/sh";
    const inside = variablesInside(command.env, own.emptyHome ?? this.userHome, view);
    const asked = Object.entries(command.env).filter(([name]) => launch.env?.[name] !== void 0);
    const env = { ...inside, ...Object.fromEntries(asked) };
    const mentions = [command.file, ...command.args, ...Object.values(env), ...launch.readable ?? [], this.userHome];
    const mounts = tmp.addTo(stack?.mounts ?? view.mounts(), mentions.join("\n"));
    env.TMPDIR = tmp.temporaryFolder(mounts);
    if (this.options.env.RUNNER_TEMP) env.RUNNER_TEMP = env.TMPDIR;
    const forLoader = Object.entries(env).filter(([name]) => LOADS_CODE.test(name));
    for (const [name] of forLoader) delete env[name];
    const [file, ...args] = [
      ...stack?.start ?? [this.program],
      ...ISOLATION,
      ...additions.flatMap((one) => one.arguments ?? []),
      ...mountArguments(mounts, this.emptyFile, stack?.arguments),
      ...forLoader.flatMap((variable) => ["--setenv", ...variable]),
      ...["--chdir", this.workTree, "--json-status-fd", "3"],
      ...["--", ...additions.flatMap((one) => one.prefix?.(shell) ?? []), command.file, ...command.args]
    ];
    return { file, args, env, cwd: "/", sandboxed: true };
  }
};

// src/adapters/process/sandbox/reviewer-commands.ts
import { mkdirSync as mkdirSync9, mkdtempSync as mkdtempSync5, readFileSync as readFileSync5, writeFileSync as writeFileSync9 } from "node:fs";
import { userInfo as userInfo2 } from "node:os";
import path21 from "node:path";

// src/adapters/process/sandbox/command-relay.ts
var RELAY = "/dev/.ralph";
var MESSAGES = `
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const { withheld, apart } = require("${RELAY}/settings.json");
const SOCKET = "${RELAY}/socket/commands";
const send = (socket, message) => socket.write(JSON.stringify(message) + "\\n");
const receive = (socket, take) =>
  require("node:readline").createInterface({ input: socket }).on("error", () => {}).on("line", (line) => take(JSON.parse(line)));
const sendAll = (socket, name, stream) => {
  stream.on("error", () => {}).on("data", (bytes) => {
    if (!socket.writable || send(socket, { [name]: bytes.toString("base64") })) return;
    stream.pause();
    socket.once("drain", () => stream.resume());
  });
  socket.on("close", () => stream.resume());
};
const contentOf = (file) => {
  const entry = fs.existsSync(file) && fs.statSync(file);
  return entry && entry.isFile() && entry.size < 2 ** 25 ? fs.readFileSync(file, "base64") : null;
};
const save = (file, content) => {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content !== null) fs.writeFileSync(file, content, { encoding: "base64", mode: 0o700 });
  } catch {}
};`;
var CLIENT = `${MESSAGES}
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.includes(name)));
env.RALPH_PATH = env.PATH = (env.PATH ?? "").split(":").filter((folder) => folder !== "${RELAY}/bin").join(":");
const [input, output, errors] = [0, 1, 2].map((descriptor) => fs.fstatSync(descriptor));
const hasInput = !input.isCharacterDevice() || process.stdin.isTTY;
const socket = net.connect(SOCKET);
const exit = (code) => process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
let code;
socket.on("error", () => {}).on("close", () => {
  if (code === undefined) process.stderr.write("The sandbox of the reviewer's commands has ended. A command may have killed it.\\n");
  exit(code ?? 125);
});
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => process.exit(141));
const argv = process.argv.slice(2);
const named = apart.flatMap((folder) =>
  [...argv, env.BASH_ENV].join(" ").split(folder + "/").slice(1).map((rest) => folder + "/" + /^[\\w./@+-]*/.exec(rest)[0]),
);
const files = Object.fromEntries(named.filter((file) => !file.includes("..")).map((file) => [file, contentOf(file)]));
send(socket, { argv, cwd: process.cwd(), env, files, hasInput, joined: output.ino === errors.ino });
// A file is opened anew. It may be the prompt, which a script around the CLI must leave for the CLI.
const source = hasInput && (input.isFile() ? fs.createReadStream("/proc/self/fd/0") : process.stdin);
if (source) sendAll(socket, "input", source.on("end", () => send(socket, { ended: true })));
receive(socket, (message) => {
  if (message.output) process.stdout.write(Buffer.from(message.output, "base64"));
  if (message.errors) process.stderr.write(Buffer.from(message.errors, "base64"));
  if (Object.hasOwn(files, message.file)) save(message.file, message.content);
  if (Number.isInteger(message.code)) code = message.code;
});`;
var SERVER = `${MESSAGES}
const { spawn, execFileSync } = require("node:child_process");
const { signals } = require("node:os").constants;
process.title = "ralph-commands";
const own = Object.fromEntries(Object.entries(process.env).filter(([name]) => withheld.includes(name)));
if (process.argv[2]) own.NODE_OPTIONS = process.argv[2];

function openPipes() {
  const folder = fs.mkdtempSync("/dev/shm/ralph-");
  const files = ["input", "output", "errors"].map((name) => folder + "/" + name);
  execFileSync("mkfifo", files, { env: { PATH: "/usr/bin:/bin:" + process.env.PATH } });
  const pipes = files.map((file) => {
    const read = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    return { read, write: fs.openSync(file, "w") };
  });
  fs.rmSync(folder, { recursive: true });
  return pipes;
}

function run(socket, { argv: [file, ...args], cwd, env, files, hasInput, joined }) {
  for (const [name, content] of Object.entries(files)) save(name, content);
  const [input, output, errors] = openPipes();
  const stdio = [hasInput ? input.read : "ignore", output.write, (joined ? output : errors).write];
  const child = spawn(file, args, { cwd, env: { ...env, ...own }, stdio, detached: true });
  for (const descriptor of [input.read, output.write, errors.write]) fs.closeSync(descriptor);
  const closed = Object.entries({ output, errors }).map(([name, { read }]) => {
    const stream = new net.Socket({ fd: read, writable: false });
    sendAll(socket, name, stream);
    return new Promise((resolve) => stream.on("close", resolve));
  });
  let isOver = false;
  const end = async (code) => {
    isOver = true;
    // What it left in the background may hold the pipes open for good.
    do await Promise.race([Promise.all(closed), new Promise((resolve) => setTimeout(resolve, 100))]);
    while (socket.writableNeedDrain && (await new Promise((resolve) => setTimeout(resolve, 10, socket.writable))));
    for (const [name, before] of Object.entries(files)) {
      const content = contentOf(name);
      if (content !== before) send(socket, { file: name, content });
    }
    send(socket, { code });
    socket.end();
  };
  child.on("exit", (code, signal) => end(code ?? 128 + signals[signal]));
  child.on("error", ({ message }) => end(127, send(socket, { errors: Buffer.from(message + "\\n").toString("base64") })));
  const writer = new net.Socket({ fd: input.write, readable: false }).on("error", () => {});
  socket.on("close", () => {
    writer.destroy();
    if (!isOver) process.kill(-child.pid, "SIGKILL");
  });
  return writer;
}

process.on("uncaughtException", () => {});
net.createServer((socket) => {
  let writer;
  receive(socket.on("error", () => {}), (message) => {
    try {
      if (message.argv) writer = run(socket, message);
      else if (message.ended) writer.end();
      else writer.write(Buffer.from(message.input, "base64"));
    } catch {
      socket.destroy();
    }
  });
}).listen(SOCKET, () => console.log("ready"));`;
function standIn({ there, here, cli, shared }) {
  return `#!${RELAY}/real/sh
for word; do
  case $word in
    ${shellQuote(cli)}) exec ${here} "$@" ;;
    --init-file | --rcfile | ${shared.map((folder) => `${shellQuote(folder)}/*`).join(" | ")}) ;;
    --* | -[eu] | -eu) continue ;;
    /*) [ -f "$word" ] && exec ${here} "$@" ;;
  esac
  break
done
NODE_OPTIONS= exec ${shellQuote(process.execPath)} --no-warnings ${RELAY}/client.cjs ${there} "$@"
`;
}

// src/adapters/process/sandbox/reviewer-commands.ts
var SHELLS = ["sh", "bash", "dash", "zsh", "ksh", "fish", "pwsh", "git"];
var INTERPRETERS = [
  "node",
  "npx",
  "npm",
  "pnpm",
  "yarn",
  "bun",
  "bunx",
  "deno",
  "tsx",
  "python",
  "python3",
  "uv",
  "uvx",
  "ruby",
  "perl",
  "php",
  "go",
  "cargo",
  "java",
  "dotnet",
  "make"
];
async function withCommandsApart({ command, launch, commandsEnv }, scratch, run) {
  const { readOnly = [] } = launch.commands ?? {};
  const apart = [OWN_TMP, scratch.folder("reviewer-files")];
  const root = mkdtempSync5(path21.join(scratch.root, "commands-"));
  const at = (name) => path21.join(root, name);
  const made = (name) => (mkdirSync9(at(name), { recursive: true }), at(name));
  for (const name of ["socket", "bin", "real"]) made(`relay/${name}`);
  const withheld = Object.keys(command.env).filter((name) => commandsEnv[name] === void 0);
  withheld.push("HOME", "SHELL", "NODE_OPTIONS");
  writeFileSync9(at("relay/settings.json"), JSON.stringify({ withheld, apart }));
  writeFileSync9(at("relay/client.cjs"), CLIENT);
  writeFileSync9(at("relay/server.cjs"), SERVER);
  const both = { tmp: new PrivateTmp(made("tmp")), readable: [process.execPath, command.file] };
  const over = new AbortController();
  let [said, onReady] = ["", () => {
  }];
  const ready = new Promise((resolve) => onReady = () => resolve(void 0));
  const { NODE_OPTIONS = "", ...env } = commandsEnv;
  const served = run(
    { ...command, file: process.execPath, args: [`${RELAY}/server.cjs`, NODE_OPTIONS], env },
    {
      ...{ party: "reviewer", file: process.execPath, args: [], readable: launch.readable },
      ...{ timeoutMs: Infinity, signal: over.signal, onRefusedHost: launch.onRefusedHost },
      onLine: (line) => line === "ready" ? onReady() : said = line
    },
    {
      ...both,
      arrange(view) {
        view.put(RELAY, at("relay"));
        view.share(`${RELAY}/socket`, at("relay/socket"));
        apart.forEach((folder, index) => view.share(folder, made(`commands-${index}`)));
        return readOnly.flatMap((name) => makeReadOnly(view, path21.resolve(command.cwd, name)));
      }
    }
  );
  try {
    const early = await Promise.race([ready, served]);
    if (early?.how === "not-started") return early;
    if (early) return { how: "not-started", message: `The sandbox for the reviewer's commands did not start: ${said}` };
    const shared = [command.cwd, realPath(command.cwd) ?? command.cwd, ...apart];
    const shell = path21.basename(command.env.SHELL ?? "");
    const redirected = {
      PATH: `${RELAY}/bin:${command.env.PATH}`,
      ...SHELLS.includes(shell) && { SHELL: `${RELAY}/bin/${shell}` }
    };
    return await run({ ...command, env: { ...command.env, ...redirected } }, launch, {
      ...{ ...both, shell: `${RELAY}/real/sh` },
      arrange(view) {
        view.share(OWN_TMP, made("cli"));
        replacePrograms(view, at("relay"), { command, shared });
      }
    });
  } finally {
    over.abort();
    await served.catch(() => void 0);
    await removeFolder(root);
  }
}
function replacePrograms(view, folder, { command, shared }) {
  const write = (name, text2) => {
    writeFileSync9(path21.join(folder, name), text2, { mode: 493 });
    return path21.join(folder, name);
  };
  const keepReal = (name, real) => {
    write(`real/${name}`, "");
    view.put(`${RELAY}/real/${name}`, real);
    return `${RELAY}/real/${name}`;
  };
  const script = (there, here) => standIn({ there, here: shellQuote(here), cli: command.file, shared });
  view.put(RELAY, folder);
  keepReal("sh", realPath("/bin/sh"));
  const kept = /* @__PURE__ */ new Map();
  for (const real of shellsOf(command).filter((file) => view.accessTo(file) === "read")) {
    const name = `${kept.size}-${path21.basename(real)}`;
    kept.set(real, keepReal(name, real));
    view.put(real, write(name, script('"$0"', kept.get(real))));
  }
  for (const name of [...SHELLS, ...INTERPRETERS]) {
    const isUsers = name === path21.basename(command.env.SHELL ?? "");
    const file = findProgram(name, command.env.PATH) ?? (isUsers ? command.env.SHELL : void 0);
    if (file) write(`bin/${name}`, script(shellQuote(file), kept.get(realPath(file) ?? "") ?? file));
  }
}
function shellsOf({ env }) {
  const listed = (attempt(() => readFileSync5("/etc/shells", "utf8")) ?? "").match(/^\/\S+/gm) ?? [];
  const onPath = SHELLS.flatMap((name) => [findProgram(name), findProgram(name, env.PATH)]);
  const files = [...listed, ...onPath, env.SHELL, attempt(() => userInfo2())?.shell];
  return [...new Set(files.flatMap((file) => realPath(file ?? "") ?? []))];
}

// src/adapters/process/tool-settings.ts
import { mkdirSync as mkdirSync10, readFileSync as readFileSync6, rmSync as rmSync7, writeFileSync as writeFileSync10 } from "node:fs";
import path22 from "node:path";
var SETTINGS2 = [
  ...[".profile", ".bash_profile", ".bashrc", ".zshenv", ".gitconfig", ".config/git/config", ".tool-versions"],
  ...[".npmrc", ".yarnrc", ".yarnrc.yml", ".config/pnpm/rc", ".bunfig.toml", ".gemrc", ".bundle/config", ".rspec"],
  ...[".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml", ".config/go/env", ".bazelrc"],
  ...[".cargo/config", ".cargo/config.toml", ".mavenrc", ".m2/settings.xml"],
  ...[".gradle/gradle.properties", ".gradle/init.gradle", ".gradle/init.gradle.kts"]
];
var ToolSettings = class {
  files;
  saved = /* @__PURE__ */ new Map();
  constructor(home) {
    this.files = SETTINGS2.map((name) => path22.join(home, name)).map((file) => realPath(file) ?? file);
    this.saved.set(void 0, this.read());
  }
  save(as) {
    this.saved.set(as, this.read());
    return Promise.resolve();
  }
  restore(from) {
    const now = this.read();
    for (const [file, was] of this.saved.get(from) ?? []) {
      const is = now.get(file);
      if (was ? is?.bytes.equals(was.bytes) : !is) continue;
      rmSync7(file, { recursive: true, force: true });
      if (!was) continue;
      mkdirSync10(path22.dirname(file), { recursive: true });
      writeFileSync10(file, was.bytes, { mode: was.mode });
    }
    return Promise.resolve();
  }
  read() {
    const contentOf = (file) => {
      const entry = entryAt(realPath(file) ?? file);
      return entry?.isFile() ? attempt(() => ({ bytes: readFileSync6(file), mode: entry.mode & 511 })) : void 0;
    };
    return new Map(this.files.map((file) => [file, contentOf(file)]));
  }
};

// src/adapters/process/create.ts
function createLauncher(options) {
  const scratch = new Scratch(options.scratchRoot);
  const watchdogs = new Watchdogs();
  let bubblewrap;
  let homes = new GateHomes();
  const home = !options.sandbox && options.place === "action" ? options.env.HOME : void 0;
  const toolSettings = home ? new ToolSettings(home) : void 0;
  async function run(launch) {
    if (launch.signal.aborted) return { how: "aborted" };
    const inherited = { ...options, env: inheritedBy(launch.party, options) };
    const env = childEnvironment(inherited, launch);
    if ([launch.file, ...launch.args, ...Object.values(env)].some((text2) => text2.includes("\0"))) {
      return { how: "not-started", message: `${launch.file} was given text that holds a NUL character. Remove it.` };
    }
    const cwd = options.workTree;
    const file = findProgram(launch.file, env.PATH, cwd);
    if (!file) {
      const message = `${launch.file} was not found, or is not executable. Install it, or put its folder on PATH.`;
      return { how: "not-started", message };
    }
    const command = { file, args: launch.args, env: { ...env, PWD: cwd }, cwd, sandboxed: false };
    const start = () => supervise(command, launch, { scratch, watchdogs });
    if (toolSettings) return homes.around(toolSettings, launch, start);
    if (!options.sandbox) return start();
    const sandbox = bubblewrap ??= new Bubblewrap(options.sandbox.program, options, scratch);
    const run2 = inSandbox.bind(void 0, sandbox);
    if (!launch.commands) return homes.around(sandbox, launch, () => run2(command, launch));
    const commandsEnv = { ...commandsEnvironment(inherited, launch), PWD: cwd };
    return withCommandsApart({ command, launch, commandsEnv }, scratch, run2);
  }
  async function inSandbox(sandbox, command, launch, addition) {
    const network = await options.sandbox?.network?.open(launch, scratch);
    const additions = [addition, network].filter((one) => one !== void 0);
    const code = launch.party === "gate" ? homes.code : "change";
    const start = (final) => supervise(final, launch, { scratch, watchdogs });
    try {
      return await sandbox.around(command, { ...withCloudLogins(launch, options), code, additions }, start);
    } finally {
      await network?.close?.();
    }
  }
  return {
    sandboxed: options.sandbox !== void 0,
    isClosed: options.sandbox?.network !== void 0,
    scratch: (party) => Promise.resolve().then(() => scratch.folder(`${party}-files`)),
    run,
    useHomeOf: (code) => homes.use(code),
    async reset() {
      homes = new GateHomes();
      await toolSettings?.restore();
      await bubblewrap?.reset();
    },
    async close() {
      homes = new GateHomes();
      const closing = bubblewrap?.close();
      bubblewrap = void 0;
      watchdogs.close();
      await closing;
      await scratch.remove();
    }
  };
}
function inheritedBy(party, { env, workTree }) {
  return party === "reviewer" ? withTrustedSearch(env, { workTree }) : env;
}
function withCloudLogins(launch, options) {
  const clouds = grantedClouds(options, launch);
  const files = clouds.flatMap((cloud) => filesOfLogin(cloud, options.env));
  const { login = [], settings = [] } = launch.homePaths ?? {};
  return {
    ...launch,
    homePaths: { login, settings: [...settings, ...clouds.map(({ folder }) => folder), ...files] },
    readable: [...launch.readable ?? [], ...files]
  };
}

// src/adapters/tools.ts
function createTools(options) {
  const { aroundGate = (run) => run() } = options;
  let opened;
  const tools = () => opened ??= open(options);
  return {
    agents: {
      prepare: async (specs) => (await tools()).agents.prepare(specs),
      call: async (call) => (await tools()).agents.call(call)
    },
    shell: {
      run: (call) => aroundGate(async () => (await tools()).shell.run(call)),
      useHomeOf: async (code) => (await tools()).launcher.useHomeOf(code),
      reset: async () => (await opened?.catch(() => void 0))?.launcher.reset()
    },
    close: async () => (await opened?.catch(() => void 0))?.launcher.close()
  };
}
async function open(options) {
  const { settings, env, workTree, stateDir, installDir, note, place } = options;
  const onGitHubHostedRunner = place === "action" && env.RUNNER_ENVIRONMENT === "github-hosted";
  const ownEnv = withTrustedSearch(env, { workTree, writable: settings.writablePaths });
  const found = await ensureSandbox({
    mode: settings.sandbox,
    network: settings.network,
    env: ownEnv,
    onGitHubHostedRunner,
    say: note
  });
  if ("off" in found && settings.network === "closed") {
    throw new RalphError(
      `\`network: closed\` needs the sandbox. Provide one, or set \`network\` to \`open\`. ${found.off}`
    );
  }
  if ("off" in found) options.warn(found.off);
  const specs = [...settings.workers, ...settings.reviewers, ...options.agents ?? []];
  const mayUseGateway = settings.gateway === "auto" && specs.some(({ id }) => !id.startsWith("command:"));
  const { throughGateway } = mayUseGateway ? await import("./adapters-agents-through-gateway.js") : {};
  const closed = settings.network === "closed" ? await import("./adapters-process-sandbox-closed-network.js") : void 0;
  const network = closed && new closed.ClosedNetwork({ allowedHosts: settings.allowedHosts, env });
  const launcher = createLauncher({
    ...options,
    sandbox: "program" in found ? { ...found, network } : void 0,
    writable: settings.writablePaths,
    agentEnv: settings.agentEnv,
    gateEnv: settings.gateEnv,
    agents: specs
  });
  const install = installDir === void 0 ? void 0 : { dir: installDir };
  const agents = createAgents({
    launcher,
    stateDir,
    install,
    env: withTrustedSearch(env, { workTree }),
    requireKeys: place === "action",
    gateway: settings.gateway,
    throughGateway,
    say: note,
    warn: options.warn
  });
  return { launcher, agents, shell: createShell(launcher, settings.setup) };
}

export {
  accessOf,
  directNotice,
  agentFactsIn,
  ensureSandbox,
  createTools
};
