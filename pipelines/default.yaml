# Searchable PDFs, text and JSON, with each scan's own pixels kept.
#
# Every key has a default, and this pipeline changes none of them.
# `platen pipelines show default` prints them all.
version: 1
