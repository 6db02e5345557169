version: 1
languages: [auto]
ingest:
  existing_text: auto
  collate: false
  split: separator
  separator_text: "PATCHT"
  label_pattern: "^ASN\\d+$"
  barcodes: false
  pages: all
  unpack: []
  password_file: null
enhance:
  rotate: true
  deskew: true
  crop: false
  split_spreads: false
  drop_blank: true
classify:
  type: auto
  tags: {"groceries": {words: ["bread"]}}
recognize:
  strategy: auto
  engine: auto
extract:
  date_order: auto
  fields: {"plot": {label: ["Plot wanted"]}}
export:
  formats: [pdf, txt, json, csv]
  csv_style: point
  pdfa: false
  tagged: false
  images: original
  quality: medium
  merge: false
  name: "{folder}/{stem}"
originals:
  done: keep
  failed: keep
hooks:
  done: ["false"]
  failed: []
  seconds: 60
assist: null
trials: [{name: "quick", percent: 10, until: 2020-01-31, set: {recognize.strategy: fast}}]
limits:
  megapixels: 300
  file_megabytes: 4096
  pages: 20000
  members: 10000
  nesting: 4
  unpacked_megabytes: 4096
  page_seconds: 180
  worker_megabytes: 2048
