import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../test/temporary.js';
import { which } from '../shell.mjs';

const finder = new URL('../toolchain.mjs', import.meta.url);
const [, pinned] = readFileSync(finder, 'utf8').match(/emscripten = '(.+)'/);

const script = (...lines) => ['#!/bin/sh', ...lines, ''].join('\n');
const emcc = (version) =>
  script(`echo 'emcc (Emscripten gcc/clang-like replacement) ${version} (a1b2)'`);
const cmake = (version) => script(`echo cmake version ${version}`);
const installer = (name, target) =>
  script(
    `echo "${name} $*" >> "$HOME/calls"`,
    `mkdir -p "${target}"`,
    `[ ! -e "$HOME/${name}-fails" ] || exit 1`,
    `[ -e "$HOME/${name}-lies" ] || cp "$HOME/installed/"* "${target}"`,
  );
const conda = (name) => installer(name, '$4/bin');
const python = script('mkdir -p "$3/bin"', 'cp "$HOME/pip" "$3/bin"');

/** A home folder whose PATH holds only stand-ins and the few real tools that they need. */
function computerWith(extra: Record<string, string>) {
  const tools = { cmake: cmake('3.25.1'), ninja: script(), python3: python, ...extra };
  const home = temporaryFolder({
    ...Object.fromEntries(Object.entries(tools).map(([name, text]) => [`bin/${name}`, text])),
    'emsdk/emsdk': `${installer('emsdk', '$(dirname "$0")/upstream/emscripten')}[ -x "$EMSDK_PYTHON" ]`,
    pip: script('echo "pip $*" >> "$HOME/calls"', 'cp "$HOME/new-cmake" "$(dirname "$0")/cmake"'),
    'new-cmake': cmake('4.1.0'),
    'installed/em++': emcc(pinned),
    calls: '',
  });
  for (const tool of ['git', 'mkdir', 'cp', 'dirname'])
    symlinkSync(which(tool), join(home, 'bin', tool));
  const env = {
    HOME: home,
    PATH: join(home, 'bin'),
    NEWGAME2_CACHE: join(home, 'cache'),
    NEWGAME2_EMSDK_GIT: join(home, 'emsdk'),
  };
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const line of ['init', 'add .', 'commit -m emsdk', `tag ${pinned}`])
    execFileSync('git', [...author, ...line.split(' ')], {
      cwd: env.NEWGAME2_EMSDK_GIT,
      env,
      stdio: 'ignore',
    });

  function find() {
    const program = `console.log(JSON.stringify(await (await import('${finder}')).toolchain()))`;
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--input-type=module', '-e', program],
      { env, encoding: 'utf8' },
    );
    const found = status === 0 ? JSON.parse(stdout) : {};
    return { env: found, emcc: which('em++', found), stderr };
  }
  const calls = () => readFileSync(join(home, 'calls'), 'utf8').split('\n').filter(Boolean);
  return { home, cache: env.NEWGAME2_CACHE, find, calls };
}

describe.skipIf(process.platform === 'win32')('the toolchain', () => {
  // conda-forge's build calls itself by the second name.
  test.each([pinned, `${pinned}-git`])('is Emscripten %s on PATH', (version) => {
    const { home, cache, find } = computerWith({ 'em++': emcc(version), conda: conda('conda') });
    expect(find()).toMatchObject({ emcc: join(home, 'bin/em++'), stderr: '' });
    expect(existsSync(cache)).toBe(false);
  });

  test.each(['3.1.74', `${pinned}0`, '4.0.10'])('is not %s on PATH', (version) => {
    const { cache, find } = computerWith({ 'em++': emcc(version), conda: conda('conda') });
    expect(find()).toMatchObject({
      emcc: join(cache, `conda-${pinned}/bin/em++`),
      stderr: expect.stringContaining(`on PATH (${version}) is not ${pinned}`),
    });
  });

  test.each(['micromamba', 'mamba', 'conda'])('is installed once with %s', (name) => {
    const { find, calls } = computerWith({ conda: conda('conda'), [name]: conda(name) });
    const first = find();
    expect(first.stderr).toMatch(/installing Emscripten .* GB/);
    expect(existsSync(first.env.EM_BINARYEN_ROOT)).toBe(true);
    expect(find()).toEqual({ ...first, stderr: '' });
    expect(calls()).toEqual([
      expect.stringMatching(
        `^${name} create .* --override-channels -c conda-forge emscripten=${pinned} `,
      ),
    ]);
  });

  test('is installed once with emsdk where there is no conda', () => {
    const { cache, find, calls } = computerWith({});
    const emsdk = join(cache, `emsdk-${pinned}`);
    const first = find();
    expect(first).toMatchObject({
      emcc: join(emsdk, 'upstream/emscripten/em++'),
      env: { EM_CONFIG: join(emsdk, '.emscripten') },
    });
    expect(find()).toEqual({ ...first, stderr: '' });
    expect(calls()).toEqual([`emsdk install ${pinned}`, `emsdk activate ${pinned}`]);
  });

  test.each(['fails', 'lies'])('comes from emsdk if conda %s', (fault) => {
    const { home, cache, find } = computerWith({ conda: conda('conda') });
    writeFileSync(join(home, `conda-${fault}`), '');
    expect(find().emcc).toContain(join(cache, 'emsdk'));
    rmSync(join(home, `conda-${fault}`));
    expect(find().emcc).toContain(join(cache, 'conda'));
  });

  test.each([
    ['fails', 'emsdk failed'],
    ['lies', 'but does not run'],
  ])('is begun again after emsdk %s', (fault, message) => {
    const { home, cache, find } = computerWith({ 'em++': emcc('3.1.6') });
    writeFileSync(join(home, `emsdk-${fault}`), '');
    expect(find()).toMatchObject({ emcc: undefined, stderr: expect.stringContaining(message) });
    rmSync(join(home, `emsdk-${fault}`));
    expect(find().emcc).toContain(join(cache, 'emsdk'));
  });

  test('gains CMake and Ninja where those are too old or missing', () => {
    const { cache, find, calls } = computerWith({ 'em++': emcc(pinned), cmake: cmake('3.9.6') });
    expect(which('cmake', find().env)).toBe(join(cache, 'cmake/bin/cmake'));
    find();
    expect(calls()).toEqual([expect.stringMatching(/^pip install cmake\S* ninja$/)]);
  });
});
