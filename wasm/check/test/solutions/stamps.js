// No stacks: a piece that arrived later is higher.
const numbers = [];
require('readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => numbers.push(...line.trim().split(/\s+/).map(Number)))
  .on('close', () => {
    console.log(solution());
    process.exit();
  });

function solution() {
  const [n, k] = numbers.splice(0, 2);
  const board = Array.from({ length: n }, () => numbers.splice(0, n));
  const steps = [null, [0, 1], [0, -1], [-1, 0], [1, 0]];
  const horses = Array.from({ length: k }, () => {
    const [y, x, d] = numbers.splice(0, 3);
    return { y: y - 1, x: x - 1, dy: steps[d][0], dx: steps[d][1], since: 0 };
  });
  const open = (y, x) => y >= 0 && x >= 0 && y < n && x < n && board[y][x] < 2;
  const on = (y, x) => horses.filter((h) => h.y === y && h.x === x);
  let clock = 0;

  for (let turn = 1; turn < 1001; turn++) {
    for (const horse of horses) {
      if (!open(horse.y + horse.dy, horse.x + horse.dx)) {
        horse.dy *= -1;
        horse.dx *= -1;
      }
      const y = horse.y + horse.dy, x = horse.x + horse.dx;
      if (!open(y, x)) continue;
      const group = on(horse.y, horse.x).filter((h) => h.since >= horse.since);
      group.sort((a, b) => (board[y][x] ? b.since - a.since : a.since - b.since));
      for (const h of group) Object.assign(h, { y, x, since: ++clock });
      if (on(y, x).length >= 4) return turn;
    }
  }
  return -1;
}
