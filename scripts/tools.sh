# shellcheck shell=bash
# The set-up that the scripts share. A tool that is already there is used; a missing one is
# installed, pinned, into the user's cache. Source this from the project's root.

RUST_VERSION=1.96.0
OLDEST_RUST_MINOR=88
# Binaryen 116, which the wasm-opt crate holds, can't parse the wasm that Rust now writes.
BINARYEN_VERSION=121
OLDEST_NODE=20
WASM_TARGET=wasm32-unknown-unknown
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/skillwright"
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() {
  say "$*"
  exit 1
}

use_cached_tools() {
  local bin
  for bin in "$TOOLS"/*/bin; do
    case ":$PATH:" in *":$bin:"*) ;; *) [ ! -d "$bin" ] || PATH="$bin:$PATH" ;; esac
  done
  hash -r
}

has_conda() { has micromamba || has conda; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local prefix="$TOOLS/$1" conda=conda
  shift
  if has micromamba; then conda=micromamba; fi
  say "Installing $* from conda-forge into $prefix"
  "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  use_cached_tools
}

# from_cargo CRATE VERSION [OPTION...]
from_cargo() {
  from_system c++ build-essential
  say "Building $1 $2 into $TOOLS. This takes a few minutes, once."
  cargo install "$1" --version "$2" --locked --root "$TOOLS/$1" "${@:3}"
  use_cached_tools
}

# GCC 16 refuses the AVX-512 code of the libdeflate in this Trunk, so that code is left out.
trunk_from_cargo() {
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" from_cargo trunk 0.21.14
}

from_rustup() {
  say "Installing Rust $RUST_VERSION with rustup into $TOOLS"
  local options=(--profile minimal --target "$WASM_TARGET" --component "clippy,rustfmt")
  if has rustup; then
    RUSTUP_HOME="$TOOLS/.rustup" rustup toolchain install "$RUST_VERSION" --no-self-update "${options[@]}"
  else
    from_system curl curl curl
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
      RUSTUP_HOME="$TOOLS/.rustup" CARGO_HOME="$TOOLS/.cargo" \
        sh -s -- -y --no-modify-path --default-toolchain "$RUST_VERSION" "${options[@]}"
  fi
  ln -sfn "$TOOLS/.rustup/toolchains/$RUST_VERSION"-* "$TOOLS/rust-$RUST_VERSION"
  use_cached_tools
}

# from_system COMMAND DEBIAN_PACKAGE [BREW_PACKAGE]
from_system() {
  if has "$1"; then return; fi
  if has apt-get && [ "$(id -u)" = 0 ]; then
    say "Installing $2 with apt"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$2" >/dev/null
  elif has brew && [ -n "${3:-}" ]; then
    say "Installing $3 with Homebrew"
    brew install "$3"
  else
    fail "This needs $1. Install it (on Debian or Ubuntu: sudo apt-get install $2), then run this again."
  fi
}

# need COMMAND CONDA_PACKAGE DEBIAN_PACKAGE BREW_PACKAGE
need() {
  if has "$1"; then return; fi
  if has_conda; then from_conda "$1" "$2"; else from_system "$1" "$3" "$4"; fi
}

has_wasm_rust() {
  has rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$OLDEST_RUST_MINOR" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

has_wasm_opt() {
  has wasm-opt && [ "$(wasm-opt --version | awk '{ print $3 }')" -ge "$BINARYEN_VERSION" ]
}

install_binaryen() {
  # Earlier releases cached Binaryen 116 here, where it would come first on the PATH.
  rm -rf "$TOOLS/wasm-opt"
  if has_conda; then
    from_conda binaryen "binaryen=$BINARYEN_VERSION"
  else
    need_node
    say "Installing Binaryen $BINARYEN_VERSION with npm into $TOOLS"
    npm install --global --prefix "$TOOLS/binaryen" --no-audit --no-fund "binaryen@$BINARYEN_VERSION.0.0"
    use_cached_tools
  fi
}

need_build_tools() {
  mkdir -p "$TOOLS"
  use_cached_tools
  if ! has_wasm_rust; then
    if has_conda; then
      from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION"
    else
      from_rustup
    fi
  fi
  has trunk || if has_conda; then from_conda trunk trunk=0.21.14; else trunk_from_cargo; fi
  has_wasm_opt || install_binaryen
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ] ||
    from_cargo wasm-bindgen-cli "$BINDGEN_VERSION" --no-default-features --bin wasm-bindgen
  has wasm-split-cli || from_cargo wasm_split_cli_support 0.2.4 --features build-binary
  # Trunk then runs offline, so that it never downloads tools of its own.
  cargo fetch --locked --quiet
  # Keeps the builder's home folder out of the published wasm. Cargo splits flags at spaces,
  # and adds these to those in .cargo/config.toml.
  local crates=${CARGO_HOME:-$HOME/.cargo}
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${crates%% *}=cargo"
}

has_node() {
  has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge "$OLDEST_NODE" ]
}

need_node() {
  use_cached_tools
  if has_node; then return; fi
  if has_conda; then from_conda node nodejs=22; else from_system npm npm node; fi
  has_node || fail "This needs Node.js $OLDEST_NODE or later."
}

# need_packages FOLDER
need_packages() {
  if [ "$1/node_modules" -nt "$1/package-lock.json" ]; then return; fi
  say "Installing the packages of $1"
  npm --prefix "$1" ci --no-audit --no-fund && touch "$1/node_modules"
}

need_relay() {
  need_node && need_packages scripts/relay
}

need_browser_tools() {
  need_node
  need_packages scripts/relay
  need_packages tests/e2e
  if [ -z "${CHROMIUM:-}" ] && has apt-get && [ "$(id -u)" = 0 ]; then from_system chromium chromium; fi
  CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
  export CHROMIUM
  if [ -z "$CHROMIUM" ]; then
    say "Installing Playwright's Chromium"
    tests/e2e/node_modules/.bin/playwright install chromium
  fi
}
