package prunelab.harness.engine;

import java.io.IOException;
import prunelab.reports.folder.Ledger;

/** Other machines, which run a folder's open rows before the engine looks for any. */
public interface Cluster {
  /**
   * Waits for an earlier attempt. The caller holds the folder's lock, and has not opened it yet.
   */
  void prepare() throws IOException;

  /** Adds their rows to the opened folder and to its ledger. */
  void run(Ledger ledger, FolderOpener opener) throws IOException;
}
