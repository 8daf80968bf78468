// Golomb rulers with given marks allowed: reads n and a list of usable positions, and prints the
// length of the shortest ruler with n marks on them in which no distance repeats, or -1.
// Each rule is behind a macro. golomb.toml tells prunelab about them.
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <vector>

// With -DTRACE, `prunelab tree` can draw the search.
#ifdef TRACE
#define SAY(...) fprintf(stderr, __VA_ARGS__)
#else
#define SAY(...) (void)0
#endif

static int wanted, best;
static long long nodes;
static std::vector<int> places, marks;
static std::vector<char> measured;

// Whether a mark here adds only new distances. No two of those can be equal.
static bool fits(int place) {
  for (int mark : marks)
    if (measured[place - mark]) return false;
  return true;
}

static void note(int place, bool taken) {
  for (int mark : marks) measured[place - mark] = taken;
}

// The least length that so many more gaps take up.
static int leastFor(int gaps) {
  int sum = 0;
#ifdef UNUSED_GAPS
  // Each gap is a distance that nothing measures yet, and all differ.
  for (int gap = 1; gaps > 0; gap++)
    if (gap >= (int)measured.size() || !measured[gap]) sum += gap, gaps--;
#elif defined(GAP_SUM)
  // All gaps differ, so they are at least 1, 2, 3 and so on.
  sum = gaps * (gaps + 1) / 2;
#endif
  return sum;
}

static void search(int next) {
  nodes++;
  SAY("@node %zu %d\n", marks.size(), marks.empty() ? 0 : marks.back());
  int left = wanted - (int)marks.size();
  if (left == 0) {
    if (marks.back() - marks.front() < best) SAY("@found\n");
    best = std::min(best, marks.back() - marks.front());
    return;
  }
  for (int i = next; i < (int)places.size(); i++) {
#ifdef ENOUGH_PLACES
    // The later marks need places of their own.
    if ((int)places.size() - i < left) {
      SAY("@cut %zu enough-places\n", marks.size());
      break;
    }
#endif
#ifdef BOUND
    // Later places only make the ruler longer.
    if (!marks.empty() && places[i] - marks.front() + leastFor(left - 1) >= best) {
      SAY("@cut %zu bound\n", marks.size());
      break;
    }
#endif
    if (!fits(places[i])) continue;
#ifdef FIRST_PLACE
    // Unsound, for hasty.toml: the shortest ruler need not start at the first place.
    if (marks.empty() && i > 0) break;
#endif
    note(places[i], true);
    marks.push_back(places[i]);
    search(i + 1);
    marks.pop_back();
    note(places[i], false);
  }
}

// At its time limit it gets SIGTERM, and its count so far is a lower bound.
static void stop(int) {
  fprintf(stderr, "\nnodes: %lld\n", nodes);
  _Exit(1);
}

int main() {
  signal(SIGTERM, stop);
  int count;
  if (scanf("%d %d", &wanted, &count) != 2 || wanted < 1 || count < 1) return 1;
  places.resize(count);
  for (int &place : places)
    if (scanf("%d", &place) != 1) return 1;
  std::sort(places.begin(), places.end());
  places.erase(std::unique(places.begin(), places.end()), places.end());
  const int none = best = places.back() - places.front() + 1;
  measured.resize(none);
  search(0);
  printf("%d\n", best == none ? -1 : best);
  fprintf(stderr, "nodes: %lld\n", nodes);
}
