import java.awt.Point;
import java.io.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.sql.Array;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.swing.text.Position;

/** The parts of the library that solutions use. Two of the imports are an IDE's strays. */
public class Library {
  static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
  static void show(Object... values) { out.println(Arrays.deepToString(values)); }

  @SuppressWarnings("unchecked")
  public static void main(String[] args) throws Exception {
    String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    Scanner scanner = new Scanner(new ByteArrayInputStream(input.getBytes()));
    show(scanner.nextInt(), scanner.nextLong(), scanner.nextLine(), scanner.nextDouble(), scanner.next(), scanner.hasNext());
    var tokens = new StreamTokenizer(new StringReader(input));
    show(tokens.nextToken(), tokens.nval, new DataInputStream(System.in).read(), System.in.available());
    show(new BufferedReader(new StringReader(input)).lines().map(line -> line.trim().split("\\s+")).toArray(), new StringTokenizer(input).countTokens());
    show(new File("absent.dat").exists(), System.getProperty("absent"), System.getenv("ABSENT"), System.lineSeparator());
    try { new FileReader("absent.dat"); } catch (IOException e) { show(e); }

    Deque<Point>[] piles = new ArrayDeque[2];
    Arrays.setAll(piles, i -> new ArrayDeque<>(List.of(new Point(i, 1))));
    show(piles, new Point(1, 2).hashCode(), new Point(3, 4).distance(0, 0));
    Random random = new Random(17837);
    List<Integer> numbers = random.ints(60, -50, 50).boxed().collect(Collectors.toList());
    Collections.shuffle(numbers, random);
    show(new HashSet<>(numbers), new TreeSet<>(numbers).headSet(0), new PriorityQueue<>(numbers), new LinkedHashSet<>(numbers), new Vector<>(numbers.subList(2, 5)));
    numbers.sort(Comparator.<Integer>comparingInt(Math::abs).thenComparing(Comparator.reverseOrder()));
    Collections.reverse(numbers);
    show(numbers, numbers.stream().collect(Collectors.groupingBy(n -> n % 3, TreeMap::new, Collectors.counting())), numbers.toArray(new Integer[0]));
    show(IntStream.rangeClosed(1, 9).mapToObj(Integer::toString).collect(Collectors.joining(",")), Stream.of(input.split(" ")).sorted().distinct().toList(), LongStream.of(1, 2).summaryStatistics());
    int[] sorted = random.ints(200).toArray();
    Arrays.sort(sorted);
    show(Arrays.hashCode(sorted), Arrays.equals(sorted, sorted.clone()), Arrays.binarySearch(sorted, 0), BitSet.valueOf(new long[] {37}), random.nextGaussian() < 9, Math.random() < 1);
    show(new Hashtable<>(Map.of(1, 2)), new ConcurrentHashMap<>(Map.of(1, 2)), new ConcurrentLinkedDeque<>(Set.of(1)), new LinkedBlockingQueue<>(List.of(1)).poll(), new CopyOnWriteArrayList<>(List.of(1)));
    show(new AtomicInteger(1).incrementAndGet(), new AtomicBoolean().compareAndSet(false, true), new AtomicReference<>("a").getAndSet("b"), new AtomicIntegerArray(2).getAndSet(1, 2), ThreadLocalRandom.current().nextInt(1));

    out.printf("%d %5s %-4d| %.2f %,d %x %c %b %e%n", 1, "말", 2, 3.14159, 1234567, 255, 'c', true, 0.5);
    show(new DecimalFormat("#,##0.00").format(1234.5), MessageFormat.format("{0} {1}", "a", 1000), BigInteger.TWO.pow(100).mod(BigInteger.valueOf(1000000007)), BigDecimal.ONE.divide(new BigDecimal(3), 5, RoundingMode.HALF_UP));
    show("새로운 Game".toUpperCase(), "a-b".replace("-", "칸").repeat(2), new StringBuffer("가나").reverse().insert(1, 2), Pattern.compile("(\\d)\\p{L}").matcher("1가").replaceAll("$1"), Character.getNumericValue('7'), " a ".strip().chars().sum(), """
        text
          block""");

    Thread deep = new Thread(null, () -> show(Thread.currentThread().getName()), "deep", 1 << 26);
    deep.start();
    deep.join();
    out.close();
    System.exit(3);
  }
}
