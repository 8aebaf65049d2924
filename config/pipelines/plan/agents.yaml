# The built-in registered agents. `agents` in gatecrew.yaml adds to them, or replaces one by name.
lead:
  description: Plans, answers the others' questions, and accepts the result.
  prompt: prompts/lead.md
  concurrency: 2

collector:
  description: Reads source files closely, and records facts as data, each with its source and a quote.
  prompt: [prompts/worker.md, prompts/collector.md]
  hidden: ["plan/**"]
  cannot: &beyond-files [web, audio, video, outside actions]
  concurrency: 4

analyst:
  description: Calculates, compares and ranks from collected data, and shows its working.
  prompt: [prompts/worker.md, prompts/analyst.md]
  hidden: ["plan/**"]
  cannot: *beyond-files
  concurrency: 2

writer:
  description: Writes reports, summaries and other documents from the files that it is given.
  prompt: [prompts/worker.md, prompts/writer.md]
  hidden: ["plan/**"]
  cannot: *beyond-files
  concurrency: 2

coder:
  description: Writes and changes programs and their tests.
  prompt: [prompts/worker.md, prompts/coder.md]
  hidden: ["plan/**"]
  cannot: [web, audio, video, outside actions, new dependencies]
  concurrency: 2
