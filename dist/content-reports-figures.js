import {
  callsSoFar,
  dollars,
  spent
} from "./core-spending.js";

// src/content/reports/figures.ts
function costText(calls) {
  const { costUsd, partial } = spent(calls);
  if (costUsd === void 0) return "unknown";
  return `${partial ? "at least " : ""}${dollars(costUsd)}`;
}
function runCostText(run) {
  return costText(callsSoFar(run));
}
function tokensText(calls) {
  const { inputTokens, outputTokens } = spent(calls);
  if (inputTokens === void 0 && outputTokens === void 0) return calls.length > 0 ? "unknown" : "0";
  return `${short(inputTokens ?? 0)} in, ${short(outputTokens ?? 0)} out`;
}
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function short(count) {
  if (count < 1e4) return String(count);
  return count < 1e6 ? `${Math.round(count / 1e3)}k` : `${(count / 1e6).toFixed(1)}M`;
}

export {
  costText,
  runCostText,
  tokensText,
  plural
};
