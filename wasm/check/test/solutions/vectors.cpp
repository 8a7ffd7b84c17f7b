#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Piece { int r, c, d; };

int N, K;
int color[13][13];
vector<int> stack[13][13];
Piece piece[11];
int dr[5] = {0, 0, 0, -1, 1};
int dc[5] = {0, 1, -1, 0, 0};
int opposite[5] = {0, 2, 1, 4, 3};

bool outside(int r, int c) { return r < 1 || r > N || c < 1 || c > N; }
bool blocked(int r, int c) { return outside(r, c) || color[r][c] == 2; }

// 말 i를 옮기고, 게임이 끝나면 true
bool step(int i) {
    int r = piece[i].r, c = piece[i].c, d = piece[i].d;
    vector<int>& from = stack[r][c];
    int at = find(from.begin(), from.end(), i) - from.begin();
    int nr = r + dr[d], nc = c + dc[d];
    bool turned = blocked(nr, nc);
    if (turned) {
        d = opposite[d];
        piece[i].d = d;
        nr = r + dr[d], nc = c + dc[d];
        if (blocked(nr, nc)) return false;
    }
    vector<int>& to = stack[nr][nc];
    vector<int> moving(from.begin() + at, from.end());
    from.resize(at);
    if (color[nr][nc] == 1) reverse(moving.begin(), moving.end());
    for (int p : moving) {
        piece[p].r = nr, piece[p].c = nc;
        to.push_back(p);
    }
    return to.size() >= 4;
}

int play() {
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 1; i <= K; i++) {
            bool over = step(i);
            if (over) return turn;
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &N, &K);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) scanf("%d", &color[r][c]);
    for (int i = 1; i <= K; i++) {
        scanf("%d %d %d", &piece[i].r, &piece[i].c, &piece[i].d);
        stack[piece[i].r][piece[i].c].push_back(i);
    }
    printf("%d\n", play());
}
