package jdk.internal.newgame2;

import com.sun.tools.javac.api.JavacTool;
import java.io.*;
import java.net.*;
import java.util.*;
import javax.tools.*;
import javax.tools.JavaFileObject.Kind;

/** Runs javac with the host, and not a disk, behind its files (`compiler.ts`). */
final class Compiler implements JavaFileManager {
  /** The names of the classes in a package. */
  private static native String[] list(String packageName);

  private static native byte[] read(String className);

  private static native void write(String className, byte[] bytes);

  /** Gives javac's messages, or null if it succeeds. */
  static String compile(String fileName, String source) throws URISyntaxException {
    var file = new SimpleJavaFileObject(new URI(null, null, fileName, null), Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
      }
    };
    // -Xjcov marks where each statement starts, for the tracer.
    var options = List.of("-g", "-Xjcov", "-proc:none", "-nowarn", "-Xdiags:compact");
    var messages = new StringWriter();
    var task =
        JavacTool.create().getTask(messages, new Compiler(), null, options, null, List.of(file));
    return task.call() ? null : messages.toString();
  }

  private static final class ClassFile extends SimpleJavaFileObject {
    private static final URI NOWHERE = URI.create("class");
    final String className;

    ClassFile(String className) {
      super(NOWHERE, Kind.CLASS);
      this.className = className;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(read(className));
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          Compiler.write(className, toByteArray());
        }
      };
    }
  }

  private enum Library implements Location {
    MODULE;

    public String getName() {
      return "java.base";
    }

    public boolean isOutputLocation() {
      return false;
    }
  }

  public boolean hasLocation(Location location) {
    return location == Library.MODULE || location == StandardLocation.SYSTEM_MODULES
        || location == StandardLocation.CLASS_PATH;
  }

  public Iterable<Set<Location>> listLocationsForModules(Location location) {
    return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(Library.MODULE))
                                                       : List.of();
  }

  public String inferModuleName(Location location) {
    return location.getName();
  }

  public Iterable<JavaFileObject> list(
      Location location, String name, Set<Kind> kinds, boolean recurse) {
    var files = new ArrayList<JavaFileObject>();
    if (location == Library.MODULE && kinds.contains(Kind.CLASS))
      for (String className : list(name)) files.add(new ClassFile(className));
    return files;
  }

  public String inferBinaryName(Location location, JavaFileObject file) {
    return ((ClassFile) file).className;
  }

  public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) {
    boolean exists = location == Library.MODULE && kind == Kind.CLASS && name.equals("module-info");
    return exists ? new ClassFile(name) : null;
  }

  public JavaFileObject getJavaFileForOutput(
      Location location, String name, Kind kind, FileObject sibling) {
    return new ClassFile(name);
  }

  public FileObject getFileForInput(Location location, String packageName, String name) {
    return null;
  }

  public FileObject getFileForOutput(
      Location location, String packageName, String name, FileObject sibling) {
    return null;
  }

  public ClassLoader getClassLoader(Location location) {
    return null;
  }

  public boolean isSameFile(FileObject one, FileObject other) {
    return one == other;
  }

  public boolean contains(Location location, FileObject file) {
    return false;
  }

  public boolean handleOption(String option, Iterator<String> remaining) {
    return false;
  }

  public int isSupportedOption(String option) {
    return -1;
  }

  public void flush() {}

  public void close() {}
}
