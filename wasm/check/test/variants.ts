/** Model-written from the problem statement, some with the suite in view. */

import {
  after,
  type Base,
  bases,
  before,
  type Edit,
  failing,
  mistake,
  type Variant,
  variant,
} from './variant.js';

// Lines of vectors.cpp that many edits change.
const stuck = 'if (blocked(nr, nc)) return false;';
const onRed = 'if (color[nr][nc] == 1)';
const ends = 'return to.size() >= 4;';
const saves = 'piece[i].d = d;';

/** Makes vectors.cpp give up when a turn starts as an earlier one did, as far as `key` can tell. */
const remembering = (key: string): Edit[] => [
  before('#include <vector>', '#include <set>\n'),
  after('int play() {', ' set<vector<int>> seen;'),
  after(
    'turn++) {',
    `vector<int> key;
    for (int i = 1; i <= K; i++) {
      auto [r, c, d] = piece[i];
      int level = find(stack[r][c].begin(), stack[r][c].end(), i) - stack[r][c].begin();
      key.insert(key.end(), {${key}});
    }
    if (!seen.insert(key).second) return -1;`,
  ),
];

export const right: Variant[] = [
  ...bases.map((base) => variant(base, base)),
  variant('stops at a true repeat', 'vectors.cpp', ...remembering('r, c, d, level')),
  variant('plays on, then compares', 'branches.cpp', ['<= 1000', '<= 1001']),
  variant('has just room for a stack of 6', 'padded.c', ['[14][14][10]', '[14][14][6]']),
  variant('logs to standard error', 'padded.c', after('turn++) {', 'fprintf(stderr, "t\\n");')),
];

export const catalogued: Variant[] = [
  mistake('plays-turn-1001', 'slices.py', ['turn < 1000', 'turn <= 1000']),
  mistake('plays-turn-1001', 'vectors.cpp', [
    'int turn = 1; turn <= 1000; turn++',
    'int turn = 0; turn++ <= 1000;',
  ]),
  mistake('stops-at-999', 'recursive.py', ['1001', '1000']),
  mistake('stops-at-999', 'branches.cpp', ['turn > 1000', 'turn >= 1000']),
  mistake('never-prints-minus-one', 'padded.c', ['"-1\\n"', '"%d\\n", turn']),
  mistake(
    'checks-at-turn-end',
    'vectors.cpp',
    ['if (over) return turn;', ''],
    [
      '    }\n    return -1;',
      'for (auto& row : stack) for (auto& s : row) if (s.size() >= 4) return turn;\n} return -1;',
    ],
  ),
  mistake('checks-at-turn-end', 'stamps.js', [
    'if (on(y, x).length >= 4) return turn;\n    }',
    '}\n    if (horses.some((h) => on(h.y, h.x).length >= 4)) return turn;',
  ]),
  mistake('exactly-four', 'padded.c', ['tall >= 4', 'tall == 4']),
  mistake('exactly-four', 'Lists.java', ['height >= 4', 'height == 4']),
  mistake('needs-all-pieces', 'padded.c', ['tall >= 4', 'tall == k']),
  mistake('no-check-after-bounce', 'branches.cpp', ['check(by, bx);', ''], ['check(ry, rx);', '']),
  mistake('no-check-after-bounce', 'recursive.py', [
    'return self.move(piece, True)',
    'self.move(piece, True)\n            return False',
  ]),
  mistake('no-check-after-edge-bounce', 'branches.cpp', ['check(by, bx);', '']),
  mistake('skips-last-row-and-column', 'vectors.cpp', [
    ends,
    `for (int y = 0; y < N; y++) for (int x = 0; x < N; x++) if (stack[y][x].size() >= 4) return true;
    return false;`,
  ]),
  mistake('bounce-ignores-red', 'vectors.cpp', [onRed, 'if (!turned && color[nr][nc] == 1)']),
  mistake('edge-bounce-ignores-red', 'branches.cpp', ['red(id, by, bx)', 'white(id, by, bx)']),
  mistake('stuck-turns-back', 'vectors.cpp', [saves, ''], after(stuck, saves)),
  mistake('stuck-turns-back', 'recursive.py', [
    '            if again:\n                return False\n            self.step[piece] *= -1\n            return',
    '            self.step[piece] *= -1\n            return not again and',
  ]),
  mistake('stuck-on-red-flips', 'slices.py', ['return 0\n', 'nr, nc = r, c\n']),
  mistake('stuck-on-red-flips', 'vectors.cpp', [stuck, 'if (blocked(nr, nc)) nr = r, nc = c;']),
  mistake('bounce-not-saved', 'vectors.cpp', [saves, '']),
  mistake('bounce-not-saved', 'splice.js', ['d = pieces[i][2] =', 'd =']),
  mistake('bounce-does-not-move', 'Linked.java', [
    'turnAround(h);',
    '{ turnAround(h); continue; }',
  ]),
  mistake('enters-second-blue', 'vectors.cpp', [stuck, 'if (outside(nr, nc)) return false;']),
  mistake('riders-turn-too', 'vectors.cpp', [
    saves,
    'for (int j = at; j < from.size(); j++) piece[from[j]].d = opposite[piece[from[j]].d];',
  ]),
  mistake(
    'red-flips-destination',
    'vectors.cpp',
    [`${onRed} reverse(moving.begin(), moving.end());`, ''],
    before(ends, `${onRed} reverse(to.begin(), to.end());`),
  ),
  mistake(
    'red-flips-source',
    'slices.py',
    ['    if color[nr][nc] == 1:\n        moving.reverse()\n', ''],
    before('    at = ', '    if color[nr][nc] == 1:\n        stack[r][c].reverse()\n'),
  ),
  mistake(
    'red-reverses-directions',
    'padded.c',
    after('col[p] = nc;', 'if (map[nr][nc] == 1) dir[p] += dir[p] % 2 ? 1 : -1;'),
  ),
  mistake('carries-whole-stack', 'padded.c', ['low = level[i]', 'low = 0']),
  mistake(
    'leaves-riders',
    'branches.cpp',
    ['substr(at)', 'substr(at, 1)'],
    ['erase(at)', 'erase(at, 1)'],
  ),
  mistake('bottom-only', 'padded.c', after('int move(int i) {', 'if (level[i] > 0) return 0;')),
  mistake(
    'bottom-only',
    'stamps.js',
    after('of horses) {', 'if (on(horse.y, horse.x).some((h) => h.since < horse.since)) continue;'),
  ),
  mistake('directions-clockwise', 'recursive.py', [
    '1: 1j, 2: -1j, 3: -1, 4: 1',
    '1: -1, 2: 1j, 3: 1, 4: -1j',
  ]),
  mistake('reverse-by-plus-two', 'Lists.java', ['d ^ 1', '(d + 2) % 4']),
  mistake('down-is-right', 'padded.c', ['-1, 1}', '-1, 0}'], ['-1, 0, 0}', '-1, 0, 1}']),
];

function pair(base: Base, ...mistakes: [string, string]): Variant {
  const edits = mistakes.flatMap((id) => named(`${id} in ${base}`, catalogued).edits);
  return { name: `${mistakes.join(' and ')} in ${base}`, base, edits, mistakes };
}

export const pairs: Variant[] = [
  pair('vectors.cpp', 'plays-turn-1001', 'checks-at-turn-end'),
  pair('vectors.cpp', 'plays-turn-1001', 'bounce-ignores-red'),
  pair('vectors.cpp', 'checks-at-turn-end', 'bounce-not-saved'),
  pair('vectors.cpp', 'bounce-ignores-red', 'stuck-turns-back'),
  pair('vectors.cpp', 'skips-last-row-and-column', 'riders-turn-too'),
  pair('vectors.cpp', 'enters-second-blue', 'red-flips-destination'),
  pair('branches.cpp', 'stops-at-999', 'no-check-after-bounce'),
  pair('branches.cpp', 'no-check-after-edge-bounce', 'edge-bounce-ignores-red'),
  pair('padded.c', 'exactly-four', 'never-prints-minus-one'),
  pair('padded.c', 'bottom-only', 'red-reverses-directions'),
  pair('slices.py', 'plays-turn-1001', 'stuck-on-red-flips'),
  pair('recursive.py', 'stops-at-999', 'no-check-after-bounce'),
];

/** Each is one step away from a catalogued mistake, and must not be taken for it. */
export const nearMisses: Variant[] = [
  variant('never sees the end', 'padded.c', ['return height[nr][nc];', 'return 0;']),
  variant('plays to turn 1002', 'padded.c', ['<= 1000', '<= 1002']),
  variant('plays to turn 10000', 'padded.c', ['<= 1000', '<= 10000']),
  variant('stops at turn 998', 'padded.c', ['<= 1000', '< 999']),
  variant('stops at turn 100', 'padded.c', ['<= 1000', '<= 100']),
  variant('prints 0 for no end', 'Linked.java', ['answer = -1', 'answer = 0']),
  variant('misses a stack of 6', 'padded.c', ['tall >= 4', 'tall == 4 || tall == 5']),
  variant('needs a stack of 5', 'splice.js', ['height >= 4', 'height > 4']),
  variant('no check after a bounce off blue', 'branches.cpp', ['check(ry, rx);', '']),
  variant('a bounce off blue ignores red', 'branches.cpp', [
    'red(id, ry, rx)',
    'white(id, ry, rx)',
  ]),
  variant('skips the last row only', 'vectors.cpp', [ends, 'return nr < N && to.size() >= 4;']),
  variant('enters blue after the edge', 'branches.cpp', ['if (board[by][bx] == BLUE) return;', '']),
  variant('turns back between blue and the edge', 'branches.cpp', [
    'if (!inRange(ry, rx)) return;',
    'if (!inRange(ry, rx)) { D[id] ^= 1; return; }',
  ]),
  variant('riders take the direction of a bounce', 'vectors.cpp', [
    saves,
    'for (int j = at; j < from.size(); j++) piece[from[j]].d = d;',
  ]),
  variant('flips when stuck on any colour', 'vectors.cpp', [
    stuck,
    'if (blocked(nr, nc)) { reverse(from.begin() + at, from.end()); return false; }',
  ]),
];

const uncatalogued: Variant[] = [
  variant('wraps round by a negative index', 'slices.py', [
    'not can_enter(nr, nc):\n',
    'color[nr][nc] == 2:\n',
  ]),
  failing('stray-output', 'goes on after printing', 'padded.c', [
    'turn);\n                return 0;',
    'turn); break;',
  ]),
  variant('counts turns from 0', 'padded.c', ['turn = 1;', 'turn = 0;']),
  variant('swaps row and column', 'branches.cpp', ['>> Y[i] >> X[i]', '>> X[i] >> Y[i]']),
  variant('swaps up and down', 'splice.js', ['[0, 0, -1, 1]', '[0, 0, 1, -1]']),
  variant('never moves the last piece', 'vectors.cpp', [
    'i <= K; i++) {\n            bool',
    'i < K; i++) { bool',
  ]),
  variant('flips on leaving red', 'vectors.cpp', [onRed, 'if (color[r][c] == 1)']),
  variant('lands underneath', 'branches.cpp', [
    'cell[y][x] += lifted',
    'cell[y][x] = lifted + cell[y][x]',
  ]),
  variant('falls through a case', 'Linked.java', ['h.dir = 4; break;', 'h.dir = 4;']),
  variant('sorts riders by number', 'slices.py', ['moving.reverse()', 'moving.sort(reverse=True)']),
  variant('keeps levels from before a flip', 'padded.c', [
    'level[p] = height[nr][nc];',
    'level[p] = map[nr][nc] == 1 ? height[nr][nc] + low + high - 2 * j : height[nr][nc];',
  ]),
  variant(
    'never leaves a blue start',
    'padded.c',
    before('if (map[r + dr', 'if (map[r][c] == 2) return 0;'),
  ),
  variant('checks on white only', 'branches.cpp', [
    'check(y, x);',
    'if (board[y][x] == WHITE) check(y, x);',
  ]),
  variant(
    'gives up after a turn in which piece 1 is stuck',
    'padded.c',
    ['return 0;\n\n', 'return -1;'],
    after('int tall = move(i);', 'if (i == 0 && tall < 0) turn = 1001;'),
    ['tall >= 4', 'tall >= 4 && turn <= 1000'],
  ),
  variant('remembers cells only', 'vectors.cpp', ...remembering('r, c')),
  variant('remembers no directions', 'vectors.cpp', ...remembering('r, c, level')),
  variant('remembers no levels', 'vectors.cpp', ...remembering('r, c, d')),
  variant(
    'remembers only the axis of a direction',
    'vectors.cpp',
    ...remembering('r, c, d > 2, level'),
  ),
  variant(
    'stops when back on the starting cells',
    'branches.cpp',
    after('int turn = 0;', 'int Y0[10], X0[10]; copy(Y, Y + k, Y0); copy(X, X + k, X0);'),
    after(
      '<= 1000) {',
      'if (turn > 1 && equal(Y, Y + k, Y0) && equal(X, X + k, X0)) { turn = 1001; break; }',
    ),
  ),
  variant('has a border too short for N = 12', 'padded.c', [
    'c <= n + 1; c++) map',
    'c <= n + 1 && c < 13; c++) map',
  ]),
  variant(
    'has no room for a stack of 5',
    'padded.c',
    before('row[p] = nr;', 'if (height[nr][nc] == 4) return 0;'),
  ),
  variant('counts turns in a byte', 'branches.cpp', ['? -1 : turn', '? -1 : (unsigned char)turn']),
  variant('writes piece 10 as two digits', 'branches.cpp', [
    "+= 'a' + i;",
    '+= i < 9 ? string(1, \'a\' + i) : "ja";',
  ]),
];

/** Bugs that need several things to coincide, and so show on few random boards. */
export const rare: Variant[] = [
  variant('no check after an edge bounce onto red', 'branches.cpp', [
    'check(by, bx);',
    'if (board[by][bx] == WHITE) check(by, bx);',
  ]),
  variant('skips the last cell', 'vectors.cpp', [
    ends,
    'return (nr < N || nc < N) && to.size() >= 4;',
  ]),
  variant('skips the first cell', 'vectors.cpp', [ends, 'return nr + nc > 2 && to.size() >= 4;']),
  variant('skips row 12', 'vectors.cpp', [ends, 'return nr < 12 && to.size() >= 4;']),
  variant('misses three on three after a bounce', 'vectors.cpp', [
    ends,
    'return to.size() >= 4 && !(turned && to.size() == 6);',
  ]),
  variant('misses three on three on red', 'vectors.cpp', [
    ends,
    'return to.size() >= 4 && !(color[nr][nc] && to.size() == 6);',
  ]),
  variant('misses a stack of 5 made by piece 10', 'vectors.cpp', [
    ends,
    'return i == 10 ? to.size() == 4 : to.size() >= 4;',
  ]),
  variant('misses an end by a middle piece bouncing up onto red', 'vectors.cpp', [
    ends,
    'return to.size() >= 4 && !(turned && d == 3 && at && moving.size() > 1 && color[nr][nc]);',
  ]),
  variant('does not flip three after bouncing left off the edge', 'vectors.cpp', [
    onRed,
    'if (color[nr][nc] == 1 && !(turned && d == 2 && c == N && moving.size() == 3))',
  ]),
  variant('does not flip onto a piece after bouncing down off blue', 'vectors.cpp', [
    onRed,
    'if (color[nr][nc] == 1 && !(turned && d == 4 && r > 1 && to.size()))',
  ]),
  variant('does not flip on the last cell of a board of 12', 'vectors.cpp', [
    onRed,
    'if (color[nr][nc] == 1 && nr + nc < 24)',
  ]),
  variant('a middle piece stuck on red turns back', 'vectors.cpp', [
    stuck,
    'if (blocked(nr, nc)) { if (color[r][c] == 1 && at == 1 && from.size() == 3) piece[i].d = opposite[d]; return false; }',
  ]),
  variant('stuck in the last column, turns its riders', 'vectors.cpp', [
    stuck,
    'if (blocked(nr, nc)) { if (nc > N) for (int j = at + 1; j < from.size(); j++) piece[from[j]].d = opposite[piece[from[j]].d]; return false; }',
  ]),
  variant(
    'piece 10 does not move after a bounce from blue onto red',
    'vectors.cpp',
    after(stuck, 'if (i == 10 && color[r][c] == 2 && color[nr][nc] == 1) return false;'),
  ),
  variant(
    'stops half way through turn 1000',
    'vectors.cpp',
    after('if (over) return turn;', 'if (turn == 1000) break;'),
  ),
  variant(
    'stops after 9000 moves',
    'vectors.cpp',
    after('if (over) return turn;', 'if ((turn - 1) * K + i >= 9000) return -1;'),
  ),
];

/** Each answers -1 for a game that only looks as if it will never end. */
export const impatient: Variant[] = [
  variant(
    'gives up after 50 turns without a stack',
    'padded.c',
    ['int turn;', 'int turn, last = 0;'],
    after('int tall = move(i);', 'if (tall > 1) last = turn;'),
    after('turn <= 1000', ' && turn - last <= 50'),
  ),
  variant(
    'gives up if no pieces meet in 2N turns',
    'padded.c',
    ['int turn;', 'int turn, met = 0;'],
    after('int tall = move(i);', 'met |= tall > 1;'),
    after('turn <= 1000', ' && (met || turn <= 2 * n)'),
  ),
  variant(
    'gives up if no two pieces start in line',
    'slices.py',
    before(
      'turn = 0\n',
      'if len({p[0] for p in pieces}) == k == len({p[1] for p in pieces}): exit(print(-1))\n',
    ),
  ),
  variant(
    'remembers only who is at the bottom',
    'vectors.cpp',
    ...remembering('r, c, d, level == 0'),
  ),
];

export const broken: Variant[] = [
  failing(
    'crash',
    'has room for only nine pieces',
    'slices.py',
    before('turn = 0\n', 'moved = [False] * 10\nmoved[k] = True\n'),
  ),
  failing(
    'crash',
    'leaves riders’ positions stale in C++',
    'branches.cpp',
    ["for (char ch : lifted) Y[ch - 'a'] = y, X[ch - 'a'] = x;", ''],
    after('put(lift(id), y, x);', 'Y[id] = y, X[id] = x;'),
    after('lifted.rend()), y, x);', 'Y[id] = y, X[id] = x;'),
  ),
  failing('crash', 'leaves riders’ positions stale', 'slices.py', [
    'for p in moving:',
    'for p in [i]:',
  ]),
  failing('crash', 'leaves riders’ positions stale in Java', 'Lists.java', [
    'for (int p : moving)',
    'for (int p : new int[] {i})',
  ]),
  failing('crash', 'no bounds check after a bounce', 'splice.js', [
    'colorAt(nr, nc)',
    'color[nr][nc]',
  ]),
  failing('crash', 'no bounds check after a bounce in Java', 'Lists.java', [
    'isBlue(nr, nc)',
    'color[nr][nc] == 2',
  ]),
  failing('crash', 'has arrays too small for N = 12', 'Linked.java', [
    'new int[14][14]',
    'new int[12][12]',
  ]),
  failing('crash', 'has an array too small for K = 10', 'Lists.java', [
    'new int[K][3]',
    'new int[9][3]',
  ]),
  failing('crash', 'bounces for ever when stuck', 'recursive.py', [
    'self.move(piece, True)',
    'self.move(piece)',
  ]),
  failing('timeout', 'has no turn limit', 'padded.c', ['turn <= 1000', '']),
  failing('no-answer', 'prints nothing for no end', 'padded.c', ['printf("-1\\n");', '']),
  failing('stray-output', 'prints a label', 'padded.c', ['"%d\\n", turn', '"#1 %d\\n", turn']),
  failing(
    'stray-output',
    'prints each turn',
    'padded.c',
    after('turn++) {', 'printf("turn %d\\n", turn);'),
  ),
  failing('compile-error', 'lacks a semicolon', 'padded.c', ['int turn;', 'int turn']),
];

export const wrong: Variant[] = [
  ...catalogued,
  ...pairs,
  ...nearMisses,
  ...uncatalogued,
  ...rare,
  ...impatient,
  ...broken,
];

export function named(name: string, among: Variant[] = [...right, ...wrong]): Variant {
  const found = among.find((variant) => variant.name === name);
  if (!found) throw new Error(`no variant is called ${name}`);
  return found;
}
