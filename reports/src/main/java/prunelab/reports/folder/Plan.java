package prunelab.reports.folder;

import java.util.List;

/** Everything that decides which rows a folder holds. Equal plans give the same runs. */
public record Plan(List<Suite> suites, List<Claim> claims) {}
