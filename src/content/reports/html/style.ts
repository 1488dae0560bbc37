import { Markup } from "./markup.js";

export const STYLE = new Markup(`
:root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --quiet: #59636e; --line: #d3d9e0; --panel: #f5f7f9;
  --link: #0b5fc4; --good: #17702f; --bad: #c0262d; --added: #dcf7e2; --removed: #ffe6e4;
  --worker: #2f6fd0; --reviewer: #d9820f; --gates: #2a9d8f; }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151b; --ink: #e4e9ef; --quiet: #9aa5b1; --line: #343c47; --panel: #1a2028;
    --link: #79b3ff; --good: #62d07f; --bad: #ff8a84; --added: #14321f; --removed: #42191c;
    --worker: #5b97f2; --reviewer: #f0a541; --gates: #45c2b2; }
}
* { box-sizing: border-box; }
body { max-width: 60rem; margin: 0 auto; padding: 2rem 1rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: .2rem 0 1rem; }
h2 { font-size: 1.15rem; margin: 2.2rem 0 .6rem; }
h3 { margin: 0; }
h3.part { margin-top: 1.4rem; font-size: 1rem; }
p, ul { margin: .5rem 0; }
a { color: var(--link); }
code, pre { font: 13px/1.45 ui-monospace, monospace; }
pre { margin: .5rem 0; padding: .6rem .8rem; max-height: 32rem; overflow: auto; white-space: pre-wrap;
  background: var(--panel); border-radius: 6px; }
summary { cursor: pointer; padding: .3rem 0; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .7rem .3rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td:last-child { width: 100%; overflow-wrap: anywhere; }
article { margin: 1rem 0; padding: 1rem; border: 1px solid var(--line); border-radius: 8px; }
dl { display: flex; flex-wrap: wrap; gap: .6rem 2.2rem; margin: 1rem 0; }
dt, th, .quiet { color: var(--quiet); font-weight: normal; }
dd { margin: 0; font-size: 1.15rem; font-weight: 600; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.words { white-space: pre-wrap; }
.figure { white-space: nowrap; font-variant-numeric: tabular-nums; }
.review { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); }
.legend span { margin-right: 1.2rem; color: var(--quiet); }
.legend i { display: inline-block; width: .8em; height: .8em; margin-right: .35em; }
.row { display: grid; grid-template-columns: 6.5rem 1fr 7.5rem; gap: .6rem; align-items: center; margin: .25rem 0; }
.bar { display: flex; height: 1.2rem; border-left: 1px solid var(--line); }
.bar i { min-width: 2px; }
.worker { background: var(--worker); }
.reviewer { background: var(--reviewer); }
.gates { background: var(--gates); }
.unknown { flex: 1; border: 1px dashed var(--quiet);
  background: repeating-linear-gradient(135deg, transparent 0 4px, var(--line) 4px 6px); }
.file pre { margin: 0 0 .5rem; padding: .4rem 0; }
.file pre span { display: block; min-height: 1.45em; padding: 0 .8rem; }
.added { background: var(--added); }
.removed { background: var(--removed); }
.hunk { color: var(--quiet); }
@media print { * { print-color-adjust: exact; } pre { max-height: none; } }
`);
