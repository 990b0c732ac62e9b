package org.nakade.training;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nakade.batch.OutputFile;
import org.nakade.tsumego.network.Example;

/**
 * The folder in which a training run keeps its last rounds' examples and its learners' state, so
 * that it can be stopped at any moment and go on. Each file is replaced in one step.
 */
final class Notebook {
  private static final String HEADING = "nakade training 2: ";
  private static final String CHECKPOINT = "checkpoint.bin";

  private final Path folder;
  private final String run;

  /** A folder belongs to one {@code run}, which names what must not change when it goes on. */
  Notebook(Path folder, String run) throws IOException {
    this.folder = folder;
    this.run = run;
    try {
      Files.createDirectories(folder);
    } catch (IOException failure) {
      throw new IOException("cannot make the folder " + folder, failure);
    }
  }

  Optional<List<Example>> examples(int round) throws IOException {
    List<Example> examples = new ArrayList<>();
    boolean found =
        read(
            examplesFile(round),
            in -> {
              for (int left = in.readInt(); left > 0; left--) {
                examples.add(Example.read(in));
              }
            });
    return found ? Optional.of(examples) : Optional.empty();
  }

  void saveExamples(int round, List<Example> examples) {
    write(
        examplesFile(round),
        out -> {
          out.writeInt(examples.size());
          for (Example example : examples) {
            example.write(out);
          }
        });
  }

  void dropExamplesUpTo(int last) throws IOException {
    for (int round = 1; round <= last; round++) {
      Files.deleteIfExists(examplesFile(round));
    }
  }

  /** Brings the pupils to the last checkpoint, and returns its round: 0 if there is none. */
  int restore(List<Pupil> pupils) throws IOException {
    int[] round = {0};
    read(
        folder.resolve(CHECKPOINT),
        in -> {
          round[0] = in.readInt();
          for (Pupil pupil : pupils) {
            pupil.restore(in);
          }
        });
    return round[0];
  }

  void saveCheckpoint(int round, List<Pupil> pupils) {
    write(
        folder.resolve(CHECKPOINT),
        out -> {
          out.writeInt(round);
          for (Pupil pupil : pupils) {
            pupil.save(out);
          }
        });
  }

  private Path examplesFile(int round) {
    return folder.resolve("round-" + round + ".bin");
  }

  private boolean read(Path file, Use<DataInputStream> reader) throws IOException {
    if (!Files.exists(file)) {
      return false;
    }
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      String heading = in.readUTF();
      if (!heading.equals(HEADING + run)) {
        throw new IOException("it is not from a run with " + run);
      }
      reader.accept(in);
      return true;
    } catch (IOException failure) {
      String cause = failure instanceof EOFException ? "it ends too soon" : failure.getMessage();
      throw new IOException("cannot go on from " + file + ": " + cause, failure);
    }
  }

  private void write(Path file, Use<DataOutputStream> writer) {
    new OutputFile(file, "the state of the training")
        .write(
            stream -> {
              DataOutputStream out = new DataOutputStream(stream);
              out.writeUTF(HEADING + run);
              writer.accept(out);
            });
  }

  private interface Use<T> {
    void accept(T stream) throws IOException;
  }
}
