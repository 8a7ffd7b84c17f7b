package jdk.internal.newgame2;

import java.io.*;

/** Stands in for a class that the pack lacks, so that an unused import of it still compiles. */
final class Hollow {
  /** A public class with no members (JVMS 4.1). */
  static byte[] classFile(String name) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.writeInt(0xCAFEBABE);
    out.writeInt(61); // The version of Java 17.
    out.writeShort(5); // The constant pool has the text and the class of two names.
    int index = 1;
    for (String className : new String[] {name, "java/lang/Object"}) {
      out.writeByte(1);
      out.writeUTF(className);
      out.writeByte(7);
      out.writeShort(index);
      index += 2;
    }
    // Its flags, itself, its superclass, and no interfaces, fields, methods or attributes.
    for (int item : new int[] {0x21, 2, 4, 0, 0, 0, 0}) out.writeShort(item);
    return bytes.toByteArray();
  }
}
