import java.io.*;
import java.util.*;

public class Main {
    static int N, K;
    static int[][] color, piece;
    static ArrayList<Integer>[][] stack;
    static int[] dr = {0, 0, -1, 1}, dc = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        color = new int[N][N];
        stack = new ArrayList[N][N];
        for (int r = 0; r < N; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < N; c++) {
                color[r][c] = Integer.parseInt(st.nextToken());
                stack[r][c] = new ArrayList<>();
            }
        }
        piece = new int[K][3];
        for (int i = 0; i < K; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 3; j++) piece[i][j] = Integer.parseInt(st.nextToken()) - 1;
            stack[piece[i][0]][piece[i][1]].add(i);
        }
        System.out.println(simulate());
    }

    static int simulate() {
        for (int turn = 1; turn <= 1000; turn++) {
            for (int i = 0; i < K; i++) {
                int height = move(i);
                if (height >= 4) return turn;
            }
        }
        return -1;
    }

    static boolean isBlue(int r, int c) {
        return r < 0 || c < 0 || r >= N || c >= N || color[r][c] == 2;
    }

    static int move(int i) {
        int r = piece[i][0], c = piece[i][1], d = piece[i][2];
        if (isBlue(r + dr[d], c + dc[d])) d = piece[i][2] = d ^ 1;
        int nr = r + dr[d], nc = c + dc[d];
        if (isBlue(nr, nc)) return 0;
        List<Integer> moving = stack[r][c].subList(stack[r][c].indexOf(i), stack[r][c].size());
        if (color[nr][nc] == 1) Collections.reverse(moving);
        for (int p : moving) {
            piece[p][0] = nr;
            piece[p][1] = nc;
        }
        stack[nr][nc].addAll(moving);
        moving.clear();
        return stack[nr][nc].size();
    }
}
