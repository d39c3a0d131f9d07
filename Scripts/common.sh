# shellcheck shell=bash
# What the scripts for installing and releasing share. They also run in the bash 3.2 of macOS.

# shellcheck disable=SC2034
package=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
    echo "${0##*/}: error: $1" >&2
    exit 2
}

# The SHA-256 digest of a file.
digest() {
    if [[ $(uname) == Darwin ]]; then shasum -a 256; else sha256sum; fi <"$1" | cut -d ' ' -f 1
}

# Writes FILE.sha256, in the form that `sha256sum --check` reads.
record_digest() { echo "$(digest "$1")  ${1##*/}" >"$1.sha256"; }

# The name of a version's archive for this machine, without its extension.
archive_name() {
    case $(uname) in
        Darwin) echo "clearlabel-$1-macos-universal" ;;
        *) echo "clearlabel-$1-linux-$(uname -m)" ;;
    esac
}

# Builds the command for release, and prints its path. Arguments go to `swift build`.
build_command() {
    command -v swift >/dev/null || fail "building needs Swift 6.2 or later on the search path"
    set -- --package-path "$package" --configuration release "$@"
    swift build "$@" --product clearlabel >&2 || fail "the build failed"
    echo "$(swift build "$@" --show-bin-path)/clearlabel"
}
