# shellcheck shell=bash
# Sourced by each script here. It moves to the project's root and makes a scratch folder.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck disable=SC2034 # for the scripts
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT

step() { printf '\n== %s\n' "$*"; }

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# expect STATUS OUTPUT COMMAND...: OUTPUT is a glob for stdout and stderr together.
expect() {
    local status=0 output
    output=$("${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053 # the glob is meant
    [[ $status == "$1" && $output == $2 ]] || fail "${*:3} gave status $status and: $output"
}

install_packages() {
    if [[ $(dpkg-query -W -f '${Status}\n' "$@" 2>/dev/null | grep -c 'ok installed') -lt $# ]]; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
    fi
}

# conda_folder NAME PACKAGE...: installs from conda-forge into target/NAME, once.
conda_folder() {
    [[ -d target/$1 ]] || micromamba create --quiet --yes -p "$PWD/target/$1" -c conda-forge "${@:2}"
}

# use_rust VERSION [PACKAGE...]
use_rust() {
    conda_folder "rust-$1" "rust=$1" "${@:2}"
    PATH=$PWD/target/rust-$1/bin:$PATH
    expect 0 "rustc $1.*" rustc --version
}

use_wasm_rust() { use_rust 1.96 rust-std-wasm32-unknown-unknown; }

use_python_tools() {
    [[ -d target/linters ]] || python3 -m venv target/linters
    target/linters/bin/pip install --quiet --disable-pip-version-check -r .ci/requirements.txt
    PATH=$PWD/target/linters/bin:$PATH
}

# Builds the four packages and installs them in the scratch folder, as users would, and moves there.
install_language_packages() {
    checkout=$PWD
    make -s wheel gem
    (use_wasm_rust && make -s page)
    make -s install PREFIX="$scratch/prefix"
    cd "$scratch"
    export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig LD_LIBRARY_PATH=$scratch/prefix/lib

    python3 -m venv venv
    pip install -r "$checkout/.ci/requirements.txt" "$checkout/dist/wordladder-$version-"cp310-abi3-manylinux2014_x86_64*.whl

    echo '{"type": "module"}' >package.json
    npm install --silent "$checkout/dist/wordladder-$version.tgz"
    ln -s "$checkout/bindings/js/node_modules/playwright-core" node_modules
    cp -r "$checkout/dist/page" .

    export GEM_HOME=$scratch/gems
    gem install --silent --local "$checkout/dist/wordladder-$version-x86_64-linux.gem"
    # Go's cache would remember the flags of an earlier prefix.
    export GOCACHE=$scratch/go GOFLAGS=-buildvcs=false
}

pip() { "$scratch/venv/bin/pip" --quiet --disable-pip-version-check "$@"; }

# ffi_as_client FFI_FOLDER CRATE: makes a crate of that module, which uses today's from outside.
ffi_as_client() {
    mkdir -p "$2/src"
    cp -r "$1" "$2/src" && cp Cargo.lock "$2"
    printf '#![allow(unused)]\nuse wordladder::*;\nmod ffi;\n' >"$2/src/lib.rs"
    cat >"$2/Cargo.toml" <<TOML
package = { name = "client", edition = "2024" }
features = { default = ["english"], english = ["wordladder/english"] }
dependencies = { libc = "0.2", wordladder = { path = "$PWD", default-features = false } }
TOML
    # Verdict may grow, so outside the crate its match needs one more arm.
    sed -i 's/^        Verdict::Ok => /        _ if true => 0,\n&/; s/^        Verdict::Unfinished => /        _ => /' "$2/src/ffi/game.rs"
}
