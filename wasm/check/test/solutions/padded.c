#include <stdio.h>

/* The board has a border of blue, so the edge needs no test. */
int n, k;
int map[14][14], height[14][14], stack[14][14][10];
int row[10], col[10], dir[10], level[10];
int dr[] = {0, 0, 0, -1, 1}, dc[] = {0, 1, -1, 0, 0};

int move(int i) {
    int r = row[i], c = col[i];
    if (map[r + dr[dir[i]]][c + dc[dir[i]]] == 2) dir[i] += dir[i] % 2 ? 1 : -1;
    int nr = r + dr[dir[i]], nc = c + dc[dir[i]];
    if (map[nr][nc] == 2) return 0;

    int low = level[i], high = height[r][c] - 1;
    for (int j = low; j <= high; j++) {
        int p = stack[r][c][map[nr][nc] == 1 ? low + high - j : j];
        row[p] = nr;
        col[p] = nc;
        level[p] = height[nr][nc];
        stack[nr][nc][height[nr][nc]++] = p;
    }
    height[r][c] = low;
    return height[nr][nc];
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int r = 0; r <= n + 1; r++)
        for (int c = 0; c <= n + 1; c++) map[r][c] = 2;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &map[r][c]);
    for (int i = 0; i < k; i++) {
        scanf("%d %d %d", &row[i], &col[i], &dir[i]);
        stack[row[i]][col[i]][height[row[i]][col[i]]++] = i;
    }
    int turn;
    for (turn = 1; turn <= 1000; turn++) {
        for (int i = 0; i < k; i++) {
            int tall = move(i);
            if (tall >= 4) {
                printf("%d\n", turn);
                return 0;
            }
        }
    }
    printf("-1\n");
    return 0;
}
