/** Asks an OpenAI-compatible image API for one picture. Only the environment can turn it on. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { type Endpoint, parseAddress, withoutKey } from "../../../backends/model/endpoint.ts";
import { ToolError } from "../../../backends/tool.ts";
import { CannotJudge } from "../../../protocol/errors.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface ImageRequest {
  readonly model: string;
  readonly prompt: string;
  readonly size: readonly [number, number];
}

const officialUrl = "https://api.openai.com/v1";
const timeoutSeconds = 300;

/** The sizes that OpenAI lists for the model. Other servers are only known to make squares. */
export const sizeFor = (model: string, shape: ImageRequest["size"]): ImageRequest["size"] => {
  const long = model.startsWith("gpt-image-") ? 1536 : model === "dall-e-3" ? 1792 : 1024;
  const ratio = shape[0] / shape[1];
  return [ratio > 1.25 ? long : 1024, ratio < 0.8 ? long : 1024];
};

/** It has variables of its own, so that the key of a chat model never goes to another server. */
const endpointOf = (env: Environment): Either.Either<Endpoint, CannotJudge> =>
  Either.gen(function* () {
    const address = yield* Either.mapLeft(
      parseAddress(env.GATECREW_IMAGE_URL || officialUrl, "GATECREW_IMAGE_URL"),
      ({ message }) => new CannotJudge({ message }),
    );
    const isOfficial = address.origin === new URL(officialUrl).origin;
    const key = env.GATECREW_IMAGE_KEY?.trim() ?? "";
    const keyAdvice = `${key === "" ? "Set" : "Check"} GATECREW_IMAGE_KEY.`;
    if ((key === "" && isOfficial) || /[^\x21-\x7e]/.test(key)) {
      return yield* Either.left(
        new CannotJudge({ message: `The image API needs a key. ${keyAdvice}` }),
      );
    }
    return { url: address.href.replace(/\/+$/, ""), isOfficial, key, keyAdvice };
  });

/** What only the user can mend stops the run. Anything else leaves the artist to draw. */
export const requestImage = Effect.fnUntraced(function* (env: Environment, request: ImageRequest) {
  const endpoint = yield* endpointOf(env);
  const [{ createOpenAI }, { troubleOf }] = yield* Effect.promise(() =>
    Promise.all([import("@ai-sdk/openai"), import("../../../backends/model/trouble.ts")]),
  );
  const model = createOpenAI({ baseURL: endpoint.url, apiKey: endpoint.key }).image(request.model);
  const { images, usage } = yield* Effect.tryPromise({
    try: async (abortSignal) =>
      model.doGenerate({
        prompt: request.prompt,
        n: 1,
        size: `${request.size[0]}x${request.size[1]}`,
        aspectRatio: undefined,
        seed: undefined,
        files: undefined,
        mask: undefined,
        providerOptions: {},
        abortSignal,
      }),
    catch: (cause) => {
      const { kind, words } = troubleOf(cause);
      const message = `The image API at ${endpoint.url} said: ${withoutKey(endpoint, words).slice(0, 500)}`;
      if (kind === "key") return new CannotJudge({ message: `${message}\n${endpoint.keyAdvice}` });
      const isUsers = ["quota", "not-found", "unreachable"].includes(kind);
      return isUsers ? new CannotJudge({ message }) : new ToolError({ message });
    },
  }).pipe(
    Effect.timeoutFail({
      duration: `${timeoutSeconds} seconds`,
      onTimeout: () => new ToolError({ message: `No picture came in ${timeoutSeconds} s.` }),
    }),
  );
  const [image = ""] = images;
  return {
    bytes: typeof image === "string" ? Buffer.from(image, "base64") : Buffer.from(image),
    tokens: { input: usage?.inputTokens ?? 0, output: usage?.outputTokens ?? 0 },
  };
});
