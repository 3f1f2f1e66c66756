# Targets: all, demo, test, bench, install, uninstall, clean; and wheel, npm, page, gem, go, portable.
# See docs/install.md.

# The GNU spellings work too.
PREFIX ?= $(or $(prefix),/usr/local)
LIBDIR ?= $(or $(libdir),$(or $(exec_prefix),$(PREFIX))/lib)
INCLUDEDIR ?= $(or $(includedir),$(PREFIX)/include)
DATADIR ?= $(or $(datadir),$(datarootdir),$(PREFIX)/share)
CARGO_TARGET_DIR ?= target
CARGO ?= cargo
CFLAGS ?= -O2
CXXFLAGS ?= -O2

# In a packaged Cargo.toml, the dependencies' versions follow the crate's own.
VERSION := $(firstword $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml))
ABI := $(shell sed -n 's/.*const ABI: u32 = \(.*\);/\1/p' codegen/soname.rs)
SYSTEM := $(shell uname -s)
ifeq ($(SYSTEM),Darwin)
SHARED := libwordladder.dylib
SONAME := libwordladder.$(ABI).dylib
REAL_NAME := libwordladder.$(VERSION).dylib
else
SHARED := libwordladder.so
SONAME := $(SHARED).$(ABI)
REAL_NAME := $(SHARED).$(VERSION)
endif
WORDS := examples/words/english.txt

# The LTO build has its own folder, since a plain `cargo build` writes files of the same names.
LTO := $(CARGO_TARGET_DIR)/lto
RELEASE := $(CARGO_TARGET_DIR)/release
PROGRAMS := $(CARGO_TARGET_DIR)/programs
FROM_CARGO := $(LTO)$(addprefix /,$(CARGO_BUILD_TARGET))/release
BUILT := $(LTO)/$(SHARED)
SOURCES := Cargo.toml Cargo.lock $(wildcard .cargo/*.toml codegen/*.toml words/*.txt) $(shell find build.rs codegen src -name '*.rs')

.PHONY: all demo test bench install uninstall clean
.DELETE_ON_ERROR:

# ---- the library

all: $(BUILT) $(LTO)/libwordladder.a
	@mkdir -p $(RELEASE)
	@install -m 755 $(BUILT) $(RELEASE)
	@install -m 644 $(LTO)/libwordladder.a $(RELEASE)
	@ln -sf $(SHARED) $(RELEASE)/$(SONAME)

# Real prerequisites, so that `sudo make install` after `make` needs no cargo.
# The crate types leave out rlib, which would turn LTO off.
$(BUILT): $(SOURCES)
	$(CARGO) rustc --locked --release --lib --crate-type cdylib,staticlib --target-dir $(LTO)
	install -m 755 $(FROM_CARGO)/$(SHARED) $@
	ln -sf $(SHARED) $(LTO)/$(SONAME)

$(LTO)/libwordladder.a: $(BUILT) packaging/seal-archive
ifeq ($(SYSTEM),Linux)
	sh packaging/seal-archive $(FROM_CARGO)/libwordladder.a $@ $(CC)
else
	cp $(FROM_CARGO)/libwordladder.a $@
endif

# ---- programs that use it

WARNINGS := -Wall -Wextra -pedantic
# LD_LIBRARY_PATH outranks this path, so a test can be pointed at another build.
LINK = -L$(LTO) -lwordladder -Wl,-rpath,"$$(cd $(LTO) && pwd)" -pthread
HEADERS := $(wildcard include/*.hpp tests/*.h benches/*.hpp)

$(PROGRAMS)/%: %.c $(HEADERS) $(BUILT)
	@mkdir -p $(@D)
	$(CC) -std=c99 $(WARNINGS) -Iinclude $(CPPFLAGS) $(CFLAGS) -DWORDS='"$(CURDIR)/$(WORDS)"' $< -o $@ $(LDFLAGS) $(LINK)

$(PROGRAMS)/%: %.cpp $(HEADERS) $(BUILT)
	@mkdir -p $(@D)
	$(CXX) -std=c++17 $(WARNINGS) -Iinclude $(CPPFLAGS) $(CXXFLAGS) $< -o $@ $(LDFLAGS) $(LINK)

# Braces mean more in C++20.
$(PROGRAMS)/%-c++20: %.cpp $(HEADERS) $(BUILT)
	@mkdir -p $(@D)
	$(CXX) -std=c++2a $(WARNINGS) -Iinclude $(CPPFLAGS) $(CXXFLAGS) $< -o $@ $(LDFLAGS) $(LINK)

# This test loads the library itself.
$(PROGRAMS)/tests/linux/reload: LINK = -ldl -pthread -Wl,-rpath,"$$(cd $(LTO) && pwd)"

demo: all $(PROGRAMS)/examples/c/length $(PROGRAMS)/examples/c/ladder
	$(PROGRAMS)/examples/c/length
	$(PROGRAMS)/examples/c/ladder --words $(WORDS) cold warm
	$(PROGRAMS)/examples/c/ladder flour bread
	$(PROGRAMS)/examples/c/ladder --puzzle 2

HAS_GLIBC := $(shell getconf GNU_LIBC_VERSION 2>/dev/null)
TEST_SOURCES := $(wildcard tests/c/*.c tests/cpp/*.cpp $(if $(HAS_GLIBC),tests/linux/*.c))
TESTS := $(addprefix $(PROGRAMS)/,$(basename $(TEST_SOURCES)) tests/cpp/wrapper-c++20)

CARGO_TEST = $(CARGO) test --locked --target-dir $(CARGO_TARGET_DIR)

# The examples in the documentation need a second build of the crate, which is quick if not optimised.
test: all $(TESTS)
	$(CARGO_TEST) --lib
	$(CARGO_TEST) --doc --config profile.test.package.wordladder.opt-level=0
	@set -e; for test in $(TESTS); do echo $$test; $$test; done

bench: all $(PROGRAMS)/benches/bench
	$(PROGRAMS)/benches/bench $(WORDS)

clean:
	$(CARGO) clean --target-dir $(CARGO_TARGET_DIR)

# ---- installing

TO_INCLUDE = $(DESTDIR)$(INCLUDEDIR)
TO_LIB = $(DESTDIR)$(LIBDIR)
TO_DATA = $(DESTDIR)$(DATADIR)/wordladder
DATA := words/english.txt words/common.txt words/NOTICE LICENSE NOTICES
TEMPLATES := pkgconfig/wordladder.pc cmake/wordladder/wordladder-config.cmake cmake/wordladder/wordladder-config-version.cmake

ifneq ($(filter install,$(MAKECMDGOALS)),)
ifneq ($(filter-out /%,$(foreach folder,PREFIX LIBDIR INCLUDEDIR DATADIR,$(firstword $($(folder))))),)
$(error PREFIX, LIBDIR, INCLUDEDIR and DATADIR must be absolute paths)
endif
endif

# Arguments: the shared library, the static one, DESTDIR, PREFIX, LIBDIR, INCLUDEDIR, DATADIR.
define install_tree
umask 022 && mkdir -p "$(3)$(5)" "$(3)$(6)" "$(3)$(7)/wordladder"
install -m 644 include/wordladder.h include/wordladder.hpp "$(3)$(6)"
install -m 644 $(DATA) "$(3)$(7)/wordladder"
install -m 644 $(2) "$(3)$(5)/libwordladder.a"
install -m 755 $(1) "$(3)$(5)/$(REAL_NAME)"
ln -sf $(REAL_NAME) "$(3)$(5)/$(SONAME)"
ln -sf $(SONAME) "$(3)$(5)/$(SHARED)"
umask 022 && sh packaging/fill-templates "$(3)$(5)" $(SYSTEM) $(VERSION) $(ABI) "$(4)" "$(5)" "$(6)"
endef

install: $(BUILT) $(LTO)/libwordladder.a
	$(call install_tree,$(BUILT),$(LTO)/libwordladder.a,$(DESTDIR),$(PREFIX),$(LIBDIR),$(INCLUDEDIR),$(DATADIR))

uninstall:
	rm -f "$(TO_INCLUDE)/wordladder.h" "$(TO_INCLUDE)/wordladder.hpp"
	for file in libwordladder.a $(SHARED) $(SONAME) $(REAL_NAME) $(TEMPLATES); do rm -f "$(TO_LIB)/$$file"; done
	for file in $(notdir $(DATA)); do rm -f "$(TO_DATA)/$$file"; done
	for folder in "$(TO_LIB)/cmake/wordladder" "$(TO_DATA)"; do [ ! -d "$$folder" ] || rmdir "$$folder"; done

include packaging/packages.mk
