# Prints a random 3-SAT formula of n variables and 4.26 n clauses, where such formulas are hardest.
# It has its own random numbers, so that every awk prints the same formula.
function draw(below) { state = state * 48271 % 2147483647; return int(state / 1000) % below }
function literal(variable) { return draw(2) ? variable : -variable }
BEGIN {
  state = seed % 2147483646 + 1
  draw(1); draw(1)
  clauses = int(4.26 * n)
  print "p cnf", n, clauses
  for (i = 0; i < clauses; i++) {
    a = 1 + draw(n)
    do b = 1 + draw(n); while (b == a)
    do c = 1 + draw(n); while (c == a || c == b)
    printf "%d ", literal(a); printf "%d ", literal(b); print literal(c), 0
  }
}
