/**
 * Puts off the upload of loaded images until something uses a texture. Most runs draw no frame,
 * and without a GPU, decoding and uploading a backdrop costs more than the rest of a boot.
 */
import { knownPictures } from "./known-files.ts";
import { beforeCall, define } from "./patch.ts";

type Upload = () => void;

/** The calls that read or change what a texture holds. */
const usesOfTextures = [
  "drawArrays",
  "drawElements",
  "drawArraysInstanced",
  "drawElementsInstanced",
  "copyTexImage2D",
  "copyTexSubImage2D",
  "texSubImage2D",
  "generateMipmap",
  "readPixels",
];

/** The loader's images never change, and no origin rule can refuse their upload. */
const isLoadedImage = (source: unknown): boolean =>
  source instanceof HTMLImageElement &&
  (source.src.startsWith("blob:") || knownPictures.has(source));

/** Notes the state that an upload depends on, and returns what puts it back. */
const uploadState = (gl: WebGLRenderingContext): (() => void) => {
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const names = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL];
  const settings = names.map((name) => [name, gl.getParameter(name)] as const);
  return () => {
    gl.bindTexture(gl.TEXTURE_2D, texture);
    for (const [name, value] of settings) gl.pixelStorei(name, value);
  };
};

export const deferUploads = (gl: WebGLRenderingContext): void => {
  const waiting = new Map<unknown, Upload>();
  const upload = (textures: ReadonlyArray<unknown>): void => {
    if (!textures.some((texture) => waiting.has(texture))) return;
    const restore = uploadState(gl);
    for (const texture of textures) {
      waiting.get(texture)?.();
      waiting.delete(texture);
    }
    restore();
  };

  const { texImage2D } = gl;
  define(gl, "texImage2D", (...parameters: Array<unknown>) => {
    const texture: unknown = gl.getParameter(gl.TEXTURE_BINDING_2D);
    const send = (): void => Reflect.apply(texImage2D, gl, parameters);
    upload([texture]);
    if (parameters[0] !== gl.TEXTURE_2D || !isLoadedImage(parameters.at(-1))) return send();
    const asItWas = uploadState(gl);
    waiting.set(texture, () => {
      asItWas();
      send();
    });
  });
  // A call can use only what is bound to some unit.
  const bound = new Map<unknown, unknown>();
  let unit: unknown = gl.getParameter(gl.ACTIVE_TEXTURE);
  beforeCall(gl, "activeTexture", (active) => {
    unit = active;
  });
  beforeCall(
    gl,
    "bindTexture",
    (target, texture) => target === gl.TEXTURE_2D && bound.set(unit, texture),
  );
  for (const name of usesOfTextures) beforeCall(gl, name, () => upload([...bound.values()]));
  beforeCall(gl, "framebufferTexture2D", (...parameters) => upload([parameters[3]]));
  beforeCall(gl, "deleteTexture", (texture) => waiting.delete(texture));
};
