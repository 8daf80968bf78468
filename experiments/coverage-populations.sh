#!/bin/sh
# Measures anew the populations that CoverageTest resamples. Run it from the project's root.
set -eu

runs=$(mktemp -d)
trap 'rm -rf "$runs"' EXIT

population() {
  name=$1
  shift
  "${PRUNELAB:-./prunelab}" sweep "$@" --out "$runs/$name" >/dev/null
  gzip -9n <"$runs/$name/results.csv" >"reports/src/test/resources/prunelab/reports/stats/$name.csv.gz"
}

population sticks sticks --configs L02,L03,L04,L06,L07 --size 16..32:4 --count 80 \
  --nodes-only --node-limit 2e5
population free-edges free-edges --configs blog+no-more-free-first,blog --size 100,300,1000 \
  --count 150 --nodes-only
population free-edges-families free-edges --configs blog+no-more-free-first,blog \
  --family uniform,grid,chain --size 3000 --count 100 --nodes-only
population cats cats --configs blog+no-largest-first,blog --size 10,12,14 --count 130 \
  --nodes-only --node-limit 2e5
population bone-maze bone-maze --configs blog+no-parity,blog --size 5,6 --count 200 \
  --nodes-only --node-limit 2e5
population exact-fit-timed sticks --configs L02,L03 --size 12..24:4 --count 75 --time-limit 10ms
# A tenth of the judge's limit keeps this one short.
population sticks-timed sticks --configs L02,L03,L06,L07,L09,L10 --family narrow,planted \
  --size 24,40,56 --count 50 --time-limit 26ms
