import java.io.*;
import java.nio.file.*;
import java.time.LocalDateTime;
import java.util.*;
import java.util.regex.Pattern;
import java.util.zip.*;
import jdk.internal.org.objectweb.asm.*;

/**
 * Pack CONTENTS HOST OUT: copies the classes that CONTENTS lists from this JDK, and those in the
 * folder HOST, to OUT/openjdk.jar, and the JDK's notices to OUT. No instruction is changed.
 */
public class Pack {
  static final Map<String, byte[]> jdk = new HashMap<>();
  static final Map<String, byte[]> pack = new TreeMap<>();
  static final Set<String> exported = new TreeSet<>();

  public static void main(String[] args) throws IOException {
    Path out = Path.of(args[2]);
    readJdk();
    List<String> rules = Files.readAllLines(Path.of(args[0]));
    Pattern wanted = pattern(rules, "+"), unwanted = pattern(rules, "-");
    Pattern debugged = pattern(rules, "g");
    for (String name : jdk.keySet())
      if (wanted.matcher(name).matches() && !unwanted.matcher(name).matches()) add(name, debugged);

    Path host = Path.of(args[1]);
    try (var files = Files.walk(host)) {
      for (Path file : files.filter(Files::isRegularFile).toList())
        pack.put(host.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
    }
    pack.put("module-info.class", moduleInfo());
    pack.put("absent.txt", absentClasses().getBytes("UTF-8"));
    writeJar(out.resolve("openjdk.jar"));
    writeNotices(out.resolve("LICENSE.txt"));
  }

  static Pattern pattern(List<String> rules, String mark) {
    var marked = rules.stream().filter(rule -> rule.startsWith(mark + " "));
    String names = String.join("|", marked.map(rule -> rule.substring(2)).toList());
    return Pattern.compile("(" + names.replace("*", "[^/]*") + ")(\\$.*)?");
  }

  static void readJdk() throws IOException {
    var image = FileSystems.getFileSystem(java.net.URI.create("jrt:/"));
    for (var reference : java.lang.module.ModuleFinder.ofSystem().findAll()) {
      var module = reference.descriptor();
      if (module.name().startsWith("jdk.incubator")) continue;
      for (var export : module.exports())
        if (!export.isQualified()) exported.add(export.source().replace('.', '/'));
      Path root = image.getPath("/modules", module.name());
      try (var files = Files.walk(root)) {
        for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList())
          jdk.put(root.relativize(file).toString().replace(".class", ""), Files.readAllBytes(file));
      }
    }
  }

  /** Adds a class and its supertypes, without the stack maps that only a verifier reads. */
  static void add(String name, Pattern debugged) {
    if (name == null || pack.containsKey(name + ".class")) return;
    ClassReader reader = new ClassReader(jdk.get(name));
    ClassWriter writer = new ClassWriter(0);
    int skipped = debugged.matcher(name).matches() ? 0 : ClassReader.SKIP_DEBUG;
    reader.accept(new RunOnly(name, writer), skipped | ClassReader.SKIP_FRAMES);
    pack.put(name + ".class", writer.toByteArray());
    add(reader.getSuperName(), debugged);
    for (String type : reader.getInterfaces()) add(type, debugged);
  }

  /** javac is shown one module, which exports what all of the JDK's do. */
  static byte[] moduleInfo() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V15, Opcodes.ACC_MODULE, "module-info", null, null, null);
    ModuleVisitor module = writer.visitModule("java.base", 0, null);
    for (String name : exported) module.visitExport(name, 0);
    return writer.toByteArray();
  }

  /** The public classes that the JDK has and the pack lacks, one to a line. */
  static String absentClasses() {
    var lines = new StringBuilder();
    for (String name : new TreeSet<>(jdk.keySet())) {
      boolean visible = exported.contains(name.replaceAll("/[^/]*$", ""));
      if (!visible || pack.containsKey(name + ".class")) continue;
      if ((new ClassReader(jdk.get(name)).getAccess() & Opcodes.ACC_PUBLIC) != 0)
        lines.append(name).append('\n');
    }
    return lines.toString();
  }

  /** Its entries are stored as they are, because the whole compresses far better than each. */
  static void writeJar(Path file) throws IOException {
    try (var jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      jar.setLevel(Deflater.NO_COMPRESSION);
      for (var entry : pack.entrySet()) {
        var checksum = new CRC32();
        checksum.update(entry.getValue());
        var header = new ZipEntry(entry.getKey());
        header.setMethod(ZipEntry.STORED);
        header.setSize(entry.getValue().length);
        header.setCrc(checksum.getValue());
        header.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        jar.putNextEntry(header);
        jar.write(entry.getValue());
      }
    }
  }

  static void writeNotices(Path file) throws IOException {
    String version = System.getProperty("java.version").replaceAll("-.*", "");
    Path jmod = Path.of(System.getProperty("java.home"), "jmods", "java.base.jmod");
    try (var base = new ZipFile(jmod.toFile()); var out = new PrintStream(file.toFile(), "UTF-8")) {
      out.printf("""
          The Java runtime holds part of OpenJDK %1$s, under the GNU General Public License,
          version 2, with the Classpath Exception. Its source is at
          https://github.com/openjdk/jdk17u/tree/jdk-%1$s-ga
          Some attributes that running does not need were removed from its class files. The
          classes in jdk/internal/newgame2 are not OpenJDK's, and are under newgame2's licence.
          """, version);
      for (ZipEntry entry : Collections.list(base.entries())) {
        if (!entry.getName().startsWith("legal/")) continue;
        out.print("\n======== " + entry.getName() + "\n\n");
        base.getInputStream(entry).transferTo(out);
      }
    }
  }
}
