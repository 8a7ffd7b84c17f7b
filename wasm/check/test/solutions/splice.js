const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
const lines = require('fs').readFileSync(path).toString().trim().split('\n');
const [[N, K], ...rest] = lines.map((line) => line.split(' ').map(Number));
const color = rest.slice(0, N);
const pieces = rest.slice(N).map((numbers) => numbers.map((v) => v - 1));
const stack = color.map((row) => row.map(() => []));
pieces.forEach(([r, c], i) => stack[r][c].push(i));
const dr = [0, 0, -1, 1];
const dc = [1, -1, 0, 0];
const colorAt = (r, c) => color[r]?.[c] ?? 2;

function move(i) {
  let [r, c, d] = pieces[i];
  if (colorAt(r + dr[d], c + dc[d]) === 2) d = pieces[i][2] = [1, 0, 3, 2][d];
  const [nr, nc] = [r + dr[d], c + dc[d]];
  if (colorAt(nr, nc) === 2) return 0;
  const moving = stack[r][c].splice(stack[r][c].indexOf(i));
  if (color[nr][nc] === 1) moving.reverse();
  for (const p of moving) pieces[p] = [nr, nc, pieces[p][2]];
  return stack[nr][nc].push(...moving);
}

for (let turn = 1; turn <= 1000; turn++) {
  for (let i = 0; i < K; i++) {
    const height = move(i);
    if (height >= 4) {
      console.log(turn);
      return;
    }
  }
}
console.log(-1);
