# Prints a model in LP format: choose among n items under two limits, for the most value.
function draw() { state = state * 48271 % 2147483647; return 1 + int(state / 1000) % 100 }
BEGIN {
  state = seed % 2147483646 + 1
  draw(); draw()
  for (i = 1; i <= n; i++) {
    weight = draw(); volume = draw()
    plus = i > 1 ? " + " : " "
    values = values plus (weight + volume + draw()) " item" i
    weights = weights plus weight " item" i; allWeight += weight
    volumes = volumes plus volume " item" i; allVolume += volume
    items = items " item" i
  }
  print "Maximize\n value:" values "\nSubject To"
  print " weight:" weights " <= " int(allWeight / 2)
  print " volume:" volumes " <= " int(allVolume / 2)
  print "Binary\n" items "\nEnd"
}
