import {
  require_picocolors
} from "./package-picocolors.js";
import {
  jsonLine
} from "./local-terminal-terminal.js";
import {
  eventLines
} from "./content-reports-lines.js";
import {
  runCostText
} from "./content-reports-figures.js";
import {
  traitsOf
} from "./core-fold.js";
import {
  spent
} from "./core-spending.js";
import {
  formatDuration
} from "./content-text-duration.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError,
  messageOf
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/local/terminal/views/json.ts
function jsonView({ out, err, safe }) {
  const aside = (line) => void err.write(`${safe(line)}
`);
  const runs = /* @__PURE__ */ new Map();
  let lastNote = "";
  return {
    tell: aside,
    event(event, run) {
      runs.set(run.startedAt, run);
      out.write(jsonLine(event));
    },
    activity: () => void 0,
    note(line) {
      if (line !== lastNote) aside(line);
      lastNote = line;
    },
    warn: (line) => aside(`Warning: ${line}`),
    finish({ outcome, reason }) {
      const all = [...runs.values()];
      const { costUsd = null, partial } = spent(all.flatMap(({ calls }) => calls));
      const iterations = all.reduce((sum, run) => sum + run.iterations.length, 0);
      const pullRequest = all.at(-1)?.pull?.number;
      const told = { ...reason, why: safe(reason.why), next: safe(reason.next) };
      const figures = { iterations, costUsd, costComplete: !partial, pullRequest };
      out.write(jsonLine({ type: "result", outcome, ...figures, reason: told }));
    }
  };
}

// src/local/terminal/views/live.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/local/terminal/views/plain.ts
var MAX_ACTIVITY = 200;
function plainView({ out, err, safe }) {
  const print = (text) => void out.write(`${safe(text)}
`);
  let activities = 0;
  let lastNote = "";
  return {
    tell: print,
    event(event, run) {
      for (const line of linesOf(event, run)) print(line);
      [activities, lastNote] = [0, ""];
    },
    activity(line) {
      if (!line.trim() || ++activities > MAX_ACTIVITY + 1) return;
      print(`  | ${activities > MAX_ACTIVITY ? "(the rest is not shown)" : oneLine(safe(line), 200)}`);
    },
    note(line) {
      if (line !== lastNote) print(line);
      lastNote = line;
    },
    warn: (line) => void err.write(`Warning: ${safe(line)}
`),
    finish: () => void 0
  };
}
function linesOf(event, run) {
  const isRepeat = event.type === "started" && traitsOf(event).inTerminal && event.task.plan === void 0;
  return isRepeat ? [] : eventLines(event, run);
}

// src/local/terminal/views/live.ts
var SPINNER = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var FRAME_MS = 200;
var ERASE_BELOW = "\r\x1B[J";
var [NO_WRAP, WRAP, UP] = ["\x1B[?7l", "\x1B[?7h", "\x1B[A"];
var colors = import_picocolors.default.createColors(true);
function liveView({ out, err, safe }) {
  let now;
  let doing = "";
  let lastNote = "";
  let timer;
  function draw() {
    if (!now) return;
    const width = (out.columns || 80) - 3;
    const spinner = colors.cyan(SPINNER.charAt(Math.floor(Date.now() / FRAME_MS) % SPINNER.length));
    const status = colors.bold(oneLine(safe(statusOf(now)), width));
    const activity = colors.dim(oneLine(safe(doing), width));
    out.write(`${ERASE_BELOW}${NO_WRAP}${spinner} ${status}
  ${activity}${WRAP}${UP}\r`);
  }
  function print(text, stream = out) {
    if (now) out.write(ERASE_BELOW);
    stream.write(`${text}
`);
    draw();
  }
  function stop() {
    if (now) out.write(ERASE_BELOW);
    clearInterval(timer);
    [now, timer] = [void 0, void 0];
  }
  return {
    tell: (line) => print(safe(line)),
    event(event, run) {
      const [first, ...rest] = linesOf(event, run).map(safe);
      [doing, lastNote] = ["", ""];
      if (event.type === "ended" || event.type === "parked") stop();
      else {
        const phase = event.type === "began" && first ? first : `Iteration ${Math.max(run.iterations.length, 1)}`;
        now = { run, phase, since: Date.now() };
        timer ??= setInterval(draw, FRAME_MS).unref();
      }
      if (first !== void 0) print([colourOf(event)(first), ...rest].join("\n"));
    },
    activity: (line) => void (line.trim() && (doing = line)),
    note(line) {
      if (line !== lastNote) print(safe(line));
      lastNote = line;
    },
    warn: (line) => print(`${err.isTTY ? colors.yellow("Warning:") : "Warning:"} ${safe(line)}`, err),
    finish: stop
  };
}
function statusOf({ run, phase, since }) {
  const ms = Math.floor((Date.now() - since) / 1e3) * 1e3;
  const total = Math.floor(run.ms / 1e3) * 1e3 + ms;
  return `${phase} \xB7 ${formatDuration(ms)} (${formatDuration(total)} in all) \xB7 cost ${runCostText(run)}`;
}
function colourOf(event) {
  switch (event.type) {
    case "started":
    case "began":
      return colors.bold;
    case "worked":
      return event.status === "done" ? String : colors.red;
    case "gated":
      return event.failure ? colors.red : colors.green;
    case "reviewed":
      return event.review.verdict === "SHIP" ? colors.green : colors.yellow;
    case "parked":
      return colors.yellow;
    case "ended":
      return event.outcome === "shipped" || event.outcome === "merged" ? colors.green : colors.red;
    default:
      return String;
  }
}

// src/local/terminal/views/create.ts
function createView({ env, safe }, { json = false } = {}) {
  const screen = { out: process.stdout, err: process.stderr, safe };
  if (json) return jsonView(screen);
  return screen.out.isTTY && !env.NO_COLOR && env.TERM !== "dumb" ? liveView(screen) : plainView(screen);
}
function showFailure(view, error) {
  const code = error instanceof UsageError ? "usage" : "error";
  view.finish({ outcome: "failed", reason: { code, why: messageOf(error), next: "Mend that, and run it again." } });
}

export {
  createView,
  showFailure
};
