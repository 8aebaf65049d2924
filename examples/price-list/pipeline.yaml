# Three scripted agents make a price list, with no model. The clerk gets one price wrong, which only
# the last gate can tell, so that task is reopened and all that it made stale is redone.
#
#   gatecrew run examples/price-list/pipeline.yaml
name: price-list
workspace: new
template: files

agents:
  clerk: { command: node clerk.mjs, owns: ["prices/**"], concurrency: 2 }
  writer: { command: node writer.mjs, owns: [menu.md] }

tasks:
  prices:
    agent: clerk
    goal: Price the {{item}} shelf.
    each: { file: shelves.yaml }
    writes: ["prices/{{item}}.json"]
    outputs: ["prices/{{item}}.json"]
  all:
    step: merge
    needs: [prices]
    with: { files: ["prices/*.json"], fields: { goods: concatenate }, to: all.json }
    outputs: [all.json]
  menu:
    agent: writer
    goal: Write the menu.
    needs: [all]
    outputs: [menu.md]
  audit:
    needs: [menu]
    gate: audit

gates:
  audit:
    checks:
      - name: tea is priced
        type: text
        params: { path: menu.md, required: ["green tea: 3.00"] }
        blame: { path: prices/tea.json }
