import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Writes a value whole, in the grammar of compare/value.hpp. */
final class JudgeValues {
  private final StringBuilder out = new StringBuilder();
  private final Set<Object> unfinished = Collections.newSetFromMap(new IdentityHashMap<Object, Boolean>());

  static String report(Object value) {
    String listed = Arrays.deepToString(new Object[] {value});
    JudgeValues writer = new JudgeValues();
    try {
      writer.write(value);
    } catch (ReflectiveOperationException | RuntimeException | StackOverflowError error) {
      writer.out.setLength(0); // Only its print is compared.
    }
    return writer.out.insert(0, "returned ").append('\n').append(listed, 1, listed.length() - 1).toString();
  }

  private void quote(Object value, String mark) {
    String text = value.toString().replace("\\", "\\\\").replace("\n", "\\n").replace(mark, "\\".concat(mark));
    out.append(mark).append(text).append(mark);
  }

  private void write(Object value) throws ReflectiveOperationException {
    if (value instanceof CharSequence || value instanceof Character) {
      quote(value, "\"");
    } else if (value == null || value instanceof Boolean || isPlainNumber(value)) {
      out.append(value);
    } else if (!unfinished.add(value)) {
      out.append("...");
    } else if (value instanceof Map || value instanceof Collection || value.getClass().isArray()) {
      writeContainer(value);
      unfinished.remove(value);
    } else if (value.getClass().getMethod("toString").getDeclaringClass() == Object.class) {
      writeFields(value);
    } else {
      quote(value, "`");
      unfinished.remove(value);
    }
  }

  /** The scale of a BigDecimal is a part of its value. */
  private static boolean isPlainNumber(Object value) {
    return value instanceof Number && value.getClass().getName().startsWith("java.")
        && !(value instanceof java.math.BigDecimal);
  }

  private void writeContainer(Object value) throws ReflectiveOperationException {
    if (value instanceof Set && ((Set<?>) value).isEmpty()) {
      out.append("set()");
      return;
    }
    boolean hasBraces = value instanceof Map || value instanceof Set;
    Object items = value instanceof Map ? ((Map<?, ?>) value).entrySet().toArray()
        : value instanceof Collection ? ((Collection<?>) value).toArray() : value;
    out.append(hasBraces ? '{' : '[');
    for (int index = 0; index < Array.getLength(items); index++) {
      Object item = Array.get(items, index);
      out.append(index == 0 ? "" : ", ");
      if (value instanceof Map) {
        write(((Map.Entry<?, ?>) item).getKey());
        out.append(": ");
        item = ((Map.Entry<?, ?>) item).getValue();
      }
      write(item);
    }
    out.append(hasBraces ? '}' : ']');
  }

  /** Such an object prints only a hash code. It is written once, since a graph has countless paths. */
  private void writeFields(Object value) throws ReflectiveOperationException {
    String before = "";
    out.append(value.getClass().getSimpleName()).append('(');
    for (Class<?> type = value.getClass(); type != Object.class; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
        field.setAccessible(true);
        out.append(before).append(field.getName()).append('=');
        write(field.get(value));
        before = ", ";
      }
    }
    out.append(')');
  }
}
