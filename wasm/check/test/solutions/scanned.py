# No table of pieces: stacks of [number, direction] pairs, which are scanned.
n, k = map(int, input().split())
colour = [list(map(int, input().split())) for _ in range(n)]
grid = [[[] for _ in range(n)] for _ in range(n)]
for number in range(1, k + 1):
    r, c, d = map(int, input().split())
    grid[r - 1][c - 1].append([number, [1, 3, 0, 2][d - 1]])


def find(number):
    for r in range(n):
        for c in range(n):
            for level, pair in enumerate(grid[r][c]):
                if pair[0] == number:
                    return r, c, level


def ahead(r, c, d):
    r, c = r + [-1, 0, 1, 0][d], c + [0, 1, 0, -1][d]
    return r, c, colour[r][c] if 0 <= r < n and 0 <= c < n else 2


for turn in range(1, 1001):
    for number in range(1, k + 1):
        r, c, level = find(number)
        pair = grid[r][c][level]
        if ahead(r, c, pair[1])[2] == 2:
            pair[1] = (pair[1] + 2) % 4
        nr, nc, ground = ahead(r, c, pair[1])
        if ground == 2:
            continue
        lifted = grid[r][c][level:]
        grid[r][c] = grid[r][c][:level]
        if ground == 1:
            lifted.reverse()
        grid[nr][nc] += lifted
        if len(grid[nr][nc]) >= 4:
            print(turn)
            exit()
print(-1)
