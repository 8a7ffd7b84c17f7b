package newgame2.runner;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;

/**
 * Warm FOLDER CLASS: runs a solution on case after case, as wasm/runner/terminal/warm.ts describes.
 * Each case loads the solution's classes anew, and has its own streams. It builds on Java 8.
 */
public final class Warm {
  private static final ThreadGroup threads = new ThreadGroup("solution");
  private static volatile Case current;

  public static void main(String[] args) throws Exception {
    String mark = System.getenv("NEWGAME2_MARK");
    Path input = Paths.get(System.getenv("NEWGAME2_INPUT"));
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    PrintStream out = System.out, err = System.err;
    Properties properties = System.getProperties();
    while (requests.readLine() != null) {
      System.setProperties((Properties) properties.clone());
      Case next = current = new Case(Paths.get(args[0]), args[1]);
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(Files.readAllBytes(input))));
      System.setOut(next.streamTo(out));
      System.setErr(next.streamTo(err));
      new Thread(threads, next, "main").start();
      for (Thread[] living = new Thread[1]; threads.enumerate(living) > 0;) living[0].join();
      out.print(mark + " " + next.status + " " + next.nanoseconds / 1e6 + "\n");
      err.print(mark + "\n");
    }
  }

  /** Solutions call this in place of `System.exit`. What they print while unwinding is dropped. */
  public static void exit(int status) {
    current.end(status & 0xff);
    throw new Error("exit");
  }

  private static final class Case extends ClassLoader implements Runnable {
    private static final Map<String, byte[]> classFiles = new Hashtable<>();
    private final Path folder;
    private final String mainClass;
    private volatile boolean ended;
    int status;
    long nanoseconds;

    Case(Path folder, String mainClass) {
      this.folder = folder;
      this.mainClass = mainClass;
    }

    synchronized void end(int status) {
      if (!ended) this.status = status;
      ended = true;
    }

    @Override
    public void run() {
      try {
        Method main = loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      } catch (Throwable thrown) {
        System.err.print("Exception in thread \"main\" ");
        (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown)
            .printStackTrace();
        end(1);
      }
      nanoseconds = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** Buffered as the JVM's own streams are, so that what they would lose is lost here. */
    PrintStream streamTo(PrintStream real) throws IOException {
      OutputStream gate = new OutputStream() {
        @Override
        public void write(int value) {
          write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
          if (!ended) real.write(bytes, offset, length);
        }
      };
      return new PrintStream(new BufferedOutputStream(gate), true, "UTF-8");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        Path file = folder.resolve(name.replace('.', '/') + ".class");
        if (!classFiles.containsKey(name))
          classFiles.put(name, withOwnExit(Files.readAllBytes(file)));
        return defineClass(name, classFiles.get(name), 0, classFiles.get(name).length);
      } catch (IOException cause) {
        throw new ClassNotFoundException(name, cause);
      }
    }
  }

  /** Adds this class to a constant pool (JVMS 4.4), and makes it the owner of `System.exit`. */
  private static byte[] withOwnExit(byte[] classFile) throws IOException {
    final int utf8 = 1, longTag = 5, doubleTag = 6, classTag = 7, methodRef = 10, countAt = 8;
    final int[] sizeByTag = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4};
    ByteBuffer file = ByteBuffer.wrap(classFile);
    int count = file.getChar(countAt), end = countAt + 2;
    int[] entries = new int[count];
    String[] texts = new String[count];
    for (int index = 1; index < count; index++) {
      int tag = file.get(end), content = entries[index] = end + 1;
      end = content + sizeByTag[tag];
      if (tag == utf8)
        texts[index] = new String(classFile, end, file.getChar(content), "ISO-8859-1");
      if (tag == utf8) end += texts[index].length();
      if (tag == longTag || tag == doubleTag) index++;
    }
    for (int entry : entries) {
      if (entry == 0 || file.get(entry - 1) != methodRef) continue;
      String owner = texts[file.getChar(entries[file.getChar(entry)])];
      String name = texts[file.getChar(entries[file.getChar(entry + 2)])];
      if (owner.equals("java/lang/System") && name.equals("exit"))
        file.putChar(entry, (char) (count + 1));
    }
    file.putChar(countAt, (char) (count + 2));

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(classFile, 0, end);
    out.writeByte(utf8);
    out.writeUTF(Warm.class.getName().replace('.', '/'));
    out.writeByte(classTag);
    out.writeShort(count);
    out.write(classFile, end, classFile.length - end);
    return bytes.toByteArray();
  }
}
