import jdk.internal.org.objectweb.asm.*;

/** Drops what only a compiler or reflection reads, from code that no program can name. */
final class RunOnly extends ClassVisitor {
  private final String className;
  private final boolean internal;

  RunOnly(String className, ClassVisitor next) {
    super(Opcodes.ASM8, next);
    this.className = className;
    this.internal = !className.startsWith("java/");
  }

  private boolean isHidden(int access) {
    return internal || (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) == 0;
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    super.visit(version, access, name, internal ? null : signature, parent, interfaces);
  }

  @Override
  public void visitInnerClass(String name, String outer, String simpleName, int access) {
    if (!internal || name.equals(className)) super.visitInnerClass(name, outer, simpleName, access);
  }

  /** The JDK's ASM is older than sealed classes, and would refuse them. */
  @Override
  @SuppressWarnings("deprecation")
  public void visitPermittedSubclassExperimental(String subclass) {
    cv.visitPermittedSubclassExperimental(subclass);
  }

  @Override
  public void visitNestHost(String host) {}

  @Override
  public void visitNestMember(String member) {}

  @Override
  public FieldVisitor visitField(
      int access, String name, String descriptor, String signature, Object value) {
    return super.visitField(access, name, descriptor, isHidden(access) ? null : signature, value);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] thrown) {
    if (!isHidden(access)) return super.visitMethod(access, name, descriptor, signature, thrown);
    return new MethodVisitor(api, super.visitMethod(access, name, descriptor, null, null)) {
      @Override
      public AnnotationVisitor visitAnnotation(String type, boolean visible) {
        return null;
      }
    };
  }
}
