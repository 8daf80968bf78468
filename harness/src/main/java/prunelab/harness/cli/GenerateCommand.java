package prunelab.harness.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.harness.backend.JavaSource;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;
import prunelab.harness.spec.InstanceName;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.Format;
import prunelab.reports.folder.Suite;

@Command(
    description =
        "Prints seeded instances as a judge file: those that a sweep with the same options runs.",
    footer = "%nExample: prunelab generate sticks --family narrow --size 64 --count 10 --seed 7")
final class GenerateCommand implements Callable<Integer> {
  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Mixin private final FamilyOptions instances = new FamilyOptions();

  @Option(
      names = "--instance",
      paramLabel = "NAME",
      description = "The one case behind a row of results.csv, also of a program file.")
  private @Nullable String name;

  @Override
  public Integer call() throws IOException {
    if (name != null) {
      Source source = problem.choice().backend().source();
      System.out.write(source.file(InstanceName.find(name, source)));
      System.out.flush();
      return Main.DONE;
    }
    JavaProblem javaProblem = problem.choice().javaProblem();
    Source source = JavaSource.of(javaProblem);
    List<Integer> sizes = source.defaults().sizes();
    List<Suite.Batch> batches =
        instances
            .choice(List.of())
            .batches(source, List.of(), List.of(sizes.get(sizes.size() - 1)), 1);
    Format<?> format = javaProblem.problem();
    Writer out =
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    out.write(
        format
            .framing()
            .header(
                batches.stream()
                    .mapToLong(batch -> (long) batch.count() * batch.sizes().size())
                    .sum()));
    for (Suite.Batch batch : batches) {
      for (int size : batch.sizes()) {
        IntFunction<Case> byNumber = source.generated(batch, size);
        for (int done = 0; done < batch.count(); done++) {
          out.write(byNumber.apply(done + 1).text());
        }
      }
    }
    out.write(format.framing().footer());
    out.flush();
    return Main.DONE;
  }
}
