// The content pipeline with scripted agents, whose work passes unless a test changes it.
import { stringify } from "yaml";
import { run } from "../../src/app/library.ts";
import { folder, writeFiles } from "../support/folder.ts";

export const source = `# Mossgate Kettle

Mossgate is a travel kettle. It boils 500 ml in **4 minutes**.
It folds down to 6 cm.
The lid locks while you pour. It costs $39 at https://mossgate.example.com/kettle.
`;

export const facts = {
  audit: { complete: "Yes", consistent: "Yes", credible: "Yes" },
  doubts: [],
  product: "Mossgate",
  language: "English",
  audience: "Travellers",
  voice: "Plain",
  look: "Morning light",
  points: [
    { id: "P1", claim: "Tea in 4 minutes", quotes: ["It boils 500 ml in 4 minutes"] },
    { id: "P2", claim: "It packs small", quotes: ["folds down to 6 cm"] },
    { id: "P3", claim: "The lid stays on", quotes: ["The lid locks while you pour"] },
  ],
};

export const post = "Mossgate boils in 4 minutes. https://mossgate.example.com/kettle #Travel";

export const visual = {
  point: "P2",
  concept: "The kettle, *folded*, in a bag",
  composition: "From above",
  style: "Photograph",
  alt_text: "A folded kettle",
};

export const review = (platforms, findings = {}) => ({
  pieces: platforms
    .flatMap((key) => [
      {
        file: `work/copy/${key}.txt`,
        claims: [{ says: "in 4 minutes", quotes: ["in 4 minutes"] }],
      },
      { file: `work/visuals/${key}.yaml` },
    ])
    .map((piece) => ({ ...piece, findings: findings[piece.file] })),
});

/** Each script gives the content of its task's file, or a message. */
export async function launch(scripts = {}, { dir = folder(), ...options } = {}) {
  const all = {
    analyst: () => facts,
    keywords: () => ({ required: ["Mossgate"], hashtags: ["#Travel"] }),
    writer: () => post,
    "art-director": () => visual,
    compliance: () => review(["x", "linkedin", "instagram"]),
    ...scripts,
  };
  const agent = (script) => async (context) => {
    const made = await script(context);
    if (made.type) return made;
    const text = typeof made === "string" ? made : stringify(made);
    return writeFiles(context.directory, { [context.pack.outputs[0]]: text });
  };
  const events = [];
  const summary = await run({
    pipeline: "content",
    dir,
    request: source,
    agents: Object.fromEntries(Object.entries(all).map(([name, script]) => [name, agent(script)])),
    onEvent: (event) => events.push(event),
    ...options,
  });
  const attempts = Object.fromEntries(summary.tasks.map((task) => [task.id, task.attempts]));
  const escalations = events.filter(({ type }) => type === "task_escalated");
  return { ...summary, dir, attempts, escalations };
}
