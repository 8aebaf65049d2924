// A small pipeline for tests that go through the command line.

export const slugFiles = {
  "coder.md": "You write small modules.",
  "pipeline.yaml": `name: slug
agents:
  coder: { prompt: coder.md, owns: ["src/**"] }
  formatter: { command: "mkdir -p docs && cp src/slug.js docs/slug.md", owns: ["docs/**"] }
tasks:
  code: { agent: coder, goal: "Write this: {{request}}", outputs: [src/slug.js], gate: works }
  docs: { agent: formatter, goal: Document it, needs: [code], outputs: [docs/slug.md] }
gates:
  works:
    checks:
      - { name: lowers, type: command, params: { cmd: "grep -q toLowerCase src/slug.js" } }
`,
};

export const badSlug = "export const slug = (text) => text;\n";
export const goodSlug = "export const slug = (text) => text.toLowerCase();\n";

/** One task, done by a shell script. */
export const shellPipeline = (script, task = "") => ({
  "agent.sh": script,
  "pipeline.yaml": `name: shell
agents:
  shell: { command: sh agent.sh, owns: [out.txt] }
tasks:
  one: { agent: shell, goal: Go, outputs: [out.txt], ${task} }
`,
});
