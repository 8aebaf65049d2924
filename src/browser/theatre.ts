/** Wraps a game's files so that its page plays a trace for a person to watch. */
import projector from "./page/projector.ts?script";
import { viewport } from "./page-api.ts";
import type { Files } from "./site.ts";
import type { Trace } from "./trace.ts";

/** The game sits in a frame of the size that it was verified at, out of reach of real input. */
const theatre = `<!doctype html>
<meta charset="utf-8">
<title>Trace</title>
<body style="margin:0;background:#111;color:#eee;font:16px/2.5 system-ui;text-align:center">
<div><span id="status">Loading</span> <a href="/" style="color:#8cf">Again</a></div>
<iframe inert src="/?stage" width="${viewport.width}" height="${viewport.height}"
  style="border:0;background:#fff"></iframe>
`;

const projectorPath = "gatecrew-projector.js";

export const theatreFiles =
  (files: Files, trace: Trace, query: URLSearchParams): Files =>
  (path) => {
    if (path === projectorPath) {
      return Buffer.from(
        `((trace) => {${projector}})(JSON.parse(${JSON.stringify(JSON.stringify(trace))}))`,
      );
    }
    if (path !== "index.html") return files(path);
    if (!query.has("stage")) return Buffer.from(theatre);
    const page = new TextDecoder().decode(files(path));
    const script = `<script charset="utf-8" src="/${projectorPath}"></script>`;
    return Buffer.from(page.replace(/^\s*(<!doctype[^>]*>)?/i, (start) => start + script));
  };
