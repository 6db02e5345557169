# Photos of paper: the sheet is found, cut out and flattened.
version: 1
extends: default
enhance:
  crop: true
