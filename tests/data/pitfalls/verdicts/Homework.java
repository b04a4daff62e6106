package edu.course.week1;

public class 作业One {
  public static void main(String[] args) {
    int[] cells = new int[50_000_000];
    cells[49_999_999] = 3;
    System.out.println("答案 é " + cells[49_999_999]);
  }
}
