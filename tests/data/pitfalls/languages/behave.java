import java.io.*;
import java.util.*;

public class Behave {
  static int descend(int depth) {
    return depth == 0 ? 0 : descend(depth - 1) + 1;
  }

  public static void main(String[] args) throws IOException {
    String[] words = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
    int n = Integer.parseInt(words[1]);
    List<byte[]> blocks = new ArrayList<>();
    if (words[0].equals("recurse")) n = descend(n);
    if (words[0].equals("crash")) n = 1 / n;
    while (words[0].equals("hold") && blocks.size() < n) blocks.add(new byte[1 << 20]);
    System.out.println(n);
  }
}
