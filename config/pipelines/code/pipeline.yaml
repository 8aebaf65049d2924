# A change to an existing project: interface, then tests, then implementation. See docs/code.md.
name: code
description: Changes a Node or Python project, with failing tests before the implementation.
template: template # a folder for the roles' notes, which git ignores
repair_rounds: 3
on_question: person

inputs:
  test: { description: The command that runs the tests, default: "{{project.test}}" }
  report: { description: The JUnit XML that it writes, default: "{{project.report}}" }
  lint: { description: The linter's command, default: "{{project.lint}}" }
  types: { description: The type checker's command, default: "{{project.types}}" }
  build: { description: The command that builds it, default: "{{project.build}}" }
  test_folders: { description: A glob of folders of tests, default: "{{project.test_folders}}" }
  test_files: { description: A glob of tests elsewhere, default: "{{project.test_files}}" }
  include:
    { description: A glob of git-ignored files that tests need, default: "{src/*,*}/_version.py" }
  timeout: { description: Seconds for each command, default: 600 }
  network: { description: Whether the commands may use the network, default: false }

# The source passes from `interface`, which stubs it, to `implement`. So neither owns it outright.
agents:
  interface:
    prompt: prompts/interface.md
    owns: [.gatecrew-code/interface.yaml]
  tests:
    prompt: prompts/tests.md
    owns: ["{{test_folders}}", "{{test_files}}", .gatecrew-code/tests.yaml]
  implement:
    prompt: prompts/implement.md
    tools: [show_change]
  review:
    prompt: prompts/review.md
    tools: [show_change]

tasks:
  baseline:
    gate: baseline

  interface:
    agent: interface
    goal: "Check this request against the project, and design its interface:\n\n{{request}}"
    needs: [baseline]
    reads: []
    writes: ["**", "!{{test_folders}}", "!{{test_files}}", "!.gatecrew-code/tests.yaml"]
    outputs: [.gatecrew-code/interface.yaml]
    gate: interface

  tests:
    agent: tests
    goal: "Write the tests for this request, before it is implemented:\n\n{{request}}"
    needs: [interface]
    outputs: [.gatecrew-code/tests.yaml]
    gate: tests

  implement:
    agent: implement
    goal: "Implement this request:\n\n{{request}}"
    needs: [interface, tests]
    writes: ["**", "!{{test_folders}}", "!{{test_files}}", "!.gatecrew-code/**"]
    gate: implement

  verify:
    needs: [implement]
    gate: verify

  review:
    agent: review
    goal: "Review the change that was made for this request:\n\n{{request}}"
    needs: [verify]
    reads: [.gatecrew-code/interface.yaml, .gatecrew-code/tests.yaml]

gates:
  baseline:
    include: ["{{include}}"]
    reads: [.gatecrew-code/.gitignore] # which no task changes, so this is judged once
    checks:
      - name: existing suite
        type: code_suite
        at_acceptance: true
        hint: >-
          This fails before any change, and no agent has worked yet. Mend it and run the same
          command, or approve `baseline` to go on with these failures excused.
        params: &suite
          stage: start
          cmd: "{{test}}"
          report: "{{report}}"
          tests: &tests ["{{test_folders}}", "{{test_files}}"]
          timeout: "{{timeout}}"
          network: "{{network}}"

  interface:
    reads: [.gatecrew-code/interface.yaml]
    checks:
      - { name: request, type: code_request, priority: P0, params: { request: "{{request}}" } }
      - &settings { name: settings, type: code_settings, priority: P0 }
      - &parses { name: syntax, type: code_parses, priority: P0 }
      - &signatures { name: signatures, type: code_signatures, priority: P0 }
      - name: existing suite
        type: code_suite
        at_acceptance: true
        params: { <<: *suite, stage: stubs }

  tests:
    reads: [.gatecrew-code/tests.yaml]
    checks:
      - *settings
      - *parses
      - {
          name: calls,
          type: code_calls,
          priority: P0,
          at_acceptance: true,
          params: { tests: *tests },
        }
      - name: new tests fail
        type: code_suite
        at_acceptance: true
        params: { <<: *suite, stage: failing }
      - name: lint
        type: code_tool
        at_acceptance: true
        params:
          &lint { cmd: "{{lint}}", timeout: "{{timeout}}", network: "{{network}}", own_files: true }

  implement:
    checks:
      - *settings
      - *parses
      - *signatures
      - { name: docs, type: code_docs }
      - { name: whole suite, type: code_suite, params: { <<: *suite, stage: passing } }
      - { name: lint, type: code_tool, params: { <<: *lint, own_files: false } }
      - { name: types, type: code_tool, params: { <<: *lint, own_files: false, cmd: "{{types}}" } }

  verify:
    checks:
      - name: original tests
        type: code_suite
        blame: { task: implement }
        params: { <<: *suite, stage: original }
      - name: build
        type: code_tool
        blame: { task: implement }
        params: { <<: *lint, own_files: false, cmd: "{{build}}" }
