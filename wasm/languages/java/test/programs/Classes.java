import java.util.*;
import java.util.function.*;

/** Initialisation, dispatch, interface defaults, records, enums and lambdas. */
public class Classes {
  static int say(Object what) { System.out.println(what); return 1; }

  interface Plain { int MARK = say("Plain"); }
  interface Top { int MARK = say("Top"); default String who() { return "top" + secret(); } private int secret() { return 1; } static int one() { return 1; } }
  interface Left extends Top { default String who() { return "left " + Top.super.who(); } }
  interface Right extends Top {}
  static class Base { static final int CONSTANT = 4; static int count = say("Base"); int field = 1; Base() { say(name()); } String name() { return "base"; } private int own() { return 1; } }
  static class Derived extends Base implements Right, Left, Plain { static int mark = say("Derived"); int field = 2; String name() { return "derived" + field + super.name(); } int own() { return 2; } }
  static class Broken { static int value = 1 / (Base.count - 1); }
  static class Ping { static int value = Pong.value + 1; }
  static class Pong { static int value = Ping.value + 1; }
  static class Sheep implements Cloneable { long wool = 3; Sheep copy() throws Exception { return (Sheep) clone(); } }
  static class Shadow extends ArrayList<String> { String elementData(int index) { return "mine"; } }
  sealed interface Shape permits Cell, Nothing {}
  record Cell(int row, long column, double weight, char mark, boolean on, String name) implements Shape {}
  record Nothing() implements Shape {}
  enum Way { UP { Way flip() { return DOWN; } }, DOWN; Way flip() { return UP; } }
  int outer = 5;
  class Inner { int sum() { IntSupplier both = () -> outer + hashCode(); return both.getAsInt(); } public int hashCode() { return 1; } }
  static long twice(long x) { return 2 * x; }

  public static void main(String[] args) throws Exception {
    say(Base.CONSTANT + " " + new Derived[1].length);
    say(Derived.count);
    Derived derived = new Derived();
    say(derived.who() + ((Base) derived).field + derived.field + ((Base) derived).own() + Top.one() + Plain.MARK);
    for (int i = 0; i < 2; i++) try { say(Broken.value); } catch (Error e) { say(e); }
    say(Ping.value + " " + Pong.value + " " + new Sheep().copy().wool + " " + new Classes().new Inner().sum());
    var shadow = new Shadow(); shadow.add("theirs"); say(shadow.get(0));

    Cell cell = new Cell(1, 2, 0.5, 'x', true, null);
    say(cell + " " + cell.hashCode() + cell.equals(new Cell(1, 2, 0.5, 'x', true, null)) + cell.equals(new Cell(1, 3, 0.5, 'x', true, null)) + cell.equals(null) + new Nothing());
    say(Way.UP.flip() + " " + Way.valueOf("DOWN") + EnumSet.allOf(Way.class) + new EnumMap<>(Map.of(Way.UP, 1)));
    for (Class<?> type : List.of(Cell.class, int[][].class, long.class, Way.UP.getClass(), Classes.class, Top.class))
      say(type + " " + type.getSimpleName() + " " + type.getSuperclass() + " " + type.isEnum());
    say("" + (byte) -1 + (short) 2 + 'c' + 1.5f + null + "\u0001\0" + args.length + "\u0002😀");

    long captured = 1L << 40; double ratio = 0.5;
    Function<Integer, Long> widening = Classes::twice;
    ToDoubleFunction<String> length = String::length;
    Supplier<List<int[]>> maker = ArrayList::new;
    IntFunction<int[]> array = int[]::new;
    Supplier<String> bound = derived::who;
    Consumer<Long> dropped = Classes::twice;
    DoubleBinaryOperator mixed = (a, b) -> a * captured + b * ratio;
    Runnable marked = (Runnable & Plain & java.io.Serializable) () -> say("ran");
    dropped.accept(1L); marked.run();
    say(widening.apply(4) + " " + length.applyAsDouble("abc") + maker.get() + array.apply(2).length + bound.get() + mixed.applyAsDouble(1, 2) + (marked instanceof Plain));
  }
}
