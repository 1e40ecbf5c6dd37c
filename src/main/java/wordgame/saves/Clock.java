package wordgame.saves;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** Unlike java.time.Clock, this can put off finding the zone, which is slow and seldom needed. */
public interface Clock {
  long millis();

  ZoneId zone();

  default LocalDate today() {
    return LocalDate.ofInstant(Instant.ofEpochMilli(millis()), zone());
  }
}
