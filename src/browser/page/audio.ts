/** Web Audio on the virtual clock: nothing is heard, and sounds end when they would have. */
import type { Clock } from "./clock.ts";
import { define } from "./patch.ts";

export interface AudioHooks {
  /** Browsers keep sound locked until the player has done something. */
  readonly isAllowed: () => boolean;
  readonly onTone: () => void;
}

/** A real parameter changes on the audio thread, at a moment of its own. These change at once. */
const installParameters = (): void => {
  const values = new WeakMap<AudioParam, number>();
  const real = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
  function set(this: AudioParam, value: number): AudioParam {
    if (!Number.isFinite(Number(value))) throw new TypeError("An audio value is non-finite.");
    values.set(this, Math.fround(value));
    return this;
  }
  Object.defineProperty(AudioParam.prototype, "value", {
    get(this: AudioParam) {
      return values.get(this) ?? real?.get?.call(this);
    },
    set,
  });
  for (const change of ["setValue", "linearRampToValue", "exponentialRampToValue", "setTarget"]) {
    define(AudioParam.prototype, `${change}AtTime`, set);
  }
};

const installSources = (clock: Clock, onTone: () => void): void => {
  const endings = new WeakMap<AudioNode, { readonly timer: number; readonly seconds: number }>();
  const endAt = (source: AudioNode, seconds: number) => {
    const earlier = endings.get(source);
    if (earlier !== undefined && earlier.seconds <= seconds) return;
    if (earlier !== undefined) clock.cancel(earlier.timer);
    const ended = () => source.dispatchEvent(new Event("ended"));
    endings.set(source, { timer: clock.after(seconds * 1000 - clock.now, ended), seconds });
  };
  define(AudioScheduledSourceNode.prototype, "start", onTone);
  define(AudioScheduledSourceNode.prototype, "stop", function (this: AudioNode, when = 0) {
    endAt(this, when);
  });
  function start(this: AudioBufferSourceNode, when = 0, offset = 0, duration?: number): void {
    const whole = this.loop ? Number.POSITIVE_INFINITY : (this.buffer?.duration ?? 0) - offset;
    const seconds = Math.min(duration ?? whole, whole) / (this.playbackRate.value || 1);
    if (Number.isFinite(seconds)) endAt(this, Math.max(when, clock.now / 1000) + seconds);
  }
  define(AudioBufferSourceNode.prototype, "start", start);
};

/** The sample rate in a plain WAV header, if a context can have it. */
const wavRate = (file: ArrayBuffer): number | undefined => {
  if (!(file.byteLength > 28) || new TextDecoder().decode(file.slice(8, 16)) !== "WAVEfmt ")
    return undefined;
  const rate = new DataView(file).getUint32(24, true);
  return rate >= 8000 && rate <= 96_000 ? rate : undefined;
};

export const installAudio = (clock: Clock, { isAllowed, onTone }: AudioHooks): void => {
  installParameters();
  installSources(clock, onTone);
  /** An offline context that is never rendered has every kind of node, and opens no device. */
  class SilentContext extends OfflineAudioContext {
    readonly baseLatency = 0;
    readonly outputLatency = 0;
    #state: AudioContextState = isAllowed() ? "running" : "suspended";

    constructor() {
      super(2, 1, 44_100);
    }
    override get state(): AudioContextState {
      return this.#state;
    }
    override get currentTime(): number {
      return clock.now / 1000;
    }
    override async resume(): Promise<void> {
      if (isAllowed()) this.#become("running");
    }
    override async suspend(): Promise<void> {
      this.#become("suspended");
    }
    async close(): Promise<void> {
      this.#become("closed");
    }
    /** A WAV file keeps its own rate: resampling a music loop would take longer than a scenario. */
    override decodeAudioData(
      ...call: Parameters<BaseAudioContext["decodeAudioData"]>
    ): Promise<AudioBuffer> {
      const rate = wavRate(call[0]);
      return rate === undefined
        ? super.decodeAudioData(...call)
        : new OfflineAudioContext(1, 1, rate).decodeAudioData(...call);
    }
    createMediaElementSource(): AudioNode {
      return this.createGain();
    }
    createMediaStreamSource(): AudioNode {
      return this.createGain();
    }
    createMediaStreamDestination(): AudioNode {
      return Object.assign(this.createGain(), { stream: new MediaStream() });
    }
    getOutputTimestamp(): AudioTimestamp {
      return { contextTime: this.currentTime, performanceTime: clock.now };
    }
    #become(state: AudioContextState): void {
      if (state === this.#state) return;
      this.#state = state;
      this.dispatchEvent(new Event("statechange"));
    }
  }
  define(window, "AudioContext", SilentContext);
};
