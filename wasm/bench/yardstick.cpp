// The baseline for speed: problem 17837 as a tuned contest solution, for judge-sized boards only.
// Flat arrays, a blue border, no allocation, and unlocked character input.
//
//   yardstick < boards        prints each board's answer
//   yardstick TURN SEED       draws 12x12 boards until one ends on TURN, and prints how many it
//   took
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#ifdef _WIN32
#define getchar_unlocked _getchar_nolock
#endif

namespace {

using Byte = std::uint8_t;

constexpr int kWidth = 16;
constexpr Byte kRed = 1;
constexpr Byte kBlue = 2;
constexpr std::array<int, 5> kOffsets{0, 1, -1, -kWidth, kWidth};

struct Table {
  std::array<Byte, 256> colours;
  std::array<Byte, 256> heights{};
  std::array<std::array<Byte, 4>, 256> stacks;
  std::array<Byte, 16> cells;
  std::array<Byte, 16> offsets;
  std::array<Byte, 16> levels{};
  int pieces = 0;

  Table() { colours.fill(kBlue); }

  void put(int cell, int direction) {
    cells[pieces] = cell;
    offsets[pieces] = kOffsets[direction];
    stacks[cell][heights[cell]++] = pieces++;
  }

  int play(const int count) {
    for (int turn = 1; turn <= 1000; ++turn) {
      for (int mover = 0; mover < count; ++mover) {
        const Byte source = cells[mover];
        Byte target = source + offsets[mover];
        if (colours[target] == kBlue) {
          offsets[mover] = -offsets[mover];
          target = source + offsets[mover];
          if (colours[target] == kBlue) continue;
        }
        const int bottom = levels[mover];
        const int carried = heights[source] - bottom;
        const int waiting = heights[target];
        if (waiting + carried >= 4) return turn;
        for (int i = 0; i < carried; ++i) {
          const Byte piece =
              stacks[source][bottom + (colours[target] == kRed ? carried - 1 - i : i)];
          stacks[target][waiting + i] = piece;
          cells[piece] = target;
          levels[piece] = waiting + i;
        }
        heights[source] = bottom;
        heights[target] = waiting + carried;
      }
    }
    return -1;
  }
};

int next_number() {
  int c = 0;
  do {
    c = getchar_unlocked();
    if (c == EOF) return 0;
  } while (c < '0');
  int number = 0;
  do {
    number = number * 10 + c - '0';
    c = getchar_unlocked();
  } while (c >= '0');
  return number;
}

void solve_input() {
  while (const int size = next_number()) {
    const int count = next_number();
    Table table;
    for (int row = 1; row <= size; ++row) {
      for (int col = 1; col <= size; ++col) table.colours[row * kWidth + col] = next_number();
    }
    while (table.pieces < count) {
      const int row = next_number();
      const int col = next_number();
      table.put(row * kWidth + col, next_number());
    }
    std::printf("%d\n", table.play(count));
  }
}

void draw_until(int turn, std::uint64_t seed) {
  const auto below = [&](std::uint64_t count) {
    seed = seed * 6364136223846793005 + 1442695040888963407;
    return static_cast<int>((seed >> 32) * count >> 32);
  };
  for (int drawn = 1;; ++drawn) {
    Table table;
    for (int i = 0; i < 144; ++i) {
      const int roll = below(100);
      table.colours[(i / 12 + 1) * kWidth + i % 12 + 1] = roll < 10 ? kBlue : roll < 55 ? kRed : 0;
    }
    while (table.pieces < 10) {
      const int row = below(12) + 1;
      const int cell = row * kWidth + below(12) + 1;
      if (table.heights[cell] == 0) table.put(cell, below(4) + 1);
    }
    if (table.play(10) == turn) {
      std::printf("%d\n", drawn);
      return;
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 3) {
    draw_until(static_cast<int>(std::strtol(argv[1], nullptr, 10)),
               std::strtoull(argv[2], nullptr, 10));
  } else {
    solve_input();
  }
}
