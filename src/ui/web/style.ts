/** The one style sheet of both pages. Their policy allows no `style` attribute. */
export const style = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#f7f6f2, #15171a); --card: light-dark(#fff, #1d2024);
  --ink: light-dark(#20242a, #e5e6e8); --soft: light-dark(#626870, #9da3ab);
  --line: light-dark(#e1dfd8, #32363c); --accent: light-dark(#2a5ca8, #8db4f2);
  --good: light-dark(#22703f, #74cc94); --bad: light-dark(#b3302a, #f4928b);
  --warn: light-dark(#8a5a00, #e8bd62); --person: light-dark(#7040a8, #c4a2f0);
  --mono: 13px/1.55 ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; max-width: 1320px; padding: 0 28px; display: grid; gap: 0 40px;
  grid-template-columns: 210px minmax(0, 1fr); background: var(--paper); color: var(--ink);
  font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere;
}
nav {
  position: sticky; top: 0; align-self: start; max-height: 100vh; overflow: auto; padding: 40px 4px;
}
nav a {
  display: block; padding: 6px 10px; border-radius: 8px; color: inherit; text-decoration: none;
}
nav a:hover, nav a[aria-current="true"] {
  background: var(--card); box-shadow: 0 0 0 1px var(--line);
}
nav p { margin: 0 10px 14px; }
nav small { display: block; }
main { padding: 36px 0 72px; }
h1 { margin: 0 0 6px; font-size: 28px; line-height: 1.25; letter-spacing: -.01em; }
h2 { margin: 38px 0 10px; font-size: 18px; scroll-margin-top: 20px; }
h3 { margin: 22px 0 8px; font-size: 15px; }
p, ul { margin: 6px 0; }
a { color: var(--accent); }
small, .soft, dt, th, figcaption { color: var(--soft); }
:focus-visible, label:has(.zoom:focus-visible) {
  outline: 2px solid var(--accent); outline-offset: 2px;
}
.skip { position: absolute; top: -40px; } .skip:focus { top: 8px; }
.whole { white-space: nowrap; }
.prose { white-space: pre-wrap; }
.card, details {
  margin: 8px 0; border: 1px solid var(--line); border-radius: 10px; background: var(--card);
}
.card { padding: 14px 18px; overflow-x: auto; }
details { padding: 0 16px; } details[open] { padding-bottom: 12px; }
summary { padding: 9px 0; cursor: pointer; }
summary small { margin-left: 8px; }
.list { padding: 0; }
.list > details { margin: 0; border-width: 1px 0 0; border-radius: 0; }
.list > :first-child { border: 0; }
.list > details > summary { display: flex; gap: 10px; align-items: baseline; padding: 7px 0; }
.list > details > summary::before { content: "▸"; color: var(--soft); }
.list > [open] > summary::before { content: "▾"; }
.list > details > summary > b { flex: none; min-width: 2.2em; }
.list > details > summary > span:not(.badge) { flex: 1; }
code, pre, textarea.code, .diff { font: var(--mono); }
pre { margin: 0; white-space: pre-wrap; }
dl {
  display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 3px 16px; margin: 8px 0 0;
  align-items: baseline;
}
dd { margin: 0; }
.good { --tone: var(--good); } .bad { --tone: var(--bad); } .warn { --tone: var(--warn); }
.person { --tone: var(--person); } .plain { --tone: var(--soft); } .work { --tone: var(--accent); }
.badge {
  padding: 2px 9px; border-radius: 99px; font-size: max(12px, .55em); font-weight: 600;
  color: var(--tone);
  background: color-mix(in srgb, var(--tone) 12%, transparent); white-space: nowrap;
  vertical-align: middle;
}
.note { border-left: 3px solid var(--tone); }
.figures { display: flex; flex-wrap: wrap; gap: 12px 48px; margin: 18px 0; }
.figures b { display: block; font-size: 22px; font-weight: 600; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { font-size: 13px; font-weight: 500; text-align: left; }
.rows :is(td, th) { padding: 6px 16px 6px 0; overflow-wrap: break-word; vertical-align: top; }
.rows td { border-top: 1px solid var(--line); }
.diff td { padding: 0 8px; white-space: pre-wrap; vertical-align: top; }
.diff td:not(:last-child) {
  width: 1%; white-space: nowrap; color: var(--soft); text-align: right; user-select: none;
}
.diff tr[class] { background: color-mix(in srgb, var(--tone, transparent) 11%, transparent); }
.gallery {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(220px, 1fr)); gap: 14px;
  margin: 10px 0;
}
figure { margin: 0; } figure label { display: block; cursor: zoom-in; }
figure:has(:checked), figure:has(video) { grid-column: 1 / -1; }
figure :is(img, video) { display: block; width: 100%; border-radius: 8px; background: var(--line); }
figure img { aspect-ratio: 16 / 9; object-fit: contain; } figure video { max-width: 720px; }
figure:has(:checked) img { aspect-ratio: auto; cursor: zoom-out; }
figcaption { margin-top: 4px; font-size: 12px; }
.zoom { position: absolute; opacity: 0; }
textarea {
  display: block; width: 100%; margin: 6px 0 12px; padding: 10px; border: 1px solid var(--soft);
  border-radius: 8px; background: var(--paper); color: inherit; font: inherit; resize: vertical;
}
button {
  margin-right: 8px; padding: 8px 18px; border: 1px solid var(--accent); border-radius: 8px;
  background: none; color: var(--accent); font: inherit; font-weight: 600; cursor: pointer;
}
button.first { background: var(--accent); color: var(--card); }
[role="alert"] { color: var(--bad); white-space: pre-wrap; }
.timeline {
  display: grid; grid-template-columns: fit-content(30%) minmax(0, 1fr); gap: 3px 16px;
  align-items: center; font-size: 13px;
}
.timeline svg { width: 100%; height: 16px; overflow: visible; }
.timeline line { stroke: var(--line); } .timeline text { fill: var(--soft); font-size: 12px; }
.timeline rect { fill: var(--tone); stroke: var(--tone); } .timeline .work { opacity: .5; }
.graph { display: block; margin: auto; }
.graph rect { fill: color-mix(in srgb, var(--tone) 10%, var(--card)); stroke: var(--tone); }
.graph text {
  fill: var(--ink); font: var(--mono); text-anchor: middle; dominant-baseline: central;
}
.graph path { fill: none; stroke: var(--soft); } .graph marker path { fill: var(--soft); }
@media (max-width: 800px) {
  body { display: block; padding: 0 16px; } nav { position: static; padding: 20px 0 0; }
}
@media print { body { display: block; } nav, .skip { display: none; } }
`;
