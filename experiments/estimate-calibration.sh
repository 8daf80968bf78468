#!/bin/sh
# Holds estimates to the truth, for the table of docs/estimates.md. Each suite runs once to the end of
# its trees, and once with --estimate. Trees of 10^7 to 10^9 nodes count. About 5 minutes on two cores.
# Usage: experiments/estimate-calibration.sh [SEED]
set -eu
root=$(dirname "$0")/..
seed=${1:-2}
out=runs/calibration-$seed
suite=0
while read -r options; do
  suite=$((suite + 1))
  # The options are split into words on purpose.
  set -- sweep $options --seed "$seed" --nodes-only
  "$root/prunelab" "$@" --node-limit 1e9 --time-limit 5s --out "$out/truth-$suite" >/dev/null </dev/null
  "$root/prunelab" "$@" --node-limit 1e7 --estimate --out "$out/estimate-$suite" >/dev/null </dev/null
done <<SUITES
sticks --configs L00,L01 --size 15 --count 40
sticks --configs L01,L04 --family narrow --size 18,22 --count 16
cats --configs plain,blog --size 15,16 --count 3
cats --configs blog+strict-bound,plain+cost-bound --family triplets --size 17,18 --count 5
candies --configs plain,plain+upper-bound --size 4 --count 10
addition-chains --configs ordered --size 900 --count 8
addition-chains --configs blog --size 6000 --count 6
knight-tours --configs blog,blog+dead-end --family strip --size 8 --count 3
queens --configs blog,all --size 14,15
bone-maze --configs plain,plain+distance,blog --size 7 --count 16
sudoku --configs plain+bitmasks --size 58 --count 800
egyptian-fractions --configs blog --family near-one --size 997 --count 20
SUITES

awk -F, '
  FNR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
  { run = $at["problem"] " " $at["config"] " " $at["instance"] }
  FILENAME ~ /truth/ { if ($at["status"] == "solved") truth[run] = $at["nodes"]; next }
  $at["status"] != "solved" && run in truth { count($at["problem"]); count("all") }
  function count(name,   low, high, miss) {
    low = $at["nodes_low"]; high = $at["nodes_high"]
    trees[name]++
    held[name] += low != "" && low <= truth[run] && (high == "" || high >= truth[run])
    if (high == "") return
    miss = log($at["nodes_estimate"] / truth[run]); if (miss < 0) miss = -miss
    whole[name]++; near[name] += miss <= log(2); sum[name] += miss
    if (miss > worst[name]) worst[name] = miss
  }
  END {
    print "| Problem | Trees | Only a bound | Within 2x | Interval or bound holds | Mean error | Worst |"
    for (name in trees)
      printf "| %s | %d | %d | %d | %d | %.3fx | %.2fx |\n", name, trees[name], trees[name] - whole[name], near[name],
        held[name], exp(whole[name] ? sum[name] / whole[name] : 0), exp(worst[name]) | "sort"
  }' "$out"/truth-*/results.csv "$out"/estimate-*/results.csv
