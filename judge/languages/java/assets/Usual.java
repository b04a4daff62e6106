import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/** Does what coursework commonly does. The classes that are loaded to compile it are archived. */
public class Usual {
  enum Kind { WORD, NUMBER }

  interface Sized {
    int size();
  }

  static class Box<T extends Comparable<T>> implements Sized {
    private final List<T> items = new LinkedList<>();

    @Override
    public int size() {
      return items.size();
    }
  }

  static InputStream input() {
    return new ByteArrayInputStream("1 2 3.5 word\n4 5\n".getBytes());
  }

  static long[] read() throws IOException {
    Scanner in = new Scanner(input());
    int small = in.hasNextInt() ? in.nextInt() : 0;
    long large = in.nextLong();
    double real = in.nextDouble();
    String word = in.next();
    in.nextLine();
    System.out.println("small " + small);
    System.out.println(word + "!");
    System.out.println(small + " " + small);
    System.out.println(large + " " + small);
    System.out.println(word + ' ' + real + large);
    System.out.printf("%d %5s %.2f%n", small, word, real);
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(input()))) {
      Integer.parseInt(new StringTokenizer(lines.readLine()).nextToken());
    } catch (NumberFormatException error) {
      throw new IllegalArgumentException(error);
    }
    return Arrays.stream(in.nextLine().trim().split("\\s+")).mapToLong(Long::parseLong).toArray();
  }

  public static void main(String[] args) throws IOException {
    long[] numbers = read();
    Map<Long, Integer> counts = new TreeMap<>();
    for (long number : numbers) counts.merge(number, 1, Integer::sum);
    List<Long> sorted = new ArrayList<>(new PriorityQueue<>(new TreeSet<>(counts.keySet())));
    sorted.sort((a, b) -> Long.compare(b, a));
    sorted.sort(Comparator.comparing(Long::intValue));
    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    switch (Kind.valueOf("NUMBER")) {
      case NUMBER:
        out.println(BigInteger.valueOf(Arrays.stream(numbers).distinct().count()).pow(new Box<String>().size()));
        break;
      default:
    }
    out.println(Arrays.stream(numbers).sum() + IntStream.range(0, 2).map(x -> x * x).sum());
    out.println(sorted.stream().filter(x -> x > 1).map(String::valueOf).collect(Collectors.joining(" ")));
    out.flush();
  }
}
