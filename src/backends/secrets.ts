/** The keys in Gatecrew's own environment, which an agent's words and calls must not carry. */

/** The end of the name decides: KEYCLOAK_URL and TOKEN_FILE hold ordinary text. */
const secretName = /((API|ACCESS|SECRET|IMAGE)_?KEY|SECRET|TOKEN|PASSWORD)$|BEARER_TOKEN/i;
/** Local servers take a placeholder such as "ollama" for a key, and that is an ordinary word. */
const shortestSecret = 12;

const secrets = (): Array<{ name: string; value: string }> =>
  Object.keys(process.env)
    .filter((name) => secretName.test(name))
    .map((name) => ({ name, value: process.env[name]?.trim() ?? "" }))
    .filter(({ value }) => value.length >= shortestSecret);

/** The name of a variable whose value is in the text. */
export const secretIn = (text: string): string | undefined =>
  secrets().find(({ value }) => text.includes(value))?.name;

export const withoutSecrets = (text: string): string =>
  secrets().reduce((rest, { value }) => rest.replaceAll(value, "[key]"), text);
