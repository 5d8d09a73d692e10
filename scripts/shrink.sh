#!/usr/bin/env bash
# Trunk's step that makes a release's wasm and its JS glue small once gzipped.
set -euo pipefail
[ "$TRUNK_PROFILE" = release ] || exit 0
cd "$TRUNK_STAGING_DIR"

features=(--enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext})
# Import names end in 16 hex digits that gzip cannot shrink. Six tell them apart just as well.
short_names='s/(__wbg_[A-Za-z0-9_]+_[0-9a-f]{6})[0-9a-f]{10}/\1/g'

# Leptos brings in stream classes for its server functions. They are exports, so the linker keeps them.
wasm-opt "${features[@]}" --quiet --debuginfo --emit-text skillwright_bg.wasm -o - |
  sed -E -e '/^ \(export "[_a-z]*intounderlying/d' -e "$short_names" >app.wat

# Functions in the order of their names lie beside their look-alikes, which suits gzip.
wasm-opt "${features[@]}" -Oz --gufa -Oz --flatten --rereloop -Oz -Oz --zero-filled-memory \
  --one-caller-inline-max-function-size 20 --skip-pass=merge-similar-functions \
  --reorder-functions-by-name app.wat -o skillwright_bg.wasm

sed -E -e '/^export class IntoUnderlying/,/^if \(Symbol.dispose\)/d' -e '/^const IntoUnderlying/,/;$/d' \
  -e 's/^ +//' -e '/^(\/\/|\/\*|\*|$)/d' -e "$short_names" skillwright.js >app.js
mv app.js skillwright.js
rm app.wat
