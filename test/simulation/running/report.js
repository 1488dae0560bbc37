const HEADINGS = {
  outcome: "Outcomes of jobs",
  reason: "Reasons for ending or waiting",
  step: "Steps",
  event: "Events",
  fault: "Faults",
};

export function countsText(counts) {
  const sections = Object.entries(HEADINGS).map(([kind, heading]) => {
    const names = [...counts.keys()].filter((name) => name.startsWith(`${kind} `)).sort();
    const cells = names.map(
      (name) => `${String(counts.get(name)).padStart(9)} ${name.slice(kind.length + 1).padEnd(32)}`,
    );
    const rows = cells.flatMap((_, at) =>
      at % 3 === 0
        ? cells
            .slice(at, at + 3)
            .join("")
            .trimEnd()
        : [],
    );
    return [heading, ...rows].join("\n");
  });
  return sections.join("\n\n");
}

export function failureText({ seed, failure, script, seeds }) {
  return [
    `Seed ${seed} breaks promise ${failure.promise}: ${failure.message}${seeds > 1 ? ` (${seeds} seeds do.)` : ""}`,
    `  Replay it, shrunk: npm run simulate -- --seed ${seed} --faults '${script.join(",")}'`,
  ].join("\n");
}

export function missedText({ entry, known }) {
  const why = known
    ? "The run never reached that turn at that site, or the fault cannot happen there."
    : "No fault has that name; see test/simulation/faults/.";
  return `error: '${entry}' did not strike. ${why}`;
}
