package prunelab.harness.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Status;

/**
 * What came of one run.
 *
 * @param fault why the run is wrong or failed, or empty
 * @param cost null where the worker could not report one
 */
public record Result(
    Status status, String answer, String fault, double wallMs, @Nullable Cost cost) {
  /**
   * What only the inside of a worker can measure.
   *
   * @param cuts by technique id
   */
  public record Cost(long nodes, double cpuMs, double readMs, Map<String, Long> cuts) {}

  /** A run that left nothing but its status. */
  public static Result lost(Status status, String fault, double wallMs) {
    return new Result(status, "", fault, wallMs, null);
  }

  /** The same run, found to be at fault. */
  public Result failed(Status how, String why) {
    return new Result(how, answer, why, wallMs, cost);
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeByte(status.ordinal());
    out.writeUTF(answer);
    out.writeUTF(fault);
    out.writeDouble(wallMs);
    out.writeBoolean(cost != null);
    if (cost != null) {
      out.writeLong(cost.nodes);
      out.writeDouble(cost.cpuMs);
      out.writeDouble(cost.readMs);
      out.writeInt(cost.cuts.size());
      for (Map.Entry<String, Long> cut : cost.cuts.entrySet()) {
        out.writeUTF(cut.getKey());
        out.writeLong(cut.getValue());
      }
    }
    out.flush();
  }

  static Result readFrom(DataInputStream in) throws IOException {
    return new Result(
        Status.values()[in.readByte()],
        in.readUTF(),
        in.readUTF(),
        in.readDouble(),
        in.readBoolean() ? readCost(in) : null);
  }

  private static Cost readCost(DataInputStream in) throws IOException {
    long nodes = in.readLong();
    double cpuMs = in.readDouble();
    double readMs = in.readDouble();
    Map<String, Long> cuts = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      cuts.put(in.readUTF(), in.readLong());
    }
    return new Cost(nodes, cpuMs, readMs, cuts);
  }
}
