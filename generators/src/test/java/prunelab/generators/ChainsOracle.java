package prunelab.generators;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import prunelab.problems.chains.AdditionChains;
import prunelab.problems.chains.Chain;

final class ChainsOracle implements Oracle<Integer, Chain> {
  @Override
  public AdditionChains problem() {
    return new AdditionChains();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(1, 2, 3, 8, 15, 23, 31, 47);
  }

  /** Breadth first over all ascending chains. */
  @Override
  public String bruteForce(Integer target) {
    Set<Long> chains = Set.of(1L << 1);
    for (int length = 1; ; length++) {
      Set<Long> longer = new HashSet<>();
      for (long chain : chains) {
        if ((chain >> target & 1) == 1) {
          return "" + length;
        }
        for (int sum = 64 - Long.numberOfLeadingZeros(chain); sum <= target; sum++) {
          for (int part = 1; part < sum; part++) {
            if ((chain >> part & chain >> (sum - part) & 1) == 1) {
              longer.add(chain | 1L << sum);
            }
          }
        }
      }
      chains = longer;
    }
  }

  @Override
  public List<Chain> spoiled(Integer target, Chain right) {
    int[] elements = right.elements();
    return List.of(
        new Chain(Arrays.copyOf(elements, elements.length - 1)),
        new Chain(
            Arrays.stream(elements).filter(element -> element != Math.min(2, target)).toArray()));
  }

  @Override
  public Integer hard() {
    return 1903;
  }
}
