/** Wraps a game's page so that it plays a trace for a person to watch. */
import projector from "./page/projector.ts?script";
import { fileReply, type Reply } from "./site.ts";
import type { Trace } from "./trace.ts";
import { type Size, windowSize } from "./windows.ts";

/** The game sits in a frame of the size that it was verified at, out of reach of real input. */
const theatre = ({ width, height }: Size) => `<!doctype html>
<meta charset="utf-8">
<title>Trace</title>
<body style="margin:0;background:#111;color:#eee;font:16px/2.5 system-ui;text-align:center">
<div><span id="status">Loading</span> <a href="" style="color:#8cf">Again</a></div>
<iframe inert width="${width}" height="${height}"
  style="border:0;background:#fff"></iframe>
<script>
const stage = new URL(location.href);
stage.searchParams.set("gatecrew-stage", "0");
document.querySelector("iframe").src = stage;
</script>
`;

const projectorPath = "/gatecrew-projector.js";

/** `entry` is the path of the game's page, and `own` what the game's server replies to `url`. */
export const theatreReply = async (
  trace: Trace,
  url: URL,
  entry: string,
  own: () => Reply | Promise<Reply>,
): Promise<Reply> => {
  if (url.pathname === projectorPath) {
    const given = `JSON.parse(${JSON.stringify(JSON.stringify(trace))})`;
    return fileReply(projectorPath, `((trace) => {${projector}})(${given})`, "no-store");
  }
  if (url.pathname !== entry) return own();
  if (!url.searchParams.has("gatecrew-stage")) {
    return fileReply("page.html", theatre(windowSize(trace.given.window)), "no-store");
  }
  const reply = await own();
  const page = Buffer.from(reply.body ?? "").toString();
  const script = `<script charset="utf-8" src="${projectorPath}"></script>`;
  return { ...reply, body: page.replace(/^\s*(<!doctype[^>]*>)?/i, (start) => start + script) };
};
