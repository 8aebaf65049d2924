/**
 * WebGL for a run that takes no picture: a context that does nothing, and answers each question as
 * a real one did in an earlier run. A question that was never asked ends the run.
 */
import { afterCall, define, defineGetter } from "./patch.ts";
import { hashOf, isRecord } from "./plain.ts";
import type { Recall } from "./recall.ts";

type Parts = ReadonlyArray<unknown>;

const { prototype } = WebGLRenderingContext;

/** Their answers depend only on the machine, and on what `Questions` keeps track of. */
const repeatable = new RegExp(
  "^(checkFramebufferStatus|get(Parameter|Extension|SupportedExtensions|ShaderPrecisionFormat|" +
    "Active.+|.+Location|(Shader|Program)(Parameter|InfoLog)))$",
);
const readsPixelsOrState = /^(get|read|isEnabled|loseContext)/;

/** `getParameter` also tells the context's present state, which is not repeatable. */
const limits = new Set<unknown>([
  ...Object.keys(prototype).flatMap((name) =>
    /^(MAX_|ALIASED_)|^(VENDOR|RENDERER)$|VERSION$/.test(name) ? Reflect.get(prototype, name) : [],
  ),
  // The unmasked vendor and renderer.
  0x9245,
  0x9246,
]);

const methodsOf = (owner: object): Array<string> =>
  Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(([name, { value }]) =>
    typeof value === "function" && name !== "constructor" ? name : [],
  );

/** Words a question so that it is the same in every run: a program goes by its source. */
class Questions {
  private readonly sources = new WeakMap<object, string>();
  private readonly allocated = new Map<string, string>();

  readonly watchers: Readonly<Record<string, (parts: Parts) => void>> = {
    shaderSource: ([shader, source]) => this.add(shader, hashOf(String(source))),
    attachShader: ([program, shader]) => this.add(program, this.wordFor(shader)),
    bindAttribLocation: ([program, ...binding]) => this.add(program, binding.join()),
    // A framebuffer is complete or not by the size and format of what was just made for it.
    texImage2D: (parts) =>
      parts.length > 6 && this.allocated.set("texture", `${parts.slice(2, 8)}`),
    renderbufferStorage: (parts) => this.allocated.set("buffer", parts.join()),
  };

  of(name: string, parts: Parts): string | undefined {
    if (name === "getParameter" && !limits.has(parts[0])) return undefined;
    const subject = name === "checkFramebufferStatus" ? [...this.allocated] : parts;
    return `${name} ${subject.map((part) => this.wordFor(part))}`;
  }

  private wordFor(part: unknown): string {
    return (isRecord(part) && this.sources.get(part)) || String(part);
  }

  private add(owner: unknown, word: unknown): void {
    if (isRecord(owner)) this.sources.set(owner, `${this.sources.get(owner) ?? ""}${word} `);
  }
}

const method = "()";

/** An answer as JSON. The fields of the browser's objects are on their prototypes. */
const written = (answer: unknown): unknown => {
  if (ArrayBuffer.isView(answer)) return Object.values(answer);
  if (!isRecord(answer) || Array.isArray(answer)) return answer;
  const names = Object.keys(Object.getPrototypeOf(answer));
  return Object.fromEntries(
    names.map((name) => [name, typeof answer[name] === "function" ? method : answer[name]]),
  );
};

const learnFromRealContexts = (recall: Recall, questions: Questions): void => {
  for (const name of methodsOf(prototype)) {
    const watch = questions.watchers[name];
    if (watch) afterCall(prototype, name, (_, __, parts) => watch(parts));
    if (!repeatable.test(name)) continue;
    afterCall(prototype, name, (gl, answer, parts) => {
      const question = questions.of(name, parts);
      if (question === undefined || recall.answer(question) !== undefined) return;
      if (!prototype.isContextLost.call(gl)) recall.learn(question, written(answer));
    });
  }
};

const standInFor = (name: string, recall: Recall, questions: Questions) => {
  const asked = (...parts: Parts): unknown => {
    const question = questions.of(name, parts);
    if (question === undefined) return recall.miss("pixels");
    const answer = recall.answer(question);
    if (answer === undefined) return recall.miss("answers");
    if (!isRecord(answer) || Array.isArray(answer)) return structuredClone(answer);
    return Object.fromEntries(
      Object.entries(answer).map(([key, value]) => [
        key,
        value === method ? standInFor(key, recall, questions) : value,
      ]),
    );
  };
  if (repeatable.test(name)) return asked;
  if (readsPixelsOrState.test(name)) return () => recall.miss("pixels");
  if (name.startsWith("create")) return () => ({});
  // `isContextLost` takes nothing, and the others ask whether an object is one of theirs.
  if (name.startsWith("is")) return (object: unknown) => isRecord(object);
  const watch = questions.watchers[name];
  return (...parts: Parts): void => {
    // A real context throws when it is handed something that is no picture.
    const isOdd = name === "texImage2D" && parts.length === 6 && !isPicture(parts[5]);
    if (isOdd) recall.miss("pixels");
    watch?.(parts);
  };
};

const isPicture = (source: unknown): boolean =>
  [HTMLCanvasElement, HTMLImageElement, ImageBitmap, ImageData].some((it) => source instanceof it);

/** Phaser 3 asks what is bound, to bind it again afterwards. */
const keepBindings = (gl: WebGLRenderingContext): void => {
  const bound = new Map<string, unknown>();
  let unit: unknown = gl.TEXTURE0;
  const slotOf = (name: unknown) => (name === gl.TEXTURE_BINDING_2D ? `unit ${unit}` : `${name}`);
  const kept = [
    ["Texture", gl.TEXTURE_2D, gl.TEXTURE_BINDING_2D],
    ["Buffer", gl.ARRAY_BUFFER, gl.ARRAY_BUFFER_BINDING],
    ["Framebuffer", gl.FRAMEBUFFER, gl.FRAMEBUFFER_BINDING],
  ] as const;
  for (const [kind, target, name] of kept) {
    define(gl, `bind${kind}`, (to: unknown, object: unknown) => {
      if (to === target) bound.set(slotOf(name), object);
    });
    define(gl, `delete${kind}`, (object: unknown) => {
      for (const [slot, held] of bound) if (held === object) bound.delete(slot);
    });
  }
  gl.activeTexture = (active) => {
    unit = active;
  };
  const { getParameter } = gl;
  gl.getParameter = (name) =>
    kept.some((it) => it[2] === name) ? (bound.get(slotOf(name)) ?? null) : getParameter(name);
};

const blindContext = (canvas: HTMLCanvasElement, recall: Recall, questions: Questions): object => {
  const gl: WebGLRenderingContext = Object.create(prototype);
  for (const name of methodsOf(prototype)) define(gl, name, standInFor(name, recall, questions));
  keepBindings(gl);
  define(gl, "canvas", canvas);
  defineGetter(gl, "drawingBufferWidth", () => canvas.width);
  defineGetter(gl, "drawingBufferHeight", () => canvas.height);
  define(canvas, "getContext", (kind: string) => (kind.endsWith("webgl") ? gl : null));
  for (const name of ["toDataURL", "toBlob", "captureStream"]) {
    define(canvas, name, () => recall.miss("pixels"));
  }
  return gl;
};

const handOutBlindContexts = (recall: Recall, questions: Questions): void => {
  const { getContext } = HTMLCanvasElement.prototype;
  define(
    HTMLCanvasElement.prototype,
    "getContext",
    function (this: HTMLCanvasElement, ...parts: Parts) {
      const isWebGl = String(parts[0]).endsWith("webgl");
      return isWebGl
        ? blindContext(this, recall, questions)
        : Reflect.apply(getContext, this, parts);
    },
  );
};

export const installWebGl = (recall: Recall): void =>
  (recall.isBlind ? handOutBlindContexts : learnFromRealContexts)(recall, new Questions());
