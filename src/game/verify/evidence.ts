/** Writes pictures and traces where a check or a tool keeps its evidence. */
import { join } from "node:path";
import { framesPerSecond, type Picture } from "../../browser/page-api.ts";
import type { Recording } from "../../browser/session.ts";
import { type Trace, traceText } from "../../browser/trace.ts";
import { digestOf } from "../../workspace/digest.ts";
import { writeFile } from "../studio/files.ts";

export const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 48)
    .replace(/^-|-$/g, "");

export const secondsText = (frames: number): string => `${(frames / framesPerSecond).toFixed(1)} s`;

/** The run up to a frame. */
export const traceOf = (
  name: string,
  run: Omit<Trace, "name"> | Recording,
  frames = run.frames,
): Trace => ({
  name,
  given: run.given,
  frames,
  events: run.events.filter(([frame]) => frame <= frames),
});

/** Each method gives the absolute path of the file that it wrote. */
export class Evidence {
  constructor(private readonly directory: string) {}

  /** A file is named after its content too, so that no run overwrites what another has shown. */
  file(name: string, extension: string, content: string | Uint8Array): string {
    const path = `${slugOf(name)}-${digestOf(content).slice(0, 6)}.${extension}`;
    writeFile(this.directory, path, content);
    return join(this.directory, path);
  }

  picture(name: string, { url }: Pick<Picture, "url">): string {
    return this.file(name, "jpg", Buffer.from(url.slice(url.indexOf(",") + 1), "base64"));
  }

  /** How each run ended, by its name. Runs that went alike give the same file. */
  endStates(runs: ReadonlyArray<readonly [name: string, run: Recording]>): string {
    const ends = runs.map(([name, { frames, end }]) => {
      const { scenes, state, texts, fingerprint } = end ?? {};
      return { name, frames, scenes, state, texts, fingerprint };
    });
    return this.file("end states", "json", JSON.stringify(ends, null, 2));
  }

  trace(trace: Trace): string {
    return this.file(trace.name, "trace.json", traceText(trace));
  }

  /** A picture, by default of the run's end, and the input that led to it. */
  of(name: string, run: Recording, picture = run.lastPicture, frames = run.frames): Array<string> {
    return [
      ...(picture ? [this.picture(name, picture)] : []),
      this.trace(traceOf(name, run, frames)),
    ];
  }
}
