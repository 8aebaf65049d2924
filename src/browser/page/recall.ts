/** What earlier runs of this build learnt from the real browser, and what this one adds. */
import type { Happenings, Lack, Shortcuts } from "../page-api.ts";

export class Recall {
  private lack?: Lack;
  private learnt: Record<string, unknown> = {};
  private readonly known: Map<string, unknown>;

  constructor(
    private readonly shortcuts: Shortcuts | undefined,
    private readonly stop: () => void,
  ) {
    this.known = new Map(Object.entries(shortcuts?.known ?? {}));
  }

  get isBlind(): boolean {
    return this.shortcuts?.isBlind === true;
  }

  get isDeaf(): boolean {
    return this.shortcuts?.isDeaf === true;
  }

  get isCoarse(): boolean {
    return this.shortcuts?.isCoarse === true;
  }

  get isJagged(): boolean {
    return this.shortcuts?.isJagged === true;
  }

  /** `undefined` if nobody has learnt it. */
  answer(question: string): unknown {
    return this.known.get(question);
  }

  learn(question: string, answer: unknown): void {
    if (this.known.has(question)) return;
    this.known.set(question, answer);
    this.learnt[question] = answer;
  }

  /** Ends the run, which then counts for nothing and is played again with what it lacked. */
  miss(lack: Lack): null {
    this.lack ??= lack;
    this.stop();
    return null;
  }

  drain(): Pick<Happenings, "learnt" | "lack"> {
    const { learnt, lack } = this;
    this.learnt = {};
    return { learnt, lack };
  }
}
