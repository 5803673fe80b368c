package org.isolane.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.isolane.bigint.internal.fixed.Int;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class NotInlinedTest {
  /** An instruction has a byte at least. */
  @ParameterizedTest
  @CsvSource({"zeroMask, 1", "oneMask, 0"})
  void theBuildPadsAMarkedMethodOnceToWhatThisJvmDoesNotInline(String name, int pads)
      throws Exception {
    ClassNode type = new ClassNode();
    try (InputStream in = Int.class.getResourceAsStream("Int.class")) {
      new ClassReader(in).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    }
    MethodNode method = type.methods.stream().filter(m -> m.name.equals(name)).findAny().get();
    long instructions =
        Arrays.stream(method.instructions.toArray()).filter(i -> i.getOpcode() >= 0).count();
    HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    int inlinedBytes = Integer.parseInt(vm.getVMOption("FreqInlineSize").getValue());
    assertEquals(pads, (instructions - 1) / inlinedBytes);
  }
}
