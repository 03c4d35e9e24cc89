#!/usr/bin/env bash
# Checks the hand-written C++ with clang-format and clang-tidy. Any finding fails it.
set -euo pipefail
cd "$(dirname "$0")/../.."

FLAGS=(-std=c++17 -Ifirmware -DTWINPET_CHECKED -Wno-unknown-attributes -fno-caret-diagnostics)

handWritten() { find firmware -path firmware/generated -prune -o -type f \( "$@" \) -print0; }

handWritten -name '*.h' -o -name '*.cpp' | xargs -0 clang-format --dry-run --Werror

# The Cardputer's board needs the vendors' headers, and a native clang knows none of WebAssembly's attributes.
handWritten -name '*.cpp' -not -path 'firmware/boards/cardputer/*' -not -path 'firmware/fuzz/*' |
  xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -I{} \
    clang-tidy --quiet {} -- "${FLAGS[@]}"

# As one unit, since each fuzzer reads most of the generated headers.
FUZZERS=(firmware/fuzz/*.cpp)
clang-tidy --quiet --checks=-misc-definitions-in-headers firmware/fuzz/fuzz.h -- -x c++ -I. "${FLAGS[@]}" "${FUZZERS[@]/#/-include}"

echo 'The hand-written C++ passes clang-format and clang-tidy.'
