/** Every arithmetic, conversion and comparison instruction, on every pair of awkward values. */
public class Arithmetic {
  static final int[] INTS = {0, 1, -1, 7, -7, 31, 32, 33, 64, 128, 65536, 16777217, Integer.MAX_VALUE, Integer.MIN_VALUE};
  static final long[] LONGS = {0, 1, -1, 7, 1L << 32, (1L << 53) + 1, (1L << 60) + (1L << 36) + 1, -(1L << 60) - (1L << 36) - 1, Long.MAX_VALUE, Long.MIN_VALUE};
  static final double[] DOUBLES = {0.0, -0.0, 1, 2, -1.5, 0.1, 3e9, -3e9, 1e19, -1e19, 1e300, Double.MIN_VALUE, Double.NaN, 1 / 0.0, -1 / 0.0};

  static void show(Object... values) {
    var line = new StringBuilder();
    for (Object value : values) {
      if (value instanceof Double d) line.append(Double.doubleToLongBits(d));
      else if (value instanceof Float f) line.append(Float.floatToIntBits(f));
      else line.append(value);
      line.append(' ');
    }
    System.out.println(line);
  }

  public static void main(String[] args) {
    for (int a : INTS) {
      show(-a, (byte) a, (int) (char) a, (short) a, (long) a, (float) a, (double) a, a - Integer.MIN_VALUE, a + 300);
      show(a == 0, a != 0, a < 0, a >= 0, a > 0, a <= 0, a == 7, a != 7, a < 7, a >= 7, a > 7, a <= 7, 7 < a);
      for (int b : INTS) {
        show(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a == b, a != b, a < b, a >= b, a > b, a <= b);
        try { show(a / b); } catch (ArithmeticException e) { show(e); }
        try { show(a % b); } catch (ArithmeticException e) { show(e); }
      }
    }
    for (long a : LONGS) {
      show(-a, (int) a, (float) a, (double) a, a + 1L, a * 0L);
      for (int b : INTS) show(a << b, a >> b, a >>> b);
      for (long b : LONGS) {
        show(a + b, a - b, a * b, a & b, a | b, a ^ b, a < b, a == b, a > b);
        try { show(a / b); } catch (ArithmeticException e) { show(e); }
        try { show(a % b); } catch (ArithmeticException e) { show(e); }
      }
    }
    for (double a : DOUBLES) {
      float f = (float) a;
      show(-a, (int) a, (long) a, f, -f, (int) f, (long) f, (double) f, f + 0f, f * 1f, f * 2f, a + 0.0, a * 1.0);
      show("" + a, "" + f, Math.sqrt(a), Math.floor(a), Math.round(a), Math.abs(a), Math.pow(a, 2));
      for (double b : DOUBLES) {
        float g = (float) b;
        show(a + b, a - b, a * b, a / b, a % b, a < b, a <= b, a == b, a > b, a >= b);
        show(f + g, f - g, f * g, f / g, f % g, f < g, f <= g, f == g, f > g, f >= g);
      }
    }
  }
}
