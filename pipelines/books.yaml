# Open books: each scan is cut into its two pages, and read as prose.
version: 1
extends: default
enhance:
  split_spreads: true
classify:
  type: text
