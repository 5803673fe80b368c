package org.isolane.cli;

import java.io.PrintWriter;
import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.concurrent.Callable;
import org.isolane.kernels.Kernels;
import org.isolane.provider.IsolaneProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(name = "info", description = "List the services, the JVM and the kernels after warm-up.")
final class InfoCommand implements Callable<Integer> {
  private final Terminal terminal;

  InfoCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  static List<String> algorithms(Provider provider, String type) {
    return provider.getServices().stream()
        .filter(service -> service.getType().equals(type))
        .map(Provider.Service::getAlgorithm)
        .sorted()
        .toList();
  }

  @Override
  public Integer call() throws InterruptedException {
    Provider isolane = Security.getProvider(IsolaneProvider.NAME);
    PrintWriter out = terminal.out();
    out.println(isolane.getName() + " " + isolane.getVersionStr());
    out.printf(
        "JVM: %s %s (%s), %s %s%n",
        System.getProperty("java.vm.name"),
        Runtime.version(),
        System.getProperty("java.vendor"),
        System.getProperty("os.name"),
        System.getProperty("os.arch"));

    out.printf("%nServices%n");
    isolane.getServices().stream()
        .map(Provider.Service::getType)
        .distinct()
        .sorted()
        .forEach(
            type -> out.println("  " + type + ": " + String.join(", ", algorithms(isolane, type))));

    out.printf("%nKernels%n");
    Kernels.warmUp();
    Kernels.report().lines().forEach(line -> out.println("  " + line));
    return ExitCode.OK;
  }
}
