/** Remembers the latest renderings by their input, so that previews, gates and steps share them. */
import { setLatest } from "../../protocol/latest.ts";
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
    return setLatest(this.#values, digestOfValue(input), value, this.#most);
  }
}
