# The packages, which all go to dist/. docs/install.md lists what each needs.

DIST ?= dist
PYTHON ?= python3
# Make cannot name a file with a space, so paths stay relative, and the shell makes them absolute.
BUILD := $(CARGO_TARGET_DIR)
absolute = "$$(cd $(1) && pwd)"

.PHONY: wheel npm page gem go portable

# maturin, and zig to link against an old glibc.
TOOLS := $(BUILD)/tools/bin
WITH_TOOLS = PATH=$(call absolute,$(TOOLS)):"$$PATH"
$(TOOLS)/maturin: packaging/requirements.txt
	$(PYTHON) -m venv $(BUILD)/tools
	$(TOOLS)/pip install --quiet --disable-pip-version-check -r $<
	touch $@

# CPython ends a daemon thread by unwinding it with libgcc_s. Zig's own unwinder would crash on those
# frames, so the extension is made to use libgcc_s too, which every manylinux system has.
wheel: $(TOOLS)/maturin
	$(WITH_TOOLS) maturin build --release --zig --compatibility manylinux2014 --strip \
	    --target-dir $(BUILD)/wheel --out $(DIST) -- -C link-arg="$$($(CC) -print-file-name=libgcc_s.so.1)"
	$(WITH_TOOLS) maturin sdist --out $(DIST)

# ---- JavaScript

%/node_modules: %/package-lock.json
	npm ci --silent --prefix $*
	touch $@

# Less inlining and unrolling keep the module under 265 KB gzipped. So would opt-level "s", but it
# makes queries a seventh slower.
npm: bindings/js/node_modules
	RUSTFLAGS='--cfg host_decodes -C llvm-args=-inline-threshold=75 -C llvm-args=-unroll-runtime=false' \
	    $(CARGO) rustc --locked --profile wasm --lib --no-default-features --features capi --crate-type cdylib \
	    --target wasm32-unknown-unknown --target-dir $(BUILD)/wasm
	rm -rf $(BUILD)/npm && mkdir -p $(DIST)
	bindings/js/node_modules/.bin/tsc --project bindings/js --outDir $(BUILD)/npm
	install -m 644 $(BUILD)/wasm/wasm32-unknown-unknown/wasm/wordladder.wasm $(BUILD)/npm
	node bindings/js/assemble.js $(BUILD)/npm $(VERSION)
	npm pack --silent --pack-destination $(DIST) $(call absolute,$(BUILD)/npm)

page: npm examples/web/node_modules
	rm -rf examples/web/node_modules/wordladder
	npm install --silent --no-save --prefix examples/web $(call absolute,$(DIST))/wordladder-$(VERSION).tgz
	npm run --silent --prefix examples/web build -- --emptyOutDir --outDir $(call absolute,$(DIST))/page
	cp $(BUILD)/npm/LICENSE $(DIST)/page/license.txt
	cp NOTICES $(DIST)/page/notices.txt
	@echo "To play: $(PYTHON) -m http.server --bind 127.0.0.1 --directory $(DIST)/page 8000"
	@echo "and open http://localhost:8000. Any static host will do, but file:// will not."

# ---- old Linux, and the gem that holds its library

OLD_TARGET := x86_64-unknown-linux-gnu
OLD := $(BUILD)/portable/$(OLD_TARGET)/release
PORTABLE := wordladder-$(VERSION)-linux-x86_64
TREE := $(BUILD)/portable/$(PORTABLE)

$(OLD)/libwordladder.so: $(SOURCES) $(TOOLS)/maturin
	$(WITH_TOOLS) cargo-zigbuild rustc --locked --release --lib \
	    --crate-type cdylib,staticlib --target $(OLD_TARGET).2.17 --target-dir $(BUILD)/portable
	touch $@

portable: $(OLD)/libwordladder.so
	sh packaging/seal-archive $(OLD)/libwordladder.a $(OLD)/sealed.a $(CC)
	rm -rf $(TREE) && mkdir -p $(DIST)
	$(call install_tree,$(OLD)/libwordladder.so,$(OLD)/sealed.a,$(TREE),,/lib,/include,/share)
	tar -C $(BUILD)/portable --owner=0 --group=0 -czf $(DIST)/$(PORTABLE).tar.gz $(PORTABLE)

# The source gem can be made anywhere. The other holds the portable library, so only where that can.
gem: $(if $(and $(HAS_GLIBC),$(filter x86_64,$(shell uname -m))),$(OLD)/libwordladder.so)
	mkdir -p $(DIST)
	gem build --quiet --output "$(DIST)/wordladder-$(VERSION).gem"
	$(if $<,ruby packaging/platform_gem.rb $< $(DIST))

# ---- Go

MODULE = $(DIST)/wordladder-go

# Everything is in one folder, since `go mod vendor` drops those without Go files.
go: $(LTO)/libwordladder.a
	rm -rf $(MODULE) && mkdir -p $(MODULE)
	install -m 644 $(filter-out %_test.go,$(wildcard bindings/go/*)) include/wordladder.h NOTICES $< $(MODULE)
	sed "s/@CHECKSUM@/$$(cksum <$<)/" packaging/link.go.in >$(MODULE)/link.go
