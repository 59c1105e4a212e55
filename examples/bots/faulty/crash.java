// Reads the second letter of a hint that may have only one.
import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int left = 0, right = in.nextInt() - 1, top = 0, bottom = in.nextInt() - 1;
        in.nextInt(); // the number of jumps
        int x = in.nextInt(), y = in.nextInt();
        while (true) {
            String hint = in.next();
            char first = hint.charAt(0), second = hint.charAt(1);
            if (first == 'U') bottom = y - 1; else top = y + 1;
            if (second == 'L') right = x - 1; else left = x + 1;
            x = (left + right) / 2;
            y = (top + bottom) / 2;
            System.out.println(x + " " + y);
        }
    }
}
