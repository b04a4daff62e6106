package judge_start;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** The two kinds of JVM that stay. sandbox/staying.hpp describes the exchange. */
final class Warm {
  private Warm() {}

  /** Returns when there is another request. */
  static void stay(int exitCode) {
    try {
      new File("/dev/judge-stay/".concat(Integer.toString(exitCode))).createNewFile();
    } catch (IOException refused) {
      System.exit(exitCode);
    }
  }

  static byte[] read(File file) throws IOException {
    try (InputStream bytes = new FileInputStream(file)) {
      return bytes.readAllBytes();
    }
  }

  /** Does what the command `javac` would do with the same arguments. */
  static final class Javac {
    public static void main(String[] options) throws IOException {
      // The command sets these two, and they decide the class path.
      System.setProperty("application.home", System.getProperty("java.home"));
      if (System.getenv("CLASSPATH") != null) System.setProperty("env.class.path", System.getenv("CLASSPATH"));
      JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
      for (;;) {
        List<String> words = new ArrayList<>();
        // Without this, javac would load and run a plug-in from among the student's files, even with -proc:none.
        Collections.addAll(words, "-processorpath", System.getProperty("java.class.path"));
        Collections.addAll(words, new String(read(new File(".tmp/arguments")), "UTF-8").split("\0"));
        stay(compiler.run(null, null, null, words.toArray(new String[0])));
      }
    }
  }

  /** Runs a class's `main` for each test, with new streams and all the program's classes loaded anew. */
  static final class Host extends ClassLoader {
    private Host() {
      super(ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        byte[] code = read(new File(System.getProperty("java.class.path"), name.replace('.', '/').concat(".class")));
        return defineClass(name, code, 0, code.length);
      } catch (IOException missing) {
        throw new ClassNotFoundException(name);
      }
    }

    public static void main(String[] words) throws Exception {
      System.setProperty("judge.stays", "true");
      for (;;) {
        Output output = new Output(FileDescriptor.out);
        Output errors = new Output(FileDescriptor.err);
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(output.printer("stdout.encoding"));
        System.setErr(errors.printer("stderr.encoding"));
        Method main = Class.forName(words[0], true, new Host()).getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) throw new Error("no main");
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOfRange(words, 1, words.length));
        // How much of it a JVM of its own would have written depends on the JDK.
        if (output.holdsBytes() || errors.holdsBytes()) throw new Error("output was not flushed");
        stay(0);
      }
    }
  }

  /** A program may close its streams, but the descriptors must stay open for the next test. */
  static final class Input extends FileInputStream {
    Input() {
      super(FileDescriptor.in);
    }

    @Override
    public void close() {}
  }

  static final class Output extends BufferedOutputStream {
    Output(FileDescriptor descriptor) {
      super(new FileOutputStream(descriptor));
    }

    PrintStream printer(String encoding) throws IOException {
      return new PrintStream(this, true, System.getProperty(encoding, Charset.defaultCharset().name()));
    }

    boolean holdsBytes() {
      return count > 0;
    }

    @Override
    public void close() throws IOException {
      flush();
    }
  }
}
