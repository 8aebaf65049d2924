/** Where a model's requests go, and whether the user's key goes with them. */
import * as Either from "effect/Either";
import { UsageError } from "../../protocol/errors.ts";
import type { Settings } from "../../protocol/settings.ts";
import { withoutSecrets } from "../secrets.ts";

export interface ModelChoice {
  readonly provider: "anthropic" | "openai";
  readonly model: string;
  /** An address that the user gave for this provider, as with `--base-url`. It gets the key. */
  readonly baseUrl?: string | undefined;
  readonly settings: Settings;
  /** Where keys and addresses are read from. Default: the process's environment. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export interface Endpoint {
  readonly url: string;
  /** The provider's own service, and not another server that speaks its format. */
  readonly isOfficial: boolean;
  /** Empty when none is sent. */
  readonly key: string;
  /** What to do when the server refuses access. */
  readonly keyAdvice: string;
}

const providers = {
  anthropic: { url: "https://api.anthropic.com", prefix: "ANTHROPIC" },
  openai: { url: "https://api.openai.com/v1", prefix: "OPENAI" },
} as const;

const mistake = (message: string) => Either.left(new UsageError({ message }));

/** Where gatecrew.yaml names agents of both providers, a lone address is the `openai:` server's. */
export const ownsAddress = (provider: ModelChoice["provider"], settings: Settings): boolean => {
  const specs = [settings.agent, ...Object.values(settings.roles)];
  return provider === "openai" || !specs.some((spec) => spec?.startsWith("openai:"));
};

export const parseAddress = (written: string, source: string): Either.Either<URL, UsageError> => {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url === undefined || !["http:", "https:"].includes(url.protocol)) {
    return mistake(`${source} must be an address such as http://localhost:11434/v1.`);
  }
  // The address appears in messages, so it must hold no secret.
  if (`${url.username}${url.password}${url.search}${url.hash}` !== "") {
    return mistake(`${source} must have no login, query or fragment. Keys go in the environment.`);
  }
  return Either.right(url);
};

export const endpointFor = (choice: ModelChoice): Either.Either<Endpoint, UsageError> =>
  Either.gen(function* () {
    const { provider, model, baseUrl, settings, env = process.env } = choice;
    const official = providers[provider];
    const keyName = `${official.prefix}_API_KEY`;
    const addressName = `${official.prefix}_BASE_URL`;
    const chosen = baseUrl ?? (env[addressName] || undefined);
    const source = chosen === undefined ? "base_url in gatecrew.yaml" : addressName;
    const inFile = ownsAddress(provider, settings) ? settings.base_url : undefined;
    const address = yield* parseAddress(
      chosen ?? inFile ?? official.url,
      baseUrl === undefined ? source : "--base-url",
    );
    const isOfficial = address.origin === new URL(official.url).origin;
    const base = address.href.replace(/\/+$/, "");
    const url = provider === "anthropic" && !base.endsWith("/v1") ? `${base}/v1` : base;
    if (chosen === undefined && !isOfficial) {
      const keyAdvice =
        "No key was sent, since only gatecrew.yaml names this address. " +
        `If it may have ${keyName}, give it in --base-url or ${addressName}.`;
      return { url, isOfficial, key: "", keyAdvice };
    }
    const key = env[keyName]?.trim() ?? "";
    if (key === "" && isOfficial) {
      const other = "For another server, give --base-url.";
      return yield* mistake(`${provider}:${model} needs a key: set ${keyName}. ${other}`);
    }
    if (/[^\x21-\x7e]/.test(key)) {
      return yield* mistake(`${keyName} holds a character that no key has. Copy it again.`);
    }
    return { url, isOfficial, key, keyAdvice: `${key === "" ? "Set" : "Check"} ${keyName}.` };
  });

/** For a server's own words, which may quote the key that it refused. */
export const withoutKey = ({ key }: Endpoint, text: string): string =>
  withoutSecrets(key.length < 4 ? text : text.replaceAll(key, "[key]"));
