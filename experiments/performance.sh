#!/usr/bin/env bash
# Times whole processes, for the figures of docs/performance.md that need no outside code.
# Each is the median of three runs, in seconds. Run it on a quiet machine; it takes about 4 minutes.
# Usage: experiments/performance.sh [SEED]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
prunelab=$root/prunelab
seed=${1:-1}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
TIMEFORMAT=%R

timed() {
  local name=$1
  shift
  for _ in 1 2 3; do
    rm -rf runs
    { time "$prunelab" "$@" >/dev/null 2>&1; } 2>&1
  done | sort -n | awk -v name="$name" '{ t[NR] = $1 } END { printf "| %s | %.2f | %.2f to %.2f |\n", name, t[2], t[1], t[3] }'
}

solved() {
  "$prunelab" generate "$@" --seed "$seed" >cases.in
  timed "\`$*\`" solve "$1" cases.in --jobs 1
}

mkdir cases
for number in $(seq 500); do echo "$number" >"cases/$number.in"; done
echo 'int main(void) { return 0; }' | cc -O2 -x c - -o nothing
printf 'command = "./nothing"\nanswer = false\n' >nothing.toml
# The first of each kind of command builds the jar and its class archive.
"$prunelab" sweep nothing.toml --input cases/1.in >/dev/null 2>&1
"$prunelab" --version >/dev/null

echo '| Job | Median | Range |'
timed 'One small case of `solve`' solve sticks "$root/examples/first-piece.in"
timed '2,000 runs of a C program that does nothing, with the report' sweep nothing.toml --input cases --repeats 4
timed '`sweep sticks`' sweep sticks --seed "$seed"

echo '| Input | Median | Range |'
solved sticks --family narrow --size 64 --count 1000
solved addition-chains --size 100000 --count 20
solved candies --size 40 --count 300
solved egyptian-fractions --size 997 --count 500
solved queens --size 16 --count 1
solved sudoku --size 58 --count 5000
solved cats --size 500 --count 6 --param capacity=100000000 --param lightest=0 --param heaviest=100
solved cats --family triplets --size 180 --count 3
solved knight-tours --size 6 --count 20
solved bone-maze --size 6 --count 100000
solved key-maze --family vault --size 20 --count 1000
solved free-edges --size 100000 --count 12
solved flood-fill --size 20 --count 300000
