CONFIGURATION ?= release
# More for the build that `test`, `lint` and `api-check` share, and for that of `sanitize`.
BUILD_FLAGS ?=

PREFIX ?= /usr/local

SWIFT_FILES := Package.swift $(wildcard Benchmarks Examples Plugins Sources Tests)

BUILD := swift build -c $(CONFIGURATION) -debug-info-format none --disable-index-store
BUILD_PRODUCT := SHEEN_PRODUCTS_ONLY=1 $(BUILD) --product

.PHONY: run build libraries test test-mcp kms sanitize bench lint format install uninstall package \
	api-check standalone-build checked-build

## Builds the `sheen` command and opens the gallery. With no display it renders the gallery to a PNG.
run: build
	.build/$(CONFIGURATION)/sheen gallery

## Builds the `sheen` command, and nothing else.
build:
	@Scripts/install-packages
	$(BUILD_PRODUCT) sheen

## Builds all that apps link. Until a source changes, `sheen` uses that in place of a build of its own in the cache.
libraries:
	@Scripts/install-packages
	@rm -f .build/$(CONFIGURATION)/libSheenLibraries.a
	$(BUILD_PRODUCT) SheenLibraries
	$(BUILD_PRODUCT) sheen-survey
	swiftc --version 2>/dev/null >.build/$(CONFIGURATION)/libraries-compiler

## Runs all tests, or those that match FILTER. They need no display and no GPU. ONLY names the test targets to build.
test: checked-build
	SHEEN_TESTS='$(ONLY)' swift test --skip-build $(if $(FILTER),--filter '$(FILTER)')

## Uses `sheen mcp` through the protocol's official Python client, which it fetches. It needs python3-venv.
test-mcp: checked-build
	python3 -m venv .build/mcp && .build/mcp/bin/pip install --quiet mcp
	SHEEN_BUILD=.build/debug .build/mcp/bin/python Scripts/check-mcp .build/debug/sheen

## Runs the tests under AddressSanitizer, but for those that link an app, which would lack its runtime.
sanitize:
	@Scripts/install-packages --tests
	ASAN_OPTIONS=detect_leaks=0 swift test --sanitize=address --scratch-path .build/sanitize $(BUILD_FLAGS) \
		--skip SheenCLITests.AppTests --skip ReloadingTests --skip UnitTestingTests $(if $(FILTER),--filter '$(FILTER)')

## Runs the gallery with no compositor in qemu, touches it and types, and prints the paths of its pictures.
kms: build
	@Scripts/install-packages --kms
	Scripts/kms/run .build/$(CONFIGURATION)/sheen

## Runs the benchmarks, or those that ONLY names, on programs linked as `sheen build` links them.
bench: $(if $(filter builds,$(or $(ONLY),builds)),standalone-build)
	@Scripts/install-packages --tests
	$(if $(filter %peers,$(ONLY)),Scripts/install-peers .build/$(CONFIGURATION)/peers)
	$(if $^,Scripts/install .build/$(CONFIGURATION)/installed .build/$(CONFIGURATION)/sheen)
	for program in BenchmarkScenes GraphBenchmarks ShaderBenchmarks BenchmarkRunner; do \
		$(BUILD) --product $$program && Scripts/link-standalone .build/$(CONFIGURATION)/$$program || exit; done
	.build/$(CONFIGURATION)/BenchmarkRunner $(ONLY)

## Checks the style of all Swift, and that it builds without a warning.
lint: checked-build
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

## Installs a `sheen` that needs no checkout, with the libraries that apps link and their sources.
install: standalone-build
	Scripts/install "$(DESTDIR)$(PREFIX)" .build/$(CONFIGURATION)/sheen

uninstall:
	Scripts/install --remove "$(DESTDIR)$(PREFIX)"

## Writes a Debian package into .build, and prints its path.
package: standalone-build
	Scripts/make-package .build/$(CONFIGURATION)/sheen

## Fails if a program written against the commit BASE would no longer compile.
api-check:
	$(if $(BASE),,$(error name a commit, as in: make api-check BASE=main))
	@Scripts/install-packages --tests
	API_BASE='$(BASE)' SWIFT_API_DIGESTER='$(CURDIR)/Scripts/public-api-digester' \
		swift package $(BUILD_FLAGS) diagnose-api-breaking-changes '$(BASE)'

standalone-build: build libraries
	Scripts/link-standalone .build/$(CONFIGURATION)/sheen

# SwiftPM adds to an archive that is there, so the object of a file that has gone would stay in it.
checked-build:
	@Scripts/install-packages --tests
	@rm -f .build/debug/libSheenLibraries.a
	SHEEN_TESTS='$(ONLY)' swift build $(if $(ONLY),--product SheenPackageTests,--build-tests) \
		-Xswiftc -warnings-as-errors $(BUILD_FLAGS)
