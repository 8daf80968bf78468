package prunelab.harness.worker;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prunelab.estimate.Estimate;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;

/** A worker's result, on the pipe. */
final class Reply {
  private Reply() {}

  static void write(Result result, DataOutputStream out) throws IOException {
    Cost cost = result.cost();
    out.writeByte(result.status().ordinal());
    Task.writeText(result.answer(), out);
    Task.writeText(result.output(), out);
    Task.writeText(result.fault(), out);
    out.writeByte(result.evidence().ordinal());
    out.writeDouble(cost.wallMs());
    out.writeDouble(requireNonNullElse(cost.cpuMs(), Double.NaN));
    out.writeDouble(requireNonNullElse(cost.readMs(), Double.NaN));
    out.writeInt(cost.counters().size());
    for (Map.Entry<String, Number> counter : cost.counters().entrySet()) {
      out.writeUTF(counter.getKey());
      out.writeLong(counter.getValue().longValue());
    }
    out.flush();
  }

  static Result read(DataInputStream in) throws IOException {
    Status status = Status.values()[in.readByte()];
    String answer = Task.readText(in);
    String output = Task.readText(in);
    String fault = Task.readText(in);
    Evidence evidence = Evidence.values()[in.readByte()];
    Cost cost =
        new Cost(in.readDouble(), known(in.readDouble()), known(in.readDouble()), counters(in));
    return new Result(status, answer, output, cost, evidence, fault, false);
  }

  private static @Nullable Double known(double value) {
    return Double.isNaN(value) ? null : value;
  }

  private static Map<String, Number> counters(DataInputStream in) throws IOException {
    Map<String, Number> counters = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      counters.put(in.readUTF(), in.readLong());
    }
    return counters;
  }

  /** An estimate travels as the answer of a result. */
  static Result holding(Estimate estimate) {
    return Result.solved(new ObjectMapper().valueToTree(estimate).toString(), "", Cost.ofWall(0));
  }

  static Estimate estimateIn(Result result) {
    try {
      return new ObjectMapper().readValue(result.answer(), Estimate.class);
    } catch (IOException garbled) {
      throw new UncheckedIOException(garbled);
    }
  }
}
