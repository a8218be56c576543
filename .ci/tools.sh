# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Source it; each function is idempotent.

# Without this, a command that fails inside `$(..)` does not stop the function that ran it.
shopt -s inherit_errexit

# shellcheck disable=SC2034 # The scripts that source this one use it.
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=${HEX_CORE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hex-core-tools}
FALLBACK_RUST=1.95.0

fail() {
    echo "error: $*" >&2
    exit 1
}

# need_program PROGRAM DEBIAN_PACKAGE...
need_program() {
    local program=$1
    shift
    command -v "$program" >/dev/null && return
    if [[ $(id -u) != 0 ]] || ! command -v apt-get >/dev/null; then
        fail "$program is missing: install it (on Debian: apt-get install $*)"
    fi
    export DEBIAN_FRONTEND=noninteractive
    apt-get update -qq >&2
    # A backported qemu-utils conflicts with the emulators; the trailing minus removes it.
    apt-get install -qq -y --no-install-recommends "$@" >&2 ||
        { [[ $program == qemu-* ]] && apt-get install -qq -y --no-install-recommends "$@" qemu-utils- >&2; } ||
        fail "could not install $*"
}

# No timeout: rustup has its own, and killing it partway leaves a toolchain broken.
try_rustup() {
    command -v rustup >/dev/null && RUSTUP_MAX_RETRIES=0 rustup "$@" >&2
}

# Prints the bin folder of conda-forge's Rust VERSION, which comes with rust-src.
conda_rust() {
    local prefix=$TOOLS/rust-$1
    if [[ ! -x $prefix/bin/cargo ]]; then
        command -v micromamba >/dev/null || fail "rustup could not download, and micromamba is missing"
        micromamba create -q -y -p "$prefix" -c conda-forge "rust=$1" "rust-src=$1" >&2 ||
            fail "could not install Rust $1"
    fi
    echo "$prefix/bin"
}

# Prints the bin folder of rustup's Rust VERSION with rust-src. It has a rustup home of its own, so
# that the user's toolchains are never changed.
rustup_rust() (
    export RUSTUP_HOME=$TOOLS/rustup
    if [[ ! -f $RUSTUP_HOME/ready-$1 ]]; then
        mkdir -p "$RUSTUP_HOME"
        try_rustup toolchain install "$1" --profile minimal --component rust-src --no-self-update || return
        touch "$RUSTUP_HOME/ready-$1"
    fi
    dirname "$(rustup which --toolchain "$1" cargo)"
)

# with_rust VERSION COMMAND...
with_rust() {
    local version=$1 bin
    shift
    if [[ -x $TOOLS/rust-$version/bin/cargo ]] || ! bin=$(rustup_rust "$version"); then
        bin=$(conda_rust "$version") || exit
    fi
    PATH=$bin:$PATH "$@"
}

# cross_cargo TARGET SUBCOMMAND ARGUMENT...
# Uses the target's prebuilt `core` from rustup, and failing that builds `core` from source.
cross_cargo() {
    local target=$1 subcommand=$2
    shift 2
    if [[ -d $(rustc --print sysroot)/lib/rustlib/$target ]] ||
        { [[ $target != avr-none && ! -x $TOOLS/rust-$FALLBACK_RUST/bin/cargo ]] && try_rustup target add "$target"; }; then
        cargo "$subcommand" --target "$target" "$@"
    else
        RUSTC_BOOTSTRAP=1 with_rust $FALLBACK_RUST cargo "$subcommand" -Zbuild-std=core --target "$target" "$@"
    fi
}

# need_cargo_tool CRATE VERSION [INSTALL_OPTION...]
need_cargo_tool() {
    export PATH=$TOOLS/bin:$PATH
    command -v "$1" >/dev/null || cargo install --quiet --locked --root "$TOOLS" "$1@$2" "${@:3}"
}

# guard_figures COMMAND...: prints its Cortex-M0 tables, and compares them with the published ones.
guard_figures() {
    local tables
    need_program qemu-system-arm qemu-system-arm
    need_program size binutils
    need_program python3 python3
    tables=$(mktemp)
    "$@" | tee "$tables"
    "$ROOT/tests/firmware/figures.py" "${FIGURES:-check}" <"$tables"
    rm "$tables"
}
