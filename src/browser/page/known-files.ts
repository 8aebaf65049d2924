/**
 * Spares Phaser's loader the pictures and sounds that it has loaded well in an earlier run. A
 * picture then comes straight from the browser's cache, and a sound is silence of the same length.
 */
import { nextTask } from "./clock.ts";
import { afterCall, beforeCall, define } from "./patch.ts";
import { type Game, type LoaderFile, membersOf } from "./phaser.ts";
import { isRecord } from "./plain.ts";
import type { RealWork } from "./real-work.ts";
import type { Recall } from "./recall.ts";

const media = /^(image|spritesheet|normalMap|audio)$/;

const factsOf = (data: unknown): object | undefined => {
  if (data instanceof HTMLImageElement) return {};
  if (!(data instanceof AudioBuffer)) return undefined;
  const { length, sampleRate, numberOfChannels } = data;
  return { length, sampleRate, numberOfChannels };
};

const silence = (facts: Readonly<Record<string, unknown>>, recall: Recall): AudioBuffer => {
  const buffer = new AudioBuffer({
    length: Number(facts.length),
    sampleRate: Number(facts.sampleRate),
    numberOfChannels: Number(facts.numberOfChannels),
  });
  for (const name of ["getChannelData", "copyFromChannel"]) {
    define(buffer, name, () => recall.miss("samples"));
  }
  return buffer;
};

export const knownPictures = new WeakSet<HTMLImageElement>();

const picture = (url: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src: url });
    knownPictures.add(image);
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", reject);
  });

/** The loader goes through all of its own steps, so the game hears the same events. */
const deliver = (request: XMLHttpRequest, file: LoaderFile, data: unknown, size: number): void => {
  file.onProcess = () => {
    file.data = data;
    file.onProcessComplete();
  };
  define(request, "status", 200);
  define(request, "readyState", XMLHttpRequest.DONE);
  for (const type of ["progress", "load", "loadend"]) {
    const whole = { lengthComputable: true, loaded: size, total: size };
    request.dispatchEvent(new ProgressEvent(type, whole));
  }
};

export const installKnownFiles = (
  recall: Recall,
  realWork: RealWork,
  gameNow: () => Game | undefined,
): void => {
  const urls = new WeakMap<object, unknown>();
  const fileFor = (request: XMLHttpRequest): LoaderFile | undefined =>
    gameNow()
      ?.scene.scenes.flatMap(({ sys }) => membersOf(sys.load?.inflight))
      .find(
        ({ src, type, xhrLoader }) => src === urls.get(request) && media.test(type) && !xhrLoader,
      );
  const { prototype } = XMLHttpRequest;
  afterCall(
    prototype,
    "open",
    (request, _, [, url]) => isRecord(request) && urls.set(request, url),
  );
  const { send } = prototype;
  prototype.send = function (body) {
    const file = fileFor(this);
    const url = file && new URL(file.src, document.baseURI).href;
    if (!file || !url?.startsWith(`${location.origin}/`)) return send.call(this, body);
    const question = `${this.responseType} ${url}`;
    const facts = recall.answer(question);
    const isSound = file.type === "audio";
    if (isRecord(facts) && (recall.isDeaf || !isSound)) {
      const data = isSound ? nextTask().then(() => silence(facts, recall)) : picture(url);
      const arrive = (loaded: unknown) => deliver(this, file, loaded, Number(facts.size));
      return realWork.untilSettled(data.then(arrive, () => send.call(this, body)));
    }
    beforeCall(file, "onProcessComplete", () => {
      const found = factsOf(file.data);
      if (found) recall.learn(question, { ...found, size: file.bytesTotal });
    });
    send.call(this, body);
  };
};
