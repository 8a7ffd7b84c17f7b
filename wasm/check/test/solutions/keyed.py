# Dicts by number and by (row, column), a direction as (dr, dc), and stacks top first.
n, k = map(int, input().split())
colour = {}
for r in range(1, n + 1):
    for c, value in enumerate(input().split(), 1):
        colour[r, c] = int(value)
where, step, pile = {}, {}, {cell: [] for cell in colour}
for number in range(1, k + 1):
    r, c, d = map(int, input().split())
    where[number] = (r, c)
    step[number] = [(0, 1), (0, -1), (-1, 0), (1, 0)][d - 1]
    pile[r, c].append(number)


def move(number):
    r, c = where[number]
    dr, dc = step[number]
    if colour.get((r + dr, c + dc), 2) == 2:
        dr, dc = -dr, -dc
        step[number] = (dr, dc)
    to = (r + dr, c + dc)
    if colour.get(to, 2) == 2:
        return 0
    cut = pile[r, c].index(number) + 1
    lifted = pile[r, c][:cut]
    del pile[r, c][:cut]
    if colour[to] == 1:
        lifted.reverse()
    for each in lifted:
        where[each] = to
    pile[to] = lifted + pile[to]
    return len(pile[to])


def play():
    for turn in range(1, 1001):
        for number in where:
            if move(number) >= 4:
                return turn
    return -1


print(play())
