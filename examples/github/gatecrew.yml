# Copy this to .github/workflows/. It expects gate.yaml, and Gatecrew among the devDependencies.
# Started by hand, it runs pipeline.yaml.
name: Gatecrew

on:
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # A pull request is checked out merged, so its first parent is the base branch.
      BASE: ${{ github.event_name == 'pull_request' && 'HEAD^1' || 'HEAD' }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false

      - uses: actions/setup-node@v5
        with:
          node-version: 22

      - name: Enable the sandbox
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install the base branch's Gatecrew, which the change cannot replace
        run: |
          mkdir "$RUNNER_TEMP/base"
          git archive "$BASE" | tar -x -C "$RUNNER_TEMP/base"
          cd "$RUNNER_TEMP/base"
          npm ci
          echo "GATECREW=$PWD/node_modules/.bin/gatecrew" >> "$GITHUB_ENV"

      - name: Install the change's packages, without running their scripts
        run: npm ci --ignore-scripts

      - name: Gate the change against the base branch
        if: github.event_name == 'pull_request'
        run: >
          "$GATECREW" check gate.yaml --base "$BASE"
          --junit "$RUNNER_TEMP/junit.xml" --json > "$RUNNER_TEMP/verdict.json"

      - name: Prove that the gates can still pass, and still fail
        if: github.event_name == 'schedule'
        run: '"$GATECREW" doctor'

      - name: Run the pipeline
        id: pipeline
        if: github.event_name == 'workflow_dispatch'
        # Agents with a prompt also need --agent, and their key under `env`.
        run: >
          "$GATECREW" run pipeline.yaml --dir .
          --junit "$RUNNER_TEMP/junit.xml" --json > "$RUNNER_TEMP/verdict.json"

      - name: Write the run's report
        if: ${{ !cancelled() && steps.pipeline.outcome != 'skipped' }}
        run: '"$GATECREW" report --out "$RUNNER_TEMP/report.html"'

      - name: Upload the report
        if: ${{ !cancelled() && github.event_name != 'schedule' }}
        uses: actions/upload-artifact@v4
        with:
          name: gatecrew-report
          path: |
            ${{ runner.temp }}/junit.xml
            ${{ runner.temp }}/verdict.json
            ${{ runner.temp }}/report.html

      - name: Upload the state, with its screenshots and traces
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: gatecrew-state
          include-hidden-files: true
          if-no-files-found: ignore
          path: |
            .gatecrew
            !.gatecrew/cache
            !.gatecrew/copies
