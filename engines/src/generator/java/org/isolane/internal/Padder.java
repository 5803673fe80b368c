package org.isolane.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Carries out {@code NotInlined} on compiled classes. It removes that mark, so it pads once. */
public final class Padder {
  private static final String MARK = "Lorg/isolane/internal/NotInlined;";

  /** HotSpot's FreqInlineSize: it inlines no method with more bytes of code. */
  private static final int INLINED_BYTES = 325;

  private Padder() {}

  /** Takes the root of the classes. */
  public static void main(String[] args) throws IOException {
    try (var files = Files.walk(Path.of(args[0]))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".class")).toList()) {
        padMarkedMethods(file);
      }
    }
  }

  private static void padMarkedMethods(Path file) throws IOException {
    ClassNode type = new ClassNode();
    new ClassReader(Files.readAllBytes(file)).accept(type, 0);
    boolean changed = false;
    for (MethodNode method : type.methods) {
      if (method.invisibleAnnotations != null
          && method.invisibleAnnotations.removeIf(mark -> mark.desc.equals(MARK))) {
        if ((method.access & Opcodes.ACC_BRIDGE) == 0) { // javac marks a method's bridge too.
          pad(method);
        }
        changed = true;
      }
    }
    if (changed) {
      ClassWriter writer = new ClassWriter(0);
      type.accept(writer);
      Files.write(file, writer.toByteArray());
    }
  }

  /** The verifier reads unreachable code too, and wants a frame before it and a throw after. */
  private static void pad(MethodNode method) {
    method.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
    for (int i = 0; i < INLINED_BYTES; i++) {
      method.visitInsn(Opcodes.NOP);
    }
    method.visitInsn(Opcodes.ATHROW);
    method.maxStack = Math.max(method.maxStack, 1);
  }
}
