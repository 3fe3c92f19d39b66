//! How the programs print a solution, from the two forms that several of them keep it in.

pub const BOARD_IN_PYTHON: &str = "
def report(board):
    for line in board:
        print(''.join(line))
    print()
";

pub const BOARD_IN_JAVA: &str = "
import java.util.Arrays;

static char[][] board;

static char[][] emptyBoard() {
  char[][] empty = new char[n][n];
  for (char[] line : empty)
    Arrays.fill(line, '.');
  return empty;
}

static void report(char[][] board) {
  for (char[] line : board)
    System.out.println(line);
  System.out.println();
}
";

/// Each queen is a row and a column.
pub const QUEENS_IN_PYTHON: &str = "
def attack(a, b):
    down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
    return down == 0 or across == 0 or down == across

def report(queens):
    for r in range(n):
        print(''.join('Q' if (r, c) in queens else '.' for c in range(n)))
    print()
";

pub const QUEENS_IN_JAVA: &str = "
import java.util.*;

record Square(int row, int col) {}

static boolean attack(Square a, Square b) {
  int down = Math.abs(a.row - b.row), across = Math.abs(a.col - b.col);
  return down == 0 || across == 0 || down == across;
}

static void report(List<Square> queens) {
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++)
      System.out.print(queens.contains(new Square(r, c)) ? 'Q' : '.');
    System.out.println();
  }
  System.out.println();
}
";
