// Scripted agents behind each kind of `--agent`: a model service, a coding client, and `work`.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { filesMatching } from "../../../src/workspace/tree.ts";
import { folder, textIn } from "../../support/folder.ts";
import { call, madeUpKey, modelServer, submit, write } from "../../support/model-server.ts";
import { jobFor } from "./work.ts";

/** Serves on a free loopback port until the test ends, and gives the address. */
export async function serve(reply) {
  const server = createServer(async (request, response) => response.end(await reply(request)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

function packIn(prompt) {
  const [, task] = prompt.match(/^# Task (.*), attempt/m);
  const [, output] = prompt.match(/^## Files to produce\n\n- (.*)/m) ?? [];
  return { task, outputs: [output] };
}

/** An attempt first reads, and asks if its task has a question. With those `results` it writes. */
function nextCalls({ prompt, results }, questions) {
  const pack = packIn(prompt);
  const { reads, does } = jobFor(pack.task);
  const question = questions[pack.task];
  const looks = reads.map((path) => call("read_file", { path }));
  if (question) looks.push(call("ask", { question }));
  if (results === undefined && looks.length > 0) return looks;

  const directory = folder(Object.fromEntries(reads.map((path, at) => [path, results[at]])));
  does({ directory, pack, prompt, answer: question && { question, answer: results.at(-1) } });
  const written = filesMatching(directory, ["**"]).filter((path) => !reads.includes(path));
  return [...written.map((path) => write(path, textIn(directory, path))), submit()];
}

/** `env` leads models and clients here. `questions` takes what a task is to ask, by its name. */
export async function hireCrew() {
  const questions = {};
  const models = await modelServer(
    ({ messages, turn, results }) => {
      const texts = turn === 0 ? undefined : results.map(({ text }) => text);
      return nextCalls({ prompt: messages[0].text, results: texts }, questions);
    },
    { key: madeUpKey },
  );
  const forClients = await serve(async (request) =>
    JSON.stringify(nextCalls(await json(request), questions)),
  );
  const script = fileURLToPath(new URL("client-script.js", import.meta.url));
  return { models, questions, env: { ...models.env, CREW_URL: forClients, SCRIPT: script } };
}

/** Takes tasks with `gatecrew work`, as the manual tells an outside agent to, and lists them. */
export async function workOutside(shell, dir) {
  const done = [];
  for (;;) {
    const next = await shell.run(`gatecrew work next --dir ${dir} --json`);
    const { task, ended, directory, token } = next.json();
    if (ended) return done;
    if (task === null) continue;
    jobFor(task).does({ directory });
    await shell.run(`gatecrew work submit --dir ${dir} --token ${token} --summary Done`);
    done.push(task);
  }
}
