# Stacks from a feeder: blank backs are dropped, and separator sheets start new documents.
#
# `platen separator -o sheet.pdf` draws a sheet to print.
version: 1
extends: default
ingest:
  split: separator
enhance:
  drop_blank: true
