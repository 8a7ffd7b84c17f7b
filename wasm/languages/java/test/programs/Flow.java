import java.util.*;

/** Switches, finally, arrays of each type, and expressions that shuffle the operand stack. */
public class Flow {
  enum Colour { WHITE, RED, BLUE }
  static int staticInt; static long staticLong; static float staticFloat; static double staticDouble;
  int i; long l; float f; double d; byte b; char c; short s; boolean z; String text = "";

  static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

  static String switches(int n) {
    String dense = switch (n) { case -1 -> "minus"; case 0, 1 -> "small"; case 3 -> "three"; default -> "other"; };
    switch (n) {
      case Integer.MIN_VALUE: dense += " least";
      case 1000: dense += " far"; break;
      case Integer.MAX_VALUE: return dense + " most";
    }
    return dense;
  }

  static int finish(int how) {
    for (int round = 0; ; round++) {
      try {
        try {
          if (how == 0) return round;
          if (how == 1 && round < 2) continue;
          if (how == 2) throw new IllegalStateException("inner");
          break;
        } finally {
          show("finally", how, round += 10);
        }
      } catch (IllegalArgumentException | IllegalStateException e) {
        try { return -1; } finally { if (how == 2) return -2; }
      }
    }
    return 99;
  }

  static synchronized long wide(long a, int b, double c, float d) { return (long) (a + b + c + d); }
  static float half(float x) { return x / 2; }
  static double third(double x) { return x / 3; }
  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
  static void forever() { forever(); }

  public static void main(String[] args) throws Exception {
    for (int n : new int[] {-2, -1, 0, 1, 2, 3, 4, 1000, Integer.MIN_VALUE, Integer.MAX_VALUE}) show(switches(n));
    for (String word : List.of("Aa", "BB", "말")) show(switch (word) { case "Aa" -> 1; case "BB" -> 2; default -> 3; });
    for (Colour colour : Colour.values()) switch (colour) { case RED -> show("red"); default -> show(colour); }
    for (int how = 0; how < 3; how++) show(finish(how));
    try (AutoCloseable first = () -> show("closed"); AutoCloseable second = () -> { throw new Exception("closing"); }) {
      throw new RuntimeException("body");
    } catch (RuntimeException e) { show(e, e.getSuppressed()); }

    int x = 1;
    show(x + (x = 5) + x, x++ + x++, x-- - --x, x += x += 2, x = x++, x, x += 1000, x -= 40000);
    int y = x > 0 ? x++ : x--, z = y + (y > 3 ? (y = 2) : 7) * y;
    show(x, y, z, 1 + switch (x) { default -> { try { yield 1 / (y - 2); } catch (ArithmeticException e) { yield 8; } } });
    long big = 3; big = big++ + big; wide(big, 1, 2, 3); third(1);
    show(big, wide(1L << 40, 2, 3.5, 4.5f), half(3), third(1));

    Flow o = new Flow();
    show(o.i++, ++o.l, o.l++, o.f += 1.1f, o.d -= 2.2, o.b += 200, o.c += 65, o.s -= 40000, o.z ^= true, o.text += o.i);
    show(staticInt++, staticLong++, ++staticLong, staticFloat += 0.1f, staticDouble += 0.1, staticInt = o.i = x = 4);
    int[] ints = {1, 2}; long[] longs = {1, 2}; float[] floats = {1, 2}; double[] doubles = {1, 2};
    byte[] bytes = {127}; char[] chars = {'가'}; short[] shorts = {-32768}; boolean[] flags = {true}; String[] texts = {"a"};
    int at = 0;
    show(ints[at] = at = 1, ints[at]++, longs[0]++, longs[1] <<= 40, floats[0] /= 3, doubles[1]--, ++bytes[0], chars[0]++, --shorts[0], flags[0] &= false, texts[0] += 1L);
    show(ints, longs, floats, doubles, bytes, chars, shorts, flags, texts, new int[2][1][2], new long[2][], new String[1][0][3], ints.clone());
    show(ints instanceof Object, (Object) texts instanceof Object[], (Object) ints instanceof long[], (Object) new int[0][] instanceof Cloneable[]);
    synchronized (o) { show(o == null, o != null, texts[0] == "a1", texts[0].intern() == "a1"); }

    outer:
    for (int row = 0; row < 3; row++) {
      int column = 0;
      do { if (column > row) continue outer; if (row == 2) break outer; show(row, column); } while (++column < 3);
    }
    show(depth(20000));
    try { forever(); } catch (StackOverflowError e) { show(e); }
  }
}
