facts:
  - quote: Today `balances` gives what each person is owed, in cents
    file: src/balances.js
    evidence: |-
      What each person is owed, in cents. Someone who owes has a negative balance.
    holds: true
changes:
  - id: R1
    quote: |-
      It returns a list of `{ from, to, cents }` after which every balance is zero.
    behaviour: |-
      Below, "A paid N for B, C" is the expense { paidBy: "A", cents: N, sharedBy: ["B", "C"] },
      and "A>B N" is the transfer { from: "A", to: "B", cents: N }.
      Ana paid 3000 for Ana, Ben, Cho; Ben paid 500 for Ana, Ben: returns [Cho>Ana 1000, Ben>Ana 750].
      Odd cents follow balances. Ana paid 1001 for Ana, Ben, Cho: [Ben>Ana 334, Cho>Ana 333].
      Adding each transfer's cents to the balance of `from` and taking them from that of `to` leaves
      every balance zero. Each `cents` is a positive whole number.
      An expense that balances refuses (cents 0.5 or -1, empty sharedBy) throws its RangeError.
  - id: R2
    quote: Each transfer goes from the person who now owes the most to the person who is now owed the most, for as much as settles one of them.
    behaviour: |-
      Both people are chosen afresh after every transfer, and the amount is the smaller of the two.
      Ana paid 900 for Cho; Ana paid 100 for Dev; Ben paid 850 for Dev (Ana 1000, Ben 850, Cho -900,
      Dev -950): [Dev>Ana 950, Cho>Ben 850, Cho>Ana 50].
      Ana paid 950 for Cho; Ben paid 50 for Cho; Ben paid 850 for Dev (Ana 950, Ben 900, Cho -1000,
      Dev -850): [Cho>Ana 950, Dev>Ben 850, Cho>Ben 50].
  - id: R3
    quote: Ties go to the name that comes first alphabetically.
    behaviour: |-
      This holds on both sides, whatever the order of the expenses.
      Ana paid 1000 for Cho, Ben: [Ben>Ana 500, Cho>Ana 500].
      Ben paid 500 for Cho; Ana paid 500 for Cho: [Cho>Ana 500, Cho>Ben 500].
      A tie that arises midway too. Cho paid 1000 for Dev; Ben paid 200 for Dev; Ben paid 200 for Ana
      (Cho 1000, Ben 400, Dev -1200, Ana -200): [Dev>Cho 1000, Ana>Ben 200, Dev>Ben 200].
      The order is the alphabet's, not that of character codes.
      Cho paid 1000 for Ben, ana: [ana>Cho 500, Ben>Cho 500].
      Ana paid 1000 for Zoe, Émile: [Émile>Ana 500, Zoe>Ana 500].
  - id: R4
    quote: A group that is already even gets an empty list.
    behaviour: |-
      settleUp([]) returns []. So do: Ana paid 400 for Ben with Ben paid 400 for Ana; Ana paid 400 for Ana.
      Someone who is even is in no transfer. Ana paid 400 for Ben; Ben paid 400 for Cho: [Cho>Ana 400].
  - id: R5
    quote: Also add `describeTransfer(transfer)`, which gives a line such as `Ben pays Ana €12.50`.
    behaviour: |-
      describeTransfer({ from: "Ben", to: "Ana", cents: 1250 }) returns "Ben pays Ana €12.50", with no
      newline. The amount is as formatMoney gives it: 5 cents is "€0.05", 100000 is "€1000.00".
  - id: R6
    quote: Export both from the package
    behaviour: |-
      Both are named exports of src/index.js and work from there. Ana paid 1250 for Ben:
      settleUp(expenses).map(describeTransfer) is ["Ben pays Ana €12.50"].
keeps:
  - id: K1
    behaviour: |-
      balances, formatMoney and splitEvenly are still exported from src/index.js. For Ana paid 3000 for
      Ana, Ben, Cho and Ben paid 500 for Ana, Ben, balances gives Ana 1750, Ben -750, Cho -1000.
declares:
  - file: src/settle.js
    name: settleUp
    signature: |-
      export function settleUp(expenses)
  - file: src/settle.js
    name: describeTransfer
    signature: |-
      export function describeTransfer(transfer)
assumptions:
  - Alphabetical means English collation, as localeCompare(other, "en") gives, whatever the machine's locale.
  - Names are distinct and spelled exactly as in balances.
  - settleUp does not change its argument, and lets the RangeErrors of balances through.
  - describeTransfer uses formatMoney and validates nothing, like formatMoney.
background:
  - Add `settleUp(expenses)`, which tells a group who should pay whom at the end of a trip.
  - people work out the transfers by hand
  - show them in the README
