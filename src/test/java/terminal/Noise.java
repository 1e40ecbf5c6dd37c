package terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Random;

/** Random input for property tests. */
public final class Noise {
  /** Matches output that holds only printable ASCII lines. */
  public static final String PLAIN_TEXT = "[ -~\n]*";

  private Noise() {}

  /** Random bytes, mixed with pieces that mean something so as to get past the first check. */
  public static byte[] bytes(long seed, String... pieces) {
    Random random = new Random(seed);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    double share = random.nextDouble();
    for (int i = random.nextInt(200); i > 0; i--) {
      if (random.nextDouble() < share * share * share) {
        bytes.write(random.nextInt(256));
      } else {
        bytes.writeBytes(pieces[random.nextInt(pieces.length)].getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  public static String text(long seed, String... pieces) {
    return new String(bytes(seed, pieces), UTF_8);
  }
}
