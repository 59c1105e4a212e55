// Episode 1. CodinGame runs the class Player, whatever the file is called.
import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int left = 0, right = in.nextInt() - 1, top = 0, bottom = in.nextInt() - 1;
        in.nextInt(); // the number of jumps
        int x = in.nextInt(), y = in.nextInt();
        while (true) {
            String hint = in.next();
            if (hint.contains("L")) right = x - 1;
            if (hint.contains("R")) left = x + 1;
            if (hint.contains("U")) bottom = y - 1;
            if (hint.contains("D")) top = y + 1;
            if (hint.equals("U") || hint.equals("D")) left = right = x;
            if (hint.equals("L") || hint.equals("R")) top = bottom = y;
            x = (left + right) / 2;
            y = (top + bottom) / 2;
            System.out.println(x + " " + y);
        }
    }
}
