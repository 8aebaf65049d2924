/** Remembers the latest renderings by their input, so that previews, gates and steps share them. */
import { digestOfValue } from "../../workspace/digest.ts";

export class Recent<Value> {
  readonly #values = new Map<string, Value>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  get(input: unknown): Value | undefined {
    return this.#values.get(digestOfValue(input));
  }

  set(input: unknown, value: Value): Value {
    const [oldest] = this.#values.keys();
    if (oldest !== undefined && this.#values.size >= this.#most) this.#values.delete(oldest);
    this.#values.set(digestOfValue(input), value);
    return value;
  }
}
