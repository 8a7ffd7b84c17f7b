import java.util.Scanner;

// Each piece points at the one under it, and each cell at its top piece.
class Main {
    static class Horse {
        int y, x, dir;
        Horse under;
    }

    static int[][] map = new int[14][14];
    static Horse[][] top = new Horse[14][14];
    static int n;

    static int colorAhead(Horse h) {
        int y = nextY(h), x = nextX(h);
        return y < 1 || x < 1 || y > n || x > n ? 2 : map[y][x];
    }

    static int nextY(Horse h) { return h.y + (h.dir == 3 ? -1 : h.dir == 4 ? 1 : 0); }
    static int nextX(Horse h) { return h.x + (h.dir == 1 ? 1 : h.dir == 2 ? -1 : 0); }

    static void turnAround(Horse h) {
        switch (h.dir) {
            case 1: h.dir = 2; break;
            case 2: h.dir = 1; break;
            case 3: h.dir = 4; break;
            case 4: h.dir = 3; break;
        }
    }

    static void carry(Horse h, int y, int x, boolean red) {
        Horse taken = top[h.y][h.x];
        top[h.y][h.x] = taken.under;
        if (red) drop(taken, y, x);
        if (taken != h) carry(h, y, x, red);
        if (!red) drop(taken, y, x);
    }

    static void drop(Horse h, int y, int x) {
        h.y = y;
        h.x = x;
        h.under = top[y][x];
        top[y][x] = h;
    }

    static int count(Horse h) { return h == null ? 0 : 1 + count(h.under); }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        Horse[] horses = new Horse[sc.nextInt()];
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++) map[y][x] = sc.nextInt();
        for (int i = 0; i < horses.length; i++) {
            drop(horses[i] = new Horse(), sc.nextInt(), sc.nextInt());
            horses[i].dir = sc.nextInt();
        }
        int answer = -1;
        game:
        for (int t = 1; t <= 1000; t++) {
            for (Horse h : horses) {
                if (colorAhead(h) == 2) turnAround(h);
                if (colorAhead(h) == 2) continue;
                carry(h, nextY(h), nextX(h), colorAhead(h) == 1);
                if (count(top[h.y][h.x]) >= 4) {
                    answer = t;
                    break game;
                }
            }
        }
        System.out.print(answer);
    }
}
