// Runs the demo, and draws what it printed as docs/images/demo.svg.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const CELL = { width: 7.8, height: 18 };
const MARGIN = 20;
const STYLE = `text{font:13px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:#e6edf3;white-space:pre}
.bold{font-weight:bold}.dim{fill:#9198a1}.red{fill:#ff7b72}.green{fill:#56d364}.yellow{fill:#e3b341}.cyan{fill:#79c0ff}`;
/** The terminal's codes that begin a style. The demo nests none, so any other code ends one. */
const CLASSES = { 1: "bold", 2: "dim", 31: "red", 32: "green", 33: "yellow", 36: "cyan" };

const root = new URL("..", import.meta.url);
const { stdout } = await execa("npm", ["run", "--silent", "demo"], {
  cwd: fileURLToPath(root),
  env: { FORCE_COLOR: "1", NO_COLOR: undefined },
});
writeFileSync(new URL("docs/images/demo.svg", root), draw(["$ npm run demo", ...stdout.split("\n")].map(spansOf)));

function spansOf(line) {
  const [plain, ...styled] = line.split("\u001B[");
  const spans = styled
    .map((part) => /^(\d+)m(.*)$/.exec(part))
    .map(([, code, text]) => ({ name: CLASSES[code], text }));
  return [{ text: plain }, ...spans].filter(({ text }) => text);
}

function draw(lines) {
  const columns = Math.max(...lines.map((spans) => spans.reduce((sum, { text }) => sum + text.length, 0)));
  const width = Math.ceil(columns * CELL.width) + 2 * MARGIN;
  const height = lines.length * CELL.height + 2 * MARGIN;
  const rows = lines.flatMap((spans, row) =>
    spans.length > 0
      ? `<text x="${MARGIN}" y="${MARGIN + 13 + row * CELL.height}" xml:space="preserve">${spans.map(tspan).join("")}</text>`
      : [],
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>The output of npm run demo</title>
<style>${STYLE}</style>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${rows.join("\n")}
</svg>
`;
}

function tspan({ name, text }) {
  const escaped = text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return name ? `<tspan class="${name}">${escaped}</tspan>` : escaped;
}
