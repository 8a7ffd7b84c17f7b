# Deques of references to pieces that do not know their numbers, and a bounce that redoes the move.
from collections import deque


class Piece:
    def __init__(self, r, c, d):
        self.r, self.c, self.d = r - 1, c - 1, d - 1


def solve():
    n, k = map(int, input().split())
    colour = [list(map(int, input().split())) for _ in range(n)]
    pieces = [Piece(*map(int, input().split())) for _ in range(k)]
    grid = [[deque() for _ in range(n)] for _ in range(n)]
    for piece in pieces:
        grid[piece.r][piece.c].append(piece)
    for turn in range(1, 1001):
        i, bounced = 0, False
        while i < k:
            piece = pieces[i]
            r, c = piece.r + [0, 0, -1, 1][piece.d], piece.c + [1, -1, 0, 0][piece.d]
            free = 0 <= r < n and 0 <= c < n and colour[r][c] != 2
            if not free and not bounced:
                piece.d ^= 1
                bounced = True
                continue
            if free:
                lifted = [grid[piece.r][piece.c].pop()]
                while lifted[-1] is not piece:
                    lifted.append(grid[piece.r][piece.c].pop())
                if colour[r][c] == 0:
                    lifted.reverse()
                for each in lifted:
                    each.r, each.c = r, c
                grid[r][c].extend(lifted)
                if len(grid[r][c]) >= 4:
                    return turn
            i, bounced = i + 1, False
    return -1


print(solve())
