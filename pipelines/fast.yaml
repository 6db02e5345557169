# One reading of each page and no second look, for clean print in bulk.
version: 1
extends: default
recognize:
  strategy: fast
