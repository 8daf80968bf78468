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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.input.Format;
import prunelab.input.Settings;
import prunelab.reports.folder.Suite;

@Command(
    description =
        "Prints seeded instances as a judge file: those that a sweep with the same options runs.",
    footer = "%nExample: prunelab generate sticks --family narrow --size 64 --count 10 --seed 7")
final class GenerateCommand implements Callable<Integer> {
  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Mixin private final FamilyOptions instances = new FamilyOptions();

  @Override
  public Integer call() throws IOException {
    print(problem.subject().generator());
    return Main.DONE;
  }

  private <I> void print(Generator<I> generator) throws IOException {
    List<Integer> sizes = generator.defaults().sizes();
    List<Suite.Batch> batches =
        instances.batches(generator, List.of(sizes.get(sizes.size() - 1)), 1);
    Format<I> format = generator.problem();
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
      Family<I> family = generator.family(batch.family());
      Settings params = family.settings(batch.params());
      for (int size : batch.sizes()) {
        for (int done = 0; done < batch.count(); done++) {
          out.write(format.write(family.instance(size, params, batch.seed(), done + 1)));
        }
      }
    }
    out.write(format.framing().footer());
    out.flush();
  }
}
