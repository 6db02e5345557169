# PDF/A-2b for long-term storage, with each scan's own pixels kept.
version: 1
extends: default
export:
  pdfa: true
