# Prints a case for golomb.cpp: 7 marks, and n usable places at random gaps of 1 to 3.
# It has its own random numbers, so that every awk prints the same case.
function draw() { state = state * 48271 % 2147483647; return state }
BEGIN {
  state = seed % 2147483646 + 1
  draw(); draw()
  print 7, n
  for (i = 0; i < n; i++) printf "%d%s", place += 1 + int(draw() / 1000) % 3, i < n - 1 ? " " : "\n"
}
