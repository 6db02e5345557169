# `make demo` and `make test` install what they need first.
PLATEN := .build/release/platen
TOOLS := .build/tools
STRICT := -Xswiftc -warnings-as-errors
SCANS ?= samples
export PATH := $(CURDIR)/$(TOOLS)/python/bin:$(PATH):$(CURDIR)/$(TOOLS)/verapdf/bin

.PHONY: demo build test lint format bench bench-unattended samples

demo: build
	rm -rf out/demo
	$(PLATEN) run samples -o out/demo
	$(PLATEN) inspect samples/letter-skewed.jpg -o out/demo/proof-sheet.pdf
	@echo "Open out/demo/letter-skewed.pdf and search it. out/demo/proof-sheet.pdf shows how it was read."

build:
	scripts/install-dependencies build
	swift build -c release $(STRICT) --product platen

# The end-to-end tests run the release binary. FILTER picks tests by name.
test: build
	scripts/install-dependencies test
	PLATEN=$(CURDIR)/$(PLATEN) swift test $(STRICT) $(if $(FILTER),--filter '$(FILTER)')

lint:
	scripts/install-dependencies lint
	swift format lint --strict --recursive --parallel Package.swift Sources Tests
	ruff check bench
	ruff format --check bench
	mypy --strict bench

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests
	ruff format bench

# make bench SCANS=folder [TRUTH=folder] [BENCH='--rounds 1 --scaling']
bench: build
	scripts/install-dependencies bench
	python3 bench/peers.py --platen $(PLATEN) $(if $(TRUTH),--truth '$(TRUTH)') $(BENCH) '$(SCANS)'

bench-unattended: build
	scripts/install-dependencies bench
	python3 bench/unattended.py --platen $(PLATEN) $(BENCH)

samples:
	scripts/install-dependencies build test
	swift run -c release MakeSamples samples
