R1:
  - those who owe pay back whoever is owed
  - odd cents are settled as balances shares them
  - the transfers leave every balance at zero
  - settling leaves the expenses as they were
  - settling refuses an expense that balances refuses
R2:
  - whoever is owed the most is chosen afresh after each transfer
  - whoever owes the most is chosen afresh after each transfer
  - the largest balances go first even where fewer transfers would do
R3:
  - a tie between those who owe goes to the first name
  - a tie between those who are owed goes to the first name
  - a tie that arises midway goes to the first name
  - ties follow the alphabet, not character codes
R4:
  - a group that is already even gets no transfers
  - someone who is even is in no transfer
R5:
  - a transfer is described as who pays whom how much
R6:
  - the package's settleUp and describeTransfer work together
K1:
  - balances add up over several shared expenses
  - the first shares take the odd cents
  - money has two decimals, and its sign in front
