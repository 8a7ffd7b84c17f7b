from collections import defaultdict

STEP = {1: 1j, 2: -1j, 3: -1, 4: 1}


class Game:
    """Cells are complex numbers, and whatever is not on the board is blue."""

    def __init__(self, numbers):
        n, k = next(numbers), next(numbers)
        self.color = {complex(r + 1, c + 1): next(numbers) for r in range(n) for c in range(n)}
        self.where, self.step = [], []
        self.piles = defaultdict(list)
        for piece in range(k):
            self.where.append(complex(next(numbers), next(numbers)))
            self.step.append(STEP[next(numbers)])
            self.piles[self.where[piece]].append(piece)

    def move(self, piece, again=False):
        here = self.where[piece]
        there = here + self.step[piece]
        color = self.color.get(there, 2)
        if color == 2:
            if again:
                return False
            self.step[piece] *= -1
            return self.move(piece, True)
        hand = []
        while piece not in hand:
            hand.append(self.piles[here].pop())
        for other in hand if color == 1 else reversed(hand):
            self.piles[there].append(other)
            self.where[other] = there
        return len(self.piles[there]) > 3

    def play(self):
        for turn in range(1, 1001):
            if any(self.move(piece) for piece in range(len(self.where))):
                return turn
        return -1


if __name__ == '__main__':
    print(Game(map(int, open(0).read().split())).play())
