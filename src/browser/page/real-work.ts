/** Tracks loading and decoding, which take real time, so that game time can wait for them. */
import { realNow, realSleep } from "./clock.ts";
import { afterCall } from "./patch.ts";

/** Work that takes longer, such as a long poll, no longer holds time. */
const patienceMilliseconds = 20_000;

/** A worker that takes longer to answer may never, and is not waited for again. */
const workerPatienceMilliseconds = 3000;
/** After a module has arrived, it is compiled and asks for those that it imports. */
const modulePatienceMilliseconds = 25;

const promising = (): ReadonlyArray<readonly [object, ReadonlyArray<string>]> => [
  [window, ["fetch", "createImageBitmap"]],
  [Response.prototype, ["arrayBuffer", "blob", "bytes", "json", "text"]],
  [Blob.prototype, ["arrayBuffer", "text"]],
  [HTMLImageElement.prototype, ["decode"]],
  [BaseAudioContext.prototype, ["decodeAudioData"]],
  [FontFace.prototype, ["load"]],
  [Object.getPrototypeOf(document.fonts), ["load"]],
  [WebAssembly, ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]],
];

export class RealWork {
  private readonly started = new Map<object, number>();
  private readonly modules = new Map<string, () => void>();
  private wake = () => {};

  install(): void {
    for (const [owner, names] of promising()) {
      for (const name of names) afterCall(owner, name, (_, result) => this.untilSettled(result));
    }
    afterCall(XMLHttpRequest.prototype, "send", (request) => {
      // A synchronous request is over by now.
      if (request instanceof XMLHttpRequest && request.readyState < 4) {
        this.until(request, "loadend");
      }
    });
    for (const name of ["readAsArrayBuffer", "readAsDataURL", "readAsText"]) {
      afterCall(FileReader.prototype, name, (reader) => this.until(reader, "loadend"));
    }
    afterCall(IDBFactory.prototype, "open", (_, open) => this.until(open, "success", "error"));
    afterCall(IDBDatabase.prototype, "transaction", (_, transaction) =>
      this.until(transaction, "complete", "abort"),
    );
    afterCall(Node.prototype, "appendChild", (_, node) => {
      if (node instanceof HTMLScriptElement && node.src !== "" && node.isConnected) {
        this.until(node, "load", "error");
      }
    });
    this.trackImages();
    this.trackWorkers();
    this.until(window, "load");
  }

  get isPending(): boolean {
    for (const [work, since] of this.started) {
      if (realNow() - since > patienceMilliseconds) this.started.delete(work);
    }
    return this.started.size > 0 || document.fonts.status === "loading";
  }

  /** Resolves when some work ends, or after a moment. */
  progress(): Promise<void> {
    const ended = new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    return Promise.race([ended, realSleep(4)]);
  }

  /** A page cannot see its own `import()`, so Node tells it when a request starts and ends. */
  noteModule(request: string, isLoading: boolean): void {
    if (isLoading) this.modules.set(request, this.modules.get(request) ?? this.begin({}));
    else realSleep(modulePatienceMilliseconds).then(this.modules.get(request));
  }

  private trackWorkers(): void {
    const silent = new WeakSet<Worker>();
    afterCall(Worker.prototype, "postMessage", (worker) => {
      if (!(worker instanceof Worker) || silent.has(worker)) return;
      const answer = new Promise<boolean>((resolve) => {
        for (const event of ["message", "error"]) {
          worker.addEventListener(event, () => resolve(true), { once: true });
        }
      });
      const waiting = Promise.race([answer, realSleep(workerPatienceMilliseconds)]);
      this.untilSettled(waiting.then((hasAnswered) => hasAnswered || silent.add(worker)));
    });
  }

  private trackImages(): void {
    const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
    const track = (image: HTMLImageElement) => this.until(image, "load", "error");
    Object.defineProperty(HTMLImageElement.prototype, "src", {
      ...source,
      set(this: HTMLImageElement, url: string) {
        source?.set?.call(this, url);
        if (this.loading !== "lazy") track(this);
      },
    });
  }

  private begin(work: object): () => void {
    this.started.set(work, realNow());
    return () => {
      this.started.delete(work);
      this.wake();
    };
  }

  untilSettled(promise: unknown): void {
    if (!(promise instanceof Promise)) return;
    const end = this.begin(promise);
    promise.then(end, end);
  }

  private until(target: unknown, ...events: Array<string>): void {
    if (!(target instanceof EventTarget)) return;
    const end = this.begin(target);
    for (const event of events) target.addEventListener(event, end, { once: true });
  }
}
