// src/core/spending.ts
function spent(calls) {
  const sum = (figure) => {
    const known = calls.map(({ usage }) => usage[figure]).filter((value) => value !== void 0);
    return known.length > 0 ? known.reduce((a, b) => a + b) : void 0;
  };
  const partial = calls.some(({ usage }) => usage.costUsd === void 0);
  const cost = Math.round((sum("costUsd") ?? 0) * 1e9) / 1e9;
  return {
    costUsd: partial && cost === 0 ? void 0 : cost,
    partial,
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens")
  };
}
function callsSoFar({ calls, inFlight }) {
  return inFlight?.agent ? [...calls, { usage: {} }] : calls;
}
function charged(calls, all) {
  const tokensOf = ({ usage }) => (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0);
  const estimates = calls.filter((call) => call.usage.costUsd === void 0 && tokensOf(call) > 0).map((call) => {
    const known = all.filter(({ agent, usage }) => agent === call.agent && usage.costUsd !== void 0);
    const tokens = known.reduce((sum, other) => sum + tokensOf(other), 0);
    return tokens > 0 ? (spent(known).costUsd ?? 0) * tokensOf(call) / tokens : 0;
  });
  return estimates.reduce((sum, estimate) => sum + estimate, spent(calls).costUsd ?? 0);
}
function chargedSince(since, all) {
  return charged(
    all.filter(({ at, ms }) => at + ms >= since),
    all
  );
}
function priced(usage, price) {
  const { inputTokens, outputTokens = 0, cachedTokens = 0 } = usage;
  if (usage.costUsd || !price || inputTokens === void 0) return usage;
  const input = (inputTokens - cachedTokens) * price.input + cachedTokens * (price.cached ?? price.input);
  return { ...usage, costUsd: (input + outputTokens * price.output) / 1e6 };
}
function dollars(amount) {
  return `$${amount > 0 && amount < 0.01 ? amount.toPrecision(1) : amount.toFixed(2)}`;
}

export {
  spent,
  callsSoFar,
  charged,
  chargedSince,
  priced,
  dollars
};
