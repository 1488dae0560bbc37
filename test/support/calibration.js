// A calibration's result. A case takes what each reviewer said: "SHIP", "REVISE 40" or "failed".
export const A = { id: "claude:opus", needsScore: true };
export const B = { id: "command:abc123", needsScore: false };

export function good(...said) {
  const opinions = said.map((words, index) => {
    const [verdict, score] = words.split(" ");
    const answer =
      verdict === "failed"
        ? { summary: "It crashed." }
        : { verdict, score: score && Number(score), summary: "Read it." };
    return [[A, B][index].id, { ...answer, usage: index === 0 ? { costUsd: 0.25 } : {} }];
  });
  return { commit: "1234567".padEnd(40, "0"), title: "Add a fee", opinions: Object.fromEntries(opinions) };
}

export const bad = (...said) => ({ ...good(...said), damage: { kind: "value-changed", what: "a.js:2 is wrong." } });

export function calibrationOf(cases, more) {
  return { v: 1, at: "2026-01-02T03:04:05Z", seed: "1", reviewers: [A], cases, stoppedByGates: 6, ...more };
}
