#!/usr/bin/env bash
# Splits a release's wasm into the parts that src/ui/parts/entry_points.rs names. Trunk can't split,
# so this replaces the wasm and the JS that it made.
set -euo pipefail
[ "$TRUNK_PROFILE" = release ] || exit 0
linked="${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/skillwright.wasm"
out=$TRUNK_STAGING_DIR

wasm-split-cli "$linked" "$out" --out-name skillwright >/dev/null
wasm-bindgen "$out/skillwright.wasm" --out-dir "$out" --target web --no-typescript --keep-lld-exports --no-demangle
rm "$out/skillwright.wasm"

options=(
  -Oz --enable-bulk-memory --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int
  --enable-reference-types --enable-sign-ext
  # These three leave more for gzip to find.
  --skip-pass=merge-similar-functions --one-caller-inline-max-function-size=20 --reorder-functions-by-name
)
for file in "$out"/*.wasm; do
  wasm-opt "$file" --output "$file" --quiet "${options[@]}"
done

# Code that several parts share has a file of its own. boot.js needs to know each part's files to fetch
# them early, and only the loader's comments tell: "/* sheet, table */" stands above "const __chunk_25".
part_files=$(awk '
  /^\/\* / { gsub(/[\/*,]/, ""); users = $0 }
  /^const __chunk_/ { n = split(users, parts); for (i = 1; i <= n; i++) printf "%s:%s.wasm ", parts[i], substr($2, 3) }
' "$out/__wasm_split.js")
for file in "$out"/split_*.wasm; do
  part=$(basename "$file" .wasm)
  part_files+="${part#split_}:$part.wasm "
done
sed "s|PART FILES|$part_files|" "$out/index.html" >"$out/index.html.new"
mv "$out/index.html.new" "$out/index.html"
