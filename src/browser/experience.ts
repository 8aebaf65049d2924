/** What the runs of one build, or one family of builds, have learnt, and so which shortcuts the next may take. */
import type { Lack, Shortcuts } from "./page-api.ts";

/** A run met something that its shortcuts had left out. */
export class Lacking extends Error {
  /** These two are found wanting only once the run has ended. */
  constructor(readonly lack: Lack | "picture" | "window") {
    super(`the run lacked ${lack}`);
  }
}

/** Whether a run takes pictures, and if they can do without multisampling, as thumbnails can. */
export type Pictured = boolean | "rough";

export class Experience {
  private readonly known: Record<string, unknown> = {};
  private readonly needed = new Set<Lacking["lack"]>();
  private hasBooted = false;

  /** What comes from a server other than the pool's may differ from run to run. */
  constructor(private readonly isRepeatable: boolean) {}

  /** Only the browser can picture a page's HTML, and only in a window. */
  get needsWindow(): boolean {
    return this.needed.has("window");
  }

  /** The first run takes none, as there is nothing to answer from yet. */
  shortcuts(mustSee: Pictured): Shortcuts | undefined {
    if (!this.isRepeatable) return undefined;
    const { known, needed, hasBooted } = this;
    const isBlind = hasBooted && !mustSee && !needed.has("pixels");
    const isCoarse = !needed.has("detail");
    const isJagged = isCoarse && mustSee === "rough";
    return { known, isBlind, isDeaf: !needed.has("samples"), isCoarse, isJagged };
  }

  learn(learnt: Shortcuts["known"], hasBooted: boolean): void {
    Object.assign(this.known, learnt);
    this.hasBooted ||= hasBooted;
  }

  need({ lack }: Lacking): void {
    this.needed.add(lack);
  }
}
