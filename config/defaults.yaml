# Gatecrew's settings. A gatecrew.yaml in the workspace overrides any of them, key by key.
# Times are seconds.

# Who thinks, when neither --agent nor GATECREW_AGENT says. There is no default.
# agent: anthropic:claude-opus-5

# An agent for single roles, such as { assets: "openai:qwen3" }.
roles: {}

# Agents of your own that a lead may plan with, written as in a pipeline. See docs/planning.md.
agents: {}

# Judges that you agree to pay for when a `model` check fixes them, such as [anthropic:claude-opus-5].
# One of the same provider as your agent needs no entry.
judges: []

# The model server. No key is sent to an address that only this file names: see docs/agents.md.
# base_url: http://localhost:11434/v1

# Modules that add check types, steps or tools, such as [checks/plugin.ts]. See docs/gates.md.
plugins: []

# Your files in the place of a pipeline's prompts, such as { game: { art.md: my/art.md } }.
# In them, {{original}} stands for the prompt that they replace.
prompts: {}

# The rounds of repair or polish, by pipeline, such as { game: { least: 0, most: 3 } }.
rounds: {}

# For tasks whose pipeline does not say.
tasks:
  retries: 3 # further attempts after a rejection
  restarts: 2 # further attempts after a crash
  timeout: 3600 # for one attempt
  min_confidence: 0.6 # a claim below this goes to a person
  on_question: person # or: assume
  repair_rounds: 3 # how often one task may send failures back to their owners
  claim_idle: 1800 # after this long, an outside agent's silent task returns to the pool

# A run stops, resumable, when it or one of its tasks has used this many tokens.
# Tokens read from a cache do not count.
tokens:
  run: 20000000
  task: 4000000

# The tool loop of anthropic: and openai: agents.
model:
  max_turns: 80 # replies in one attempt
  max_output_tokens: 32000 # in one reply
  context_tokens: 120000 # past this, the turns so far are shortened to a recap
  images: true # false: never send pictures
  stall: 300 # a stream that is silent for this long is started again; at most 300
  backoff: 2 # the first wait after a failed request; it doubles, up to a minute
  patience: 900 # how long to wait out rate limits and outages before the run stops

# Coding agents: claude-code, codex and others. See docs/coding-agents.md.
coding:
  concurrency: 2 # attempts at once for each program, over all roles
  programs: {} # shell commands by name, for --agent program:NAME

# Verifying games. Game seconds pass on a virtual clock, far faster than real ones.
verify:
  explore: 60 # game seconds of random play, and again of no input
  hang: 6 # real seconds that one frame may take, twice in a row, before it counts as a hang
  accuracy: 0.8 # the share of the objectives' weight that must be reached
  search: 1200 # game seconds of search for each objective; a fifth of it where a bot has failed
  likeness: 0.4 # a screen that is less like its mockup gets a warning
  sample: 60 # game seconds of the playthrough over which performance is measured
  boot: 10 # real seconds to the first screen
  fps: 24 # the least median frame rate
  long_frames: 0.05 # the share of frames that may take over 50 ms
  heap_growth: 100 # megabytes, over the last two thirds of the sample
  object_growth: 300 # steady growth past this warns; four times as much fails performance
  time_lapse: 24 # frames of a video where there is no GPU

# US dollars for a million tokens, by model. --budget needs a price for each model in use.
# These are list prices of 2026 at the standard tier, from
# platform.claude.com/docs/en/about-claude/pricing and developers.openai.com/api/docs/pricing.
# OpenAI charges more past 272,000 tokens of context.
prices:
  claude-fable-5-1: { input: 10, output: 50, cache_read: 0.25, cache_write: 12.5 }
  claude-fable-5: { input: 10, output: 50, cache_read: 1, cache_write: 12.5 }
  claude-opus-5-5: { input: 4, output: 20, cache_read: 0.2, cache_write: 5 }
  claude-opus-5: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 }
  claude-opus-4-8: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 }
  claude-opus-4-7: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 }
  claude-opus-4-6: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 }
  claude-opus-4-5: { input: 5, output: 25, cache_read: 0.5, cache_write: 6.25 }
  claude-sonnet-5: { input: 2, output: 10, cache_read: 0.2, cache_write: 2.5 }
  claude-sonnet-4-6: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75 }
  claude-sonnet-4-5: { input: 3, output: 15, cache_read: 0.3, cache_write: 3.75 }
  claude-haiku-4-5: { input: 1, output: 5, cache_read: 0.1, cache_write: 1.25 }
  gpt-5.6-terra: { input: 2, output: 12, cache_read: 0.2, cache_write: 2.5 }
  gpt-5.6-luna: { input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25 }
  gpt-5.5: { input: 5, output: 30, cache_read: 0.5 }
  gpt-5.4: { input: 2.5, output: 15, cache_read: 0.25 }
  gpt-5.4-mini: { input: 0.75, output: 4.5, cache_read: 0.075 }
  gpt-5.2: { input: 1.75, output: 14, cache_read: 0.175 }
  gpt-5.1: { input: 1.25, output: 10, cache_read: 0.125 }
  gpt-5: { input: 1.25, output: 10, cache_read: 0.125 }
  gpt-5-mini: { input: 0.25, output: 2, cache_read: 0.025 }
  gpt-4.1: { input: 2, output: 8, cache_read: 0.5 }
  gpt-4.1-mini: { input: 0.4, output: 1.6, cache_read: 0.1 }
  gpt-4o: { input: 2.5, output: 10, cache_read: 1.25 }
  gpt-4o-mini: { input: 0.15, output: 0.6, cache_read: 0.075 }
