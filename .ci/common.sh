# shellcheck shell=bash
# Sourced by each script here. It moves to the project's root and makes a scratch folder.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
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
