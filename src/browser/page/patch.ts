/** Replaces parts of the browser's and Phaser's objects. */

export const define = (owner: object, name: string, value: unknown): void => {
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
};

export const defineGetter = (owner: object, name: string, get: () => unknown): void => {
  Object.defineProperty(owner, name, { get, configurable: true });
};

/** Shows `observe` each call of a method, after it has returned. A missing method is left alone. */
export const afterCall = (
  owner: object,
  name: string,
  observe: (self: unknown, result: unknown, parameters: ReadonlyArray<unknown>) => void,
): void => {
  const original: unknown = Reflect.get(owner, name);
  if (typeof original !== "function") return;
  define(owner, name, function (this: unknown, ...parameters: Array<unknown>) {
    const result: unknown = original.apply(this, parameters);
    observe(this, result, parameters);
    return result;
  });
};

/** The same, before the call. */
export const beforeCall = (
  owner: object,
  name: string,
  act: (...parameters: Array<unknown>) => void,
): void => {
  const original: unknown = Reflect.get(owner, name);
  if (typeof original !== "function") return;
  define(owner, name, (...parameters: Array<unknown>) => {
    act(...parameters);
    return original.apply(owner, parameters);
  });
};
