// Loaded into the action under measurement. It reports peak memory, and after SIGUSR2 makes every sleep pass at once.
const { writeFileSync } = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const timers = require("node:timers/promises");

const { BENCH_PEAK_FILE } = process.env;
// Agents and gates must not load this too.
delete process.env.NODE_OPTIONS;
if (BENCH_PEAK_FILE) process.on("exit", () => writeFileSync(BENCH_PEAK_FILE, String(process.resourceUsage().maxRSS)));

process.on("SIGUSR2", () => {
  const [realNow, realSleep] = [Date.now, timers.setTimeout];
  let skipped = 0;
  Date.now = () => realNow() + skipped;
  timers.setTimeout = (ms, ...rest) => ((skipped += ms), realSleep(0, ...rest));
  syncBuiltinESMExports();
});
