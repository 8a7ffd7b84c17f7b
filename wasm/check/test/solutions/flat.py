# A cell as one number, a direction that is negated, and stacks as strings.
n, k = map(int, input().split())
width = n + 2
colour = [2] * width
for _ in range(n):
    colour += [2, *map(int, input().split()), 2]
colour += [2] * width
pile = [""] * len(colour)
at, facing = [], []
for i in range(k):
    r, c, d = map(int, input().split())
    at.append(r * width + c)
    facing.append(d)
    pile[at[i]] = str(i)
steps = [0, 1, -1, -width, width, -width, width, 1, -1]

answer = -1
turn = 0
while answer < 0 and turn < 1000:
    turn += 1
    for i in range(k):
        here = at[i]
        if colour[here + steps[facing[i]]] == 2:
            facing[i] = -facing[i]
        there = here + steps[facing[i]]
        if colour[there] == 2:
            continue
        pile[here], mover, riders = pile[here].partition(str(i))
        lifted = mover + riders
        if colour[there] == 1:
            lifted = lifted[::-1]
        pile[there] += lifted
        for digit in lifted:
            at[int(digit)] = there
        if len(pile[there]) >= 4:
            answer = turn
print(answer)
