#!/usr/bin/env bash
# Trunk's last step for a release: names it by its final bytes, so that no cache can mix two
# releases, and adds the Content-Security-Policy.
set -euo pipefail
[ "$TRUNK_PROFILE" = release ] || exit 0
cd "$TRUNK_STAGING_DIR"

code=(boot.js skillwright.css skillwright.js __wasm_split.js ./*.wasm)
policy="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:"
policy+="; connect-src 'self' ws: wss:; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"

# rewrite FILE SED_SCRIPT, since GNU and BSD sed disagree on editing in place.
rewrite() {
  sed -E "$2" "$1" >"$1.new"
  mv "$1.new" "$1"
}

rewrite index.html "s|<meta name=\"?release-policy\"? ?/?>|<meta http-equiv=\"Content-Security-Policy\" content=\"$policy\">|"
grep -q Content-Security-Policy index.html
# The progress bar needs the wasm's uncompressed size, which no HTTP header gives.
rewrite index.html "s|WASM_BYTES|$(($(wc -c <skillwright_bg.wasm)))|"

# GitHub Pages would otherwise leave out the loader, whose name starts with an underscore.
touch .nojekyll

release="app-$(cat ./* | cksum | tr ' ' -)"
mkdir "$release"
for file in "${code[@]}"; do
  mv "$file" "$release/"
  rewrite index.html "s|=(\"?)[./]*$file|=\1$release/$file|"
done
rewrite service-worker.js "s|@RELEASE@|$release|; s|@FILES@|index.html manifest.webmanifest icon.svg icon-192.png $(echo "$release"/*)|"
