#include <iostream>
#include <string>
using namespace std;

// One function for each colour, and a string of letters for each cell.
const int WHITE = 0, RED = 1, BLUE = 2;
const int dy[] = {0, 0, -1, 1}, dx[] = {1, -1, 0, 0};
int n, k, board[12][12], Y[10], X[10], D[10];
string cell[12][12];
bool finished;

bool inRange(int y, int x) { return 0 <= y && y < n && 0 <= x && x < n; }

string lift(int id) {
    string& here = cell[Y[id]][X[id]];
    size_t at = here.find('a' + id);
    string lifted = here.substr(at);
    here.erase(at);
    return lifted;
}

void put(const string& lifted, int y, int x) {
    for (char ch : lifted) Y[ch - 'a'] = y, X[ch - 'a'] = x;
    cell[y][x] += lifted;
}

void check(int y, int x) {
    if (cell[y][x].size() >= 4) finished = true;
}

void white(int id, int y, int x) { put(lift(id), y, x); }

void red(int id, int y, int x) {
    string lifted = lift(id);
    put(string(lifted.rbegin(), lifted.rend()), y, x);
}

void wall(int id) {
    D[id] ^= 1;
    int by = Y[id] + dy[D[id]], bx = X[id] + dx[D[id]];
    if (board[by][bx] == BLUE) return;
    if (board[by][bx] == RED) red(id, by, bx);
    else white(id, by, bx);
    check(by, bx);
}

void blue(int id) {
    D[id] = D[id] % 2 ? D[id] - 1 : D[id] + 1;
    int ry = Y[id] + dy[D[id]], rx = X[id] + dx[D[id]];
    if (!inRange(ry, rx)) return;
    if (board[ry][rx] == BLUE) return;
    if (board[ry][rx] == RED) red(id, ry, rx);
    else white(id, ry, rx);
    check(ry, rx);
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> k;
    for (int i = 0; i < n * n; i++) cin >> board[i / n][i % n];
    for (int i = 0; i < k; i++) {
        cin >> Y[i] >> X[i] >> D[i];
        Y[i]--, X[i]--, D[i]--;
        cell[Y[i]][X[i]] += 'a' + i;
    }
    int turn = 0;
    while (!finished && ++turn <= 1000) {
        for (int id = 0; id < k; id++) {
            int y = Y[id] + dy[D[id]], x = X[id] + dx[D[id]];
            if (!inRange(y, x)) wall(id);
            else if (board[y][x] == BLUE) blue(id);
            else {
                if (board[y][x] == WHITE) white(id, y, x);
                else red(id, y, x);
                check(y, x);
            }
        }
    }
    cout << (turn > 1000 ? -1 : turn);
    return 0;
}
