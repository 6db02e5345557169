# Each target installs what it needs first.
PLATEN := .build/release/platen
TOOLS := .build/tools
STRICT := -Xswiftc -warnings-as-errors
RELEASE := -c release --static-swift-stdlib $(STRICT)
SWIFT := Package.swift Sources Tests Tools docs/example/Package.swift docs/example/Sources
PYTHON := bench training Tests
PREFIX ?= /usr/local
SCANS ?= samples
export PATH := $(CURDIR)/$(TOOLS)/python/bin:$(PATH):$(CURDIR)/$(TOOLS)/verapdf/bin:$(CURDIR)/$(TOOLS)/nginx/usr/sbin

.PHONY: demo build test kernels faults shares coverage sanitize lint format install deb bench bench-reading bench-structure bench-size bench-cores bench-languages bench-facts bench-unattended bench-finding bench-serving bench-dropin samples

demo: build
	rm -rf out/demo
	$(PLATEN) run samples -o out/demo
	$(PLATEN) inspect samples/letter-skewed.jpg -o out/demo/proof-sheet.pdf
	$(PLATEN) report out/demo
	@echo "Open out/demo/platen-report/index.html to browse the results, or out/demo/letter-skewed.pdf and search it."
	@mkdir -p out/demo-inbox
	@echo "To add scans and correct them in a browser, run: $(PLATEN) serve out/demo-inbox -o out/demo"
	@echo "and open http://127.0.0.1:8470/"

build:
	scripts/install-dependencies build
	swift build $(RELEASE) --product platen

# The end-to-end tests run the release binary. FILTER picks Swift tests by name, and leaves out the faults.
test: build
	scripts/install-dependencies test faults
	PLATEN=$(CURDIR)/$(PLATEN) swift test $(STRICT) $(if $(FILTER),--filter '$(FILTER)')
ifndef FILTER
	scripts/public-api Tests/API/*.txt
	PLATEN=$(PLATEN) python3 -m unittest discover --start-directory Tests/Faults
	python3 Tests/Faults/sweep.py --platen $(PLATEN) --sample 250
endif

kernels:
	scripts/install-dependencies kernels
	Tests/Kernels/run

# make faults [FAULTS='--scenario merge --resume']
faults: build
	scripts/install-dependencies faults
	python3 Tests/Faults/sweep.py --platen $(PLATEN) --every-call $(FAULTS)

# make shares [SHARES='smb nfs4']
shares: build
	scripts/install-dependencies test
	Tests/Shares/run $(PLATEN) $(SHARES)

coverage:
	scripts/install-dependencies build test
	scripts/coverage

sanitize: build
	scripts/install-dependencies test
	scripts/sanitize address
	scripts/sanitize thread

lint:
	scripts/install-dependencies lint
	swift format lint --strict --recursive --parallel $(SWIFT)
	ruff check $(PYTHON)
	ruff format --check $(PYTHON)
	mypy bench
	mypy training
	mypy Tests/Faults
	mypy Tests/Shares

format:
	swift format --in-place --recursive --parallel $(SWIFT)
	ruff format $(PYTHON)

# After `make build`, this needs no Swift, so it works under sudo.
install: $(if $(wildcard $(PLATEN)),,build)
	scripts/install $(PLATEN) '$(PREFIX)' '$(DESTDIR)'

deb: build
	scripts/install-dependencies deb
	scripts/make-deb $(PLATEN)

# make bench SCANS=folder [TRUTH=folder] [BENCH='--rounds 1 --scaling']
bench: SCRIPT := peers
bench-reading: SCRIPT := reading
bench-structure: SCRIPT := structure
bench-size: SCRIPT := size
bench-cores: SCRIPT := cores
bench bench-reading bench-structure bench-size bench-cores: build
	scripts/install-dependencies bench
	python3 bench/$(SCRIPT).py --platen $(PLATEN) $(if $(TRUTH),--truth '$(TRUTH)') $(BENCH) '$(SCANS)'

bench-languages bench-facts bench-unattended bench-finding bench-serving bench-dropin: build
	scripts/install-dependencies bench $(filter bench-languages bench-facts bench-dropin,$@)
	python3 bench/$(@:bench-%=%).py --platen $(PLATEN) $(BENCH)

samples:
	scripts/install-dependencies build test
	swift run $(RELEASE) MakeSamples samples
