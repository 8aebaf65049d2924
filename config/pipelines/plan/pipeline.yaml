# A lead turns a goal into a pipeline, which then runs as part of this one. See docs/planning.md.
name: plan
description: A lead plans any goal, has the registered agents do it, and checks the result.
registered_agents: true
lead: lead

inputs:
  writes:
    description: Globs, parted by spaces, of all that the planned tasks may write
    default: out/**
  network:
    description: Whether the plan's checks may use the network
    default: false
  replans:
    description: How often the lead may plan again after an escalation
    default: 2
  sample:
    description: How many fields the lead checks against their sources
    default: 8
  seed:
    description: Another seed draws other fields
    default: 0

tasks:
  plan:
    agent: lead
    prompt: [prompts/plan.md, prompts/format.md]
    goal: "Plan the work for this request. Do none of the work yourself.\n\nThe request:\n\n{{request}}"
    outputs: [plan/brief.yaml, plan/pipeline.yaml]
    gate: understood
    retries: 4

  work:
    needs: [plan]
    follows:
      task: plan
      file: plan/pipeline.yaml
      writes: "{{writes}}"
      network: "{{network}}"
      replans: "{{replans}}"

  sample:
    step: sample
    needs: [work]
    with: { to: plan/sample.json, size: "{{sample}}", seed: "{{seed}}" }
    outputs: [plan/sample.json]

  accept:
    agent: lead
    prompt: prompts/accept.md
    goal: "The planned work is done. Decide whether it meets this request.\n\nThe request:\n\n{{request}}"
    needs: [work, sample]
    see: [plan/brief.yaml, plan/pipeline.yaml]
    outputs: [plan/acceptance.yaml]
    gate: accepted
    history: full

gates:
  understood:
    reads: [plan/brief.yaml]
    checks:
      - name: the brief is complete
        type: json_schema
        priority: P0
        params:
          path: plan/brief.yaml
          schema:
            type: object
            required: [asked, missing, contradictions, assumed]
            additionalProperties: false
            properties:
              asked: { type: array, minItems: 1, items: { type: string } }
              missing: &points
                type: array
                items:
                  type: object
                  required: [point]
                  additionalProperties: false
                  properties: { point: { type: string }, answer: { type: string } }
              contradictions: *points
              assumed: { type: array, items: { type: string } }
      - name: nothing is missing or contradictory without an answer
        type: json_schema
        on_fail: escalate
        hint: Only a person can answer this.
        params:
          path: plan/brief.yaml
          schema:
            properties:
              missing: &answered
                items: { required: [answer], properties: { answer: { pattern: "\\S" } } }
              contradictions: *answered

  accepted:
    checks:
      - name: the findings are complete
        type: json_schema
        priority: P0
        params:
          path: plan/acceptance.yaml
          schema:
            type: object
            required: [asked, fields, conflicts]
            additionalProperties: false
            properties:
              asked:
                type: array
                minItems: 1
                items:
                  type: object
                  required: [point, evidence, met]
                  properties: { evidence: { type: string, minLength: 1 }, met: { type: boolean } }
              fields: { type: array }
              conflicts: { type: array, items: { type: object, required: [point] } }
      - name: the sample agrees with its sources
        type: spot_check
        params: { path: plan/acceptance.yaml, sample: plan/sample.json }
      - name: all that was asked is met, and no conflict is open
        type: json_schema
        on_fail: escalate
        hint: A person must decide.
        params:
          path: plan/acceptance.yaml
          schema:
            properties:
              asked: { items: { properties: { met: { const: true } } } }
              conflicts:
                items:
                  required: [settled_by]
                  properties: { settled_by: { type: string, pattern: "\\S" } }
