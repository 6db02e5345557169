# US procurement papers: tagged by form, with their numbers, UEI, CAGE code and clauses.
#
# It is made of rules that any pipeline may have, so it also serves as an example of them.
version: 1
extends: default
classify:
  # A paper may cite other forms, so each tag needs the form's own title or its printed foot.
  tags:
    SF 18:
      all: [request for quotation, this is not an order]
    SF 26:
      all: [award/contract]
      words: [standard form 26, sf 26, contract proc inst ident]
    SF 30:
      words: [amendment of solicitation/modification of contract]
    SF 33:
      words: ["solicitation, offer and award"]
    SF 1449:
      words: [solicitation/contract/order for commercial]
    DD 1155:
      all: [order for supplies or services]
      words: [dd form 1155, dd 1155, contract/purch order/agreement]
extract:
  date_order: month-first
  fields:
    # FAR 4.1603: an office's six characters, the fiscal year, a letter for the kind, and a serial number.
    contractNumber:
      pattern: '\b[A-Z0-9]{6}-?\d\d-?[ACDFGHMPV]-?[A-Z0-9]{4,8}\b'
    solicitationNumber:
      pattern: '\b[A-Z0-9]{6}-?\d\d-?[BQRTU]-?[A-Z0-9]{4,8}\b'
    uei:
      label: [UEI, unique entity identifier, unique entity ID]
      pattern: '\b(?=[A-Z]*\d)[A-HJ-NP-Z1-9][A-HJ-NP-Z0-9]{11}\b'
    cage:
      label: [CAGE, CAGE code]
      pattern: '\b(?=[A-Z]*\d)[A-HJ-NP-Z0-9]{5}\b'
    farClauses:
      pattern: '\b52\.2\d\d-\d{1,3}\b'
      all: true
    dfarsClauses:
      pattern: '\b252\.2\d\d-7\d{3}\b'
      all: true
export:
  formats: [pdf, txt, json, csv]
  name: "{tag|other}/{folder}/{stem}"
