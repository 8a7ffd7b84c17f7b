import sys
input = sys.stdin.readline

n, k = map(int, input().split())
color = [list(map(int, input().split())) for _ in range(n)]
stack = [[[] for _ in range(n)] for _ in range(n)]
dr = [0, 0, -1, 1]
dc = [1, -1, 0, 0]
pieces = []
for i in range(k):
    r, c, d = map(int, input().split())
    pieces.append([r - 1, c - 1, d - 1])
    stack[r - 1][c - 1].append(i)


def can_enter(r, c):
    return 0 <= r < n and 0 <= c < n and color[r][c] != 2


def move(i):
    r, c, d = pieces[i]
    nr, nc = r + dr[d], c + dc[d]
    if not can_enter(nr, nc):  # 파란색 또는 범위 밖
        d ^= 1
        pieces[i][2] = d
        nr, nc = r + dr[d], c + dc[d]
        if not can_enter(nr, nc):
            return 0
    at = stack[r][c].index(i)
    moving = stack[r][c][at:]
    stack[r][c] = stack[r][c][:at]
    if color[nr][nc] == 1:
        moving.reverse()
    for p in moving:
        pieces[p][:2] = nr, nc
    stack[nr][nc] += moving
    return len(stack[nr][nc])


turn = 0
while turn < 1000:
    turn += 1
    for i in range(k):
        height = move(i)
        if height >= 4:
            print(turn)
            exit()
print(-1)
