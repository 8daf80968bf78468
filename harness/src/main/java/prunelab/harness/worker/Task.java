package prunelab.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import prunelab.search.Limits;

/**
 * A request to a worker.
 *
 * @param cases the text of the one case to run, or of the cases to warm up on
 */
record Task(Kind kind, String config, Limits limits, List<String> cases) {
  enum Kind {
    WARM_UP,
    TIME,
    COUNT,
    /** Its limit in nodes is the steps that the estimate may take. */
    ESTIMATE
  }

  void writeTo(DataOutputStream out) throws IOException {
    out.writeByte(kind.ordinal());
    out.writeUTF(config);
    out.writeLong(limits.nodes());
    out.writeLong(limits.nanos());
    out.writeInt(cases.size());
    for (String text : cases) {
      writeText(text, out);
    }
    out.flush();
  }

  static Task readFrom(DataInputStream in) throws IOException {
    Kind kind = Kind.values()[in.readByte()];
    String config = in.readUTF();
    Limits limits = new Limits(in.readLong(), in.readLong());
    List<String> cases = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      cases.add(readText(in));
    }
    return new Task(kind, config, limits, cases);
  }

  /** Unlike {@code writeUTF}, it takes any length. */
  static void writeText(String text, DataOutputStream out) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  static String readText(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return new String(bytes, UTF_8);
  }
}
