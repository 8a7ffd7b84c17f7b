/**
 * Model-written after the suite was fixed, with no sight of it, of the catalogue or of a verdict.
 * They measure the suite, so it must not be tuned to them.
 */

import { mistake, type Variant, variant } from './variant.js';

export const blindRight: Variant[] = [
  variant('swaps only the first and last carried piece on red', 'vectors.cpp', [
    'reverse(moving.begin(), moving.end',
    'swap(moving.front(), moving.back',
  ]),
  variant(
    'stops on a repeat of the full state',
    'vectors.cpp',
    ['<vector', '<vector>\n#include <set>\n#include <string'],
    ['y() {', 'y() {\n    set<vector<int>> seen;'],
    [
      '     }',
      '     }\n        vector<int> s{};\n        for (int i = 1; i <= K; i++) { Piece p = piece[i]; s.push_back((p.r * 13 + p.c) * 5 + p.d); for (int q : stack[p.r][p.c]) s.push_back(q); }\n        if (!seen.insert(s).second) break;',
    ],
  ),
  variant('keeps room for only six pieces in a cell', 'padded.c', ['][10', '][6']),
  variant('skips a piece stuck on all four sides', 'slices.py', [
    '= pieces[i]',
    '= pieces[i]\n    if not any(can_enter(r + a, c + b) for a, b in zip(dr, dc)):\n        return 0',
  ]),
  variant(
    'tests for four only when landing on an occupied cell',
    'recursive.py',
    ['d = []', 'd = []\n        met = bool(self.piles[there])'],
    [' l', ' met and l'],
  ),
];

export const blindWrong: Variant[] = [
  variant(
    'gives up after 50 turns with no stacking',
    'vectors.cpp',
    [', K', ', K, idle'],
    [' vector<int> ', ' if (!to.empty()) idle = 0;\n    vector<int> '],
    ['100', '1000 && idle++ < 5'],
  ),
  variant('keeps the old direction when stuck by wall then blue', 'branches.cpp', [
    'bx] == BLUE) return;',
    'bx] == BLUE) { D[id] ^= 1; return; }',
  ]),
  variant('tests for exactly four after a bounce off the edge', 'branches.cpp', [
    'check(by, bx)',
    'if (cell[by][bx].size() == 4) finished = true',
  ]),
  variant('scans for four without the last cell', 'vectors.cpp', [
    'return to.size() >= 4',
    'for (int j = 0; j < N * N - 1; j++)\n        if (stack[j / N + 1][j % N + 1].size() >= 4) return true;\n    return false',
  ]),
  variant('accepts a stack of four or five but not six', 'padded.c', ['>= 4', '== 4 || tall == 5']),
  variant(
    'stops on a repeat that records only the top of a stack',
    'vectors.cpp',
    ['<vector', '<vector>\n#include <set>\n#include <string'],
    ['y() {', 'y() {\n    set<vector<int>> seen;'],
    [
      '     }',
      '     }\n        vector<int> s{};\n        for (int i = 1; i <= K; i++) { Piece p = piece[i]; s.push_back((p.r * 13 + p.c) * 5 + p.d); s.push_back(stack[p.r][p.c].back()); }\n        if (!seen.insert(s).second) break;',
    ],
  ),
  variant('counts pieces by a cell number of row * 11 + col', 'vectors.cpp', [
    'return to.size()',
    'int count = 0;\n    for (int j = 1; j <= K; j++) count += piece[j].r * 11 + piece[j].c == nr * 11 + nc;\n    return count',
  ]),
  variant('wants exactly four after a bounce off blue', 'branches.cpp', [
    'check(ry, rx)',
    'finished |= cell[ry][rx].size() == 4',
  ]),
  variant('scans for four only up to row and column 11', 'vectors.cpp', [
    'return to.size() >= 4',
    'for (int y = 1; y < 12; y++)\n        for (int x = 1; x < 12; x++)\n            if (stack[y][x].size() >= 4) return true;\n    return false',
  ]),
  variant(
    'answers -1 when no pieces meet in the first 2n turns',
    'vectors.cpp',
    [', K', ', K, met'],
    [' vector<int> ', ' met += to.size();\n    vector<int> '],
    ['     }', '     }\n        if (turn == 2 * N && !met) break;'],
  ),
  variant('answers -1 when no two pieces start in one line', 'vectors.cpp', [
    'y() {',
    'y() {\n    bool line = false;\n    for (int i = 1; i <= K; i++)\n        for (int j = 1; j < i; j++) line |= piece[i].r == piece[j].r || piece[i].c == piece[j].c;\n    if (!line) return -1;',
  ]),
  variant(
    'trusts a hash modulo 1000003 to spot a repeated state',
    'vectors.cpp',
    ['<vector', '<vector>\n#include <set>\n#include <string'],
    ['y() {', 'y() {\n    set<long> seen;'],
    [
      '     }',
      '     }\n        long s{};\n        for (int i = 1; i <= K; i++) { Piece p = piece[i]; s = (s * 997 + p.r * 52 + p.c * 4 + p.d) % 1000003; for (int q : stack[p.r][p.c]) s = (s * 11 + q) % 1000003; }\n        if (!seen.insert(s).second) break;',
    ],
  ),
  variant(
    'stops when all pieces are back on their start cells',
    'vectors.cpp',
    ['y() {', 'y() {\n    vector<Piece> old(piece, piece + 11);'],
    [
      '     }',
      '     }\n        bool same = true;\n        for (int i = 1; i <= K; i++) same &= old[i].r == piece[i].r && old[i].c == piece[i].c;\n        if (same) break;',
    ],
  ),
  variant('answers -1 when fewer than four pieces can move at first', 'vectors.cpp', [
    'y() {',
    'y() {\n    int free = 0;\n    for (int i = 1; i <= K; i++) {\n        auto [r, c, d] = piece[i];\n        free += !blocked(r + dr[d], c + dc[d]) || !blocked(r - dr[d], c - dc[d]);\n    }\n    if (free < 4) return -1;',
  ]),
  mistake('stops-at-999', 'branches.cpp', ['rn >', 'rn >=']),
  mistake('plays-turn-1001', 'padded.c', ['000', '001']),
  variant(
    'stops on a repeated state that omits stack order',
    'vectors.cpp',
    ['<vector', '<vector>\n#include <set>\n#include <string'],
    ['y() {', 'y() {\n    set<vector<int>> seen;'],
    [
      '     }',
      '     }\n        vector<int> s{};\n        for (int i = 1; i <= K; i++) { Piece p = piece[i]; s.push_back((p.r * 13 + p.c) * 5 + p.d); }\n        if (!seen.insert(s).second) break;',
    ],
  ),
  variant('caps the turns at n * n * k', 'padded.c', ['<= 1', '<= n * n * k && turn <= 1']),
  variant('skips the end test on red after a bounce off blue', 'branches.cpp', [
    'e(id, ry, rx);\n   ',
    'e(id, ry, rx),',
  ]),
  variant('uses turn 1 as the sign that nothing was found', 'branches.cpp', [
    '> 1000',
    '> 1000 || turn == 1',
  ]),
  variant(
    'joins row and column digits into one stack key',
    'slices.py',
    [
      'stack = [[[] for _ in range(n)] for _ in range(n)]',
      'from collections import defaultdict\nstack = defaultdict(list)',
    ],
    ['r - 1][c - 1', "f'{r - 1}{c - 1}'"],
    ['t = stack[r][c', ", b = f'{r}{c}', f'{nr}{nc}'\n    at = stack[a"],
    ['r][c][a', 'a][a'],
    ['r][c] = stack[r][c', 'a] = stack[a'],
    ['k[nr][nc] ', 'k[b] '],
    ['k[nr][nc', 'k[b'],
  ),
  mistake('exactly-four', 'Lists.java', ['t >', 't =']),
  variant('misses a stack of four made by the tenth piece', 'padded.c', [
    'tall >',
    'i < 9 && tall >',
  ]),
  variant('answers -1 at once when a piece is walled in on 4 sides', 'vectors.cpp', [
    'y() {',
    'y() {\n    for (int i = 1; i <= K; i++) {\n        int walls = 0;\n        for (int d = 1; d <= 4; d++) walls += blocked(piece[i].r + dr[d], piece[i].c + dc[d]);\n        if (walls == 4) return -1;\n    }',
  ]),
  variant(
    'freezes a stuck piece for good',
    'padded.c',
    ['el[1', 'el[10], stuck[1'],
    ['i) {', 'i) {\n    if (stuck[i]) return 0;'],
    ['2) return 0', '2) return stuck[i] = 1'],
  ),
  variant('overwrites the finished flag on every move', 'branches.cpp', [
    'if (cell[y][x].size() >= 4) finished = true',
    'finished = cell[y][x].size() >= 4',
  ]),
  variant('swaps row and column in the red test after blue', 'branches.cpp', [
    'y][rx] == R',
    'x][ry] == R',
  ]),
  variant('swaps only the lowest two pieces on red', 'vectors.cpp', [
    ') reverse(moving.begin(), moving.end()',
    ' && moving.size() > 1) swap(moving[0], moving[1]',
  ]),
  variant('skips the reversal from one red cell to another', 'slices.py', [
    '==',
    '== 1 and color[r][c] !=',
  ]),
  variant('lets pieces land on a blue cell that holds a piece', 'vectors.cpp', [
    'color[r][c] == 2',
    '(color[r][c] == 2 && stack[r][c].empty())',
  ]),
  variant(
    'tests for four before each move, not after',
    'vectors.cpp',
    [
      'bool over = step(i);\n            if (over) return turn',
      'if (over) return turn;\n            over = step(i)',
    ],
    ['y() {', 'y() {\n    bool over = false;'],
  ),
  variant('turns the riders too when the mover is stuck', 'vectors.cpp', [
    'return false;',
    '{\n            for (size_t j = at + 1; j < from.size(); j++) piece[from[j]].d = opposite[piece[from[j]].d];\n            return false;\n        }',
  ]),
  mistake('stuck-on-red-flips', 'vectors.cpp', [
    'return false;',
    '{\n            if (color[r][c] == 1) reverse(from.begin() + at, from.end());\n            return false;\n        }',
  ]),
  variant('sorts descending instead of reversing on red', 'slices.py', [
    'reverse(',
    'sort(reverse=True',
  ]),
  variant(
    'lets index -1 wrap round after a bounce',
    'slices.py',
    ['ot can_enter(nr, nc):\n', 'r >= n or nc >= n or color[nr][nc] == 2:\n'],
    ['  a', '  nr, nc = nr % n, nc % n\n    a'],
  ),
  variant('finds the mover by value among equal pieces', 'slices.py', [
    'stack[r][c].index(i',
    '[pieces[p] for p in stack[r][c]].index(pieces[i]',
  ]),
  mistake('stuck-turns-back', 'recursive.py', [
    'return F',
    'self.step[piece] *= -1\n                return F',
  ]),
  variant('also reverses the pieces left behind on a red move', 'slices.py', [
    'moving ',
    'if color[nr][nc] == 1:\n        stack[r][c][:at] = stack[r][c][:at][::-1]\n    moving ',
  ]),
  variant('sorts arrival stamps as strings', 'stamps.js', [
    'board[y][x] ? b.since - a.since : a.since - b.since',
    '(board[y][x] ? -1 : 1) * String(a.since).localeCompare(b.since)',
  ]),
  variant('falls through from up to down in the switch', 'Linked.java', ['4; break', '4']),
];
