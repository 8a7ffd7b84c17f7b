/** The solution that the tutorial builds up, in its three parts. */

import type { Words } from './words.js';

export const solutionParts = (comments: Words['comments']) => ({
  state: `\
n, k = map(int, input().split())
colours = [list(map(int, input().split())) for _ in range(n)]
pieces = [[int(x) - 1 for x in input().split()] for _ in range(k)]
stacks = [[[] for _ in range(n)] for _ in range(n)]
for i, (r, c, d) in enumerate(pieces):
    stacks[r][c].append(i)

DR, DC = (0, 0, -1, 1), (1, -1, 0, 0)

def blocked(r, c):
    return not (0 <= r < n and 0 <= c < n) or colours[r][c] == 2`,

  move: `\
def move(i):
    # 1. ${comments.aim}
    r, c, d = pieces[i]
    if blocked(r + DR[d], c + DC[d]):
        d = pieces[i][2] = d ^ 1
    nr, nc = r + DR[d], c + DC[d]
    if blocked(nr, nc):
        return False  # ${comments.stuck}

    # 2. ${comments.split}
    at = stacks[r][c].index(i)
    lifted = stacks[r][c][at:]
    del stacks[r][c][at:]

    # 3. ${comments.flip}
    if colours[nr][nc] == 1:
        lifted.reverse()

    # 4. ${comments.land}
    for piece in lifted:
        pieces[piece][:2] = nr, nc
    stacks[nr][nc] += lifted

    # 5. ${comments.check}
    return len(stacks[nr][nc]) >= 4`,

  turns: `\
def play():
    for turn in range(1, 1001):
        for i in range(k):
            if move(i):
                return turn
    return -1

print(play())`,
});
