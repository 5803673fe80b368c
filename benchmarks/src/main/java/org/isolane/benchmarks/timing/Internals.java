package org.isolane.benchmarks.timing;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.security.GeneralSecurityException;
import java.util.Objects;
import org.isolane.benchmarks.jmh.Work;

/** Reaches code that is private, or that only a former commit has. Names omit "org.isolane.". */
final class Internals {
  private Internals() {}

  /** Finds the method at once, and returns its call. A static method's target is a class's name. */
  static Work call(Object target, String name, Object... arguments) {
    Class<?> type = target instanceof String named ? type(named) : target.getClass();
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
        method.setAccessible(true);
        return () -> {
          try {
            return Objects.requireNonNullElse(method.invoke(target, arguments), target);
          } catch (ReflectiveOperationException e) {
            throw new GeneralSecurityException(name + " failed", e);
          }
        };
      }
    }
    throw new IllegalArgumentException(type + " has no " + name);
  }

  /** Takes the name of a class that has one constructor. */
  static Object make(String name, Object... arguments) throws GeneralSecurityException {
    Constructor<?> constructor = type(name).getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new GeneralSecurityException("No " + name + " was made", e);
    }
  }

  static Object field(Object target, String name) throws GeneralSecurityException {
    try {
      Field field = target.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return field.get(target);
    } catch (ReflectiveOperationException e) {
      throw new GeneralSecurityException(name + " cannot be read", e);
    }
  }

  private static Class<?> type(String name) {
    try {
      return Class.forName("org.isolane." + name);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException("These classes have no " + name, e);
    }
  }
}
