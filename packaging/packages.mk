# The packages, which all go to dist/. docs/install.md lists what each needs.

DIST ?= dist
PYTHON ?= python3
BUILD := $(abspath $(CARGO_TARGET_DIR))
TO_DIST = $(abspath $(DIST))

.PHONY: wheel npm page gem portable

# maturin, and zig to link against an old glibc.
TOOLS := $(BUILD)/tools/bin
$(TOOLS)/maturin: packaging/requirements.txt
	$(PYTHON) -m venv $(BUILD)/tools
	$(TOOLS)/pip install --quiet --disable-pip-version-check -r $<
	touch $@

# CPython ends a daemon thread by unwinding it with libgcc_s. Zig's own unwinder would crash on those
# frames, so the extension is made to use libgcc_s too, which every manylinux system has.
wheel: $(TOOLS)/maturin
	PATH="$(TOOLS):$$PATH" maturin build --release --zig --compatibility manylinux2014 --strip \
	    --target-dir $(BUILD)/wheel --out $(DIST) -- -C link-arg="$$($(CC) -print-file-name=libgcc_s.so.1)"
	PATH="$(TOOLS):$$PATH" maturin sdist --out $(DIST)

# ---- JavaScript

TARBALL = $(TO_DIST)/wordladder-$(VERSION).tgz

%/node_modules: %/package-lock.json
	npm ci --silent --prefix $*
	touch $@

# Less inlining and unrolling keep the module under 260 KB gzipped. So would opt-level "s", but it
# makes queries a seventh slower.
npm: bindings/js/node_modules
	RUSTFLAGS='--cfg host_decodes -C llvm-args=-inline-threshold=75 -C llvm-args=-unroll-runtime=false' \
	    $(CARGO) rustc --locked --profile wasm --lib --no-default-features --features capi --crate-type cdylib \
	    --target wasm32-unknown-unknown --target-dir $(BUILD)/wasm
	rm -rf $(BUILD)/npm && mkdir -p $(DIST)
	bindings/js/node_modules/.bin/tsc --project bindings/js --outDir $(BUILD)/npm
	install -m 644 $(BUILD)/wasm/wasm32-unknown-unknown/wasm/wordladder.wasm $(BUILD)/npm
	node bindings/js/assemble.js $(BUILD)/npm $(VERSION)
	cd $(BUILD)/npm && npm pack --silent --pack-destination $(TO_DIST)

page: npm examples/web/node_modules
	rm -rf examples/web/node_modules/wordladder
	cd examples/web && npm install --silent --no-save $(TARBALL)
	cd examples/web && npm run --silent build -- --emptyOutDir --outDir $(TO_DIST)/page
	cp $(BUILD)/npm/LICENSE $(DIST)/page/license.txt
	cat $(BUILD)/npm/NOTICE-WORDS $(BUILD)/npm/NOTICES > $(DIST)/page/notices.txt
	@echo "To play: $(PYTHON) -m http.server --bind 127.0.0.1 --directory $(DIST)/page 8000"
	@echo "and open http://localhost:8000. Any static host will do, but file:// will not."

# ---- old Linux, and the gem that holds its library

OLD_TARGET := x86_64-unknown-linux-gnu
OLD := $(BUILD)/portable/$(OLD_TARGET)/release
PORTABLE := wordladder-$(VERSION)-linux-x86_64
TREE := $(BUILD)/portable/$(PORTABLE)

$(OLD)/libwordladder.so: $(SOURCES) $(TOOLS)/maturin
	PATH="$(TOOLS):$$PATH" cargo-zigbuild rustc --locked --release --lib \
	    --crate-type cdylib,staticlib --target $(OLD_TARGET).2.17 --target-dir $(BUILD)/portable
	touch $@

portable: $(OLD)/libwordladder.so
	sh packaging/seal-archive $(OLD)/libwordladder.a $(OLD)/sealed.a
	rm -rf $(TREE) && mkdir -p $(DIST)
	$(call install_tree,$(OLD)/libwordladder.so,$(OLD)/sealed.a,$(TREE),,/lib,/include,/share)
	tar -C $(BUILD)/portable --owner=0 --group=0 -czf $(DIST)/$(PORTABLE).tar.gz $(PORTABLE)

GEM := $(BUILD)/gem

gem: $(OLD)/libwordladder.so
	rm -rf $(GEM) && mkdir -p $(DIST) && cp -R bindings/ruby $(GEM)
	mkdir $(GEM)/words $(GEM)/ext/words && cp words/NOTICE $(GEM)/words && cp words/*.txt $(GEM)/ext/words
	cp LICENSE NOTICES $(GEM) && cp docs/ruby.md $(GEM)/README.md
	cp -R Cargo.lock build cbindgen.toml src $(GEM)/ext
	mkdir $(GEM)/ext/include && cp include/wordladder.h $(GEM)/ext/include
	sed '/^members =/d' Cargo.toml > $(GEM)/ext/Cargo.toml
	cd $(GEM) && gem build --quiet --output $(TO_DIST)/wordladder-$(VERSION).gem
	cp $(OLD)/libwordladder.so $(GEM)/lib/wordladder
	cd $(GEM) && gem build --quiet --output $(TO_DIST)/wordladder-$(VERSION)-x86_64-linux.gem
