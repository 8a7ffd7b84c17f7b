import java.util.*;

/** The words of each exception that the machine raises, and of the library's common ones. */
public class Faults {
  static List<Integer>[][] board = new List[2][2];
  static Faults nobody;
  int[] cells; Faults next; long count;

  static Faults find(int number, String name, List<?>[] among) { return null; }
  static void attempt(Runnable step) {
    try { step.run(); System.out.println("fine"); } catch (RuntimeException | OutOfMemoryError e) { System.out.println(e); }
  }

  public static void main(String[] args) {
    int row = 1; int[] at = {0, 1}; Faults one = new Faults(); long[] longs = null; Integer boxed = null; Object text = "text";
    attempt(() -> board[row][at[1]].add(3));
    attempt(() -> board[row - 1][0].size());
    attempt(() -> one.cells[0]++);
    attempt(() -> one.next.next = one);
    attempt(() -> nobody.count++);
    attempt(() -> longs[0] = 1);
    attempt(() -> System.out.println(one.cells.length));
    attempt(() -> System.out.println(boxed + 1));
    attempt(() -> find(1, "", null).toString());
    attempt(() -> (row > 0 ? nobody : one).hashCode());
    attempt(() -> ((String) (Object) nobody).length());
    attempt(() -> { RuntimeException nothing = null; throw nothing; });
    attempt(() -> { synchronized (nobody) {} });
    attempt(() -> { throw new NullPointerException(); });
    attempt(() -> { int top = new LinkedList<Integer>().poll(); });
    attempt(() -> new StringTokenizer(null));
    attempt(() -> at[2] = 0);
    attempt(() -> System.out.println(new double[1][-row + 2][-row]));
    attempt(() -> System.out.println((new double[1])[-row]));
    attempt(() -> System.out.println((Integer) text));
    attempt(() -> System.out.println((Faults) text));
    attempt(() -> ((Object[]) new String[1])[0] = 1);
    attempt(() -> System.out.println(new long[1 << 30].length));
    attempt(() -> System.arraycopy(at, 1, at, 0, 2));
    attempt(() -> System.arraycopy(at, 0, at, -1, 1));
    attempt(() -> System.arraycopy(board, 0, board, 0, -1));
    attempt(() -> System.arraycopy(at, 0, new long[2], 0, 1));
    attempt(() -> new ArrayList<>().get(0));
    attempt(() -> new LinkedList<>().remove(1));
    attempt(() -> new Stack<>().pop());
    attempt(() -> Integer.parseInt("1 2"));
    attempt(() -> "abc".charAt(3));
    attempt(() -> new Scanner("x").nextInt());
    attempt(() -> { var list = new ArrayList<>(List.of(1, 2, 3)); for (int item : list) list.add(item); });

    System.out.println("the last is not caught");
    try {
      List.of(1).forEach(item -> new ArrayList<>().get(item));
    } catch (RuntimeException cause) {
      throw new IllegalStateException("말", cause);
    }
  }
}
