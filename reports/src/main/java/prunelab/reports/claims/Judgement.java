package prunelab.reports.claims;

import java.util.List;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Claim;
import prunelab.reports.model.Results;
import prunelab.reports.text.Factors;

/**
 * A claim with what we found.
 *
 * @param main the finding that is the verdict
 * @param beside how the verdict moves with other instances or measures
 */
public record Judgement(Claim claim, Finding main, List<Finding> beside) {
  public static Judgement of(Claim claim, Results results) {
    List<Finding> findings =
        claim.tests().stream().map(test -> Finding.of(claim, test, results)).toList();
    if (findings.isEmpty()) {
      throw new BadFolderException("run.json: expected claim " + claim.id() + " to have a test");
    }
    return new Judgement(claim, findings.get(0), findings.subList(1, findings.size()));
  }

  /** The post's figure, such as {@code 4.66x} or {@code a gain}. */
  public String posted() {
    Double posted = claim.posted();
    if (main.test().metric().equals(Claim.Test.STALL)) {
      return "a stall";
    }
    return posted == null ? "a gain" : Factors.format(posted);
  }
}
