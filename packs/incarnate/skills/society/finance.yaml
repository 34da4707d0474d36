name: Finance
type: skill
icon: money-stack
description: |
  You can manage investments and keep the accounts of a large firm in order. The GM calls for a check when you put money to work, steer a company's budget or look for what a ledger is hiding.
system:
  limit: intelligence
