import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../test/temporary.js';
import { which } from '../shell.mjs';

const finder = new URL('../toolchain.mjs', import.meta.url);
const [, pinned] = readFileSync(finder, 'utf8').match(/emscripten = '(.+)'/);

const script = (...lines) => ['#!/bin/sh', ...lines, ''].join('\n');
const emcc = (version) => script(`echo ${version}`);
const installer = (name, target) =>
  script(
    `echo "${name} $*" >> "$HOME/calls"`,
    `mkdir -p "${target}"`,
    '[ ! -e "$HOME/offline" ] || exit 1',
    `cp "$HOME/installed-emcc" "${target}/emcc"`,
  );
const conda = (name) => installer(name, '$4/bin');

/** A home folder whose PATH holds only stand-ins and the few real tools that they need. */
function computerWith(tools: Record<string, string>) {
  const home = temporaryFolder({
    ...Object.fromEntries(Object.entries(tools).map(([name, text]) => [`bin/${name}`, text])),
    'bin/.keep': '',
    'emsdk/emsdk': installer('emsdk', '$(dirname "$0")/upstream/emscripten'),
    'installed-emcc': emcc(pinned),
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
    return { env: found, emcc: which('emcc', found), stderr };
  }
  const calls = () => readFileSync(join(home, 'calls'), 'utf8').split('\n').filter(Boolean);
  return { home, cache: env.NEWGAME2_CACHE, find, calls };
}

describe.skipIf(process.platform === 'win32')('the toolchain', () => {
  test.each([pinned, `${pinned}0`, '10.0.0-git'])('is emcc %s on PATH', (version) => {
    const { home, cache, find } = computerWith({ emcc: emcc(version), conda: conda('conda') });
    expect(find()).toMatchObject({ emcc: join(home, 'bin/emcc'), stderr: '' });
    expect(existsSync(cache)).toBe(false);
  });

  test('is not an emcc that is too old', () => {
    const { cache, find } = computerWith({ emcc: emcc('3.1.74'), conda: conda('conda') });
    expect(find()).toMatchObject({
      emcc: join(cache, `conda-${pinned}/bin/emcc`),
      stderr: expect.stringContaining('emcc 3.1.74 on PATH is older'),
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
      emcc: join(emsdk, 'upstream/emscripten/emcc'),
      env: { EM_CONFIG: join(emsdk, '.emscripten') },
    });
    expect(find()).toEqual({ ...first, stderr: '' });
    expect(calls()).toEqual([`emsdk install ${pinned}`, `emsdk activate ${pinned}`]);
  });

  test.each([
    ['conda', { conda: conda('conda') }],
    ['emsdk', {}],
  ])('is begun again after %s was cut short', (name, tools) => {
    const { home, cache, find } = computerWith(tools);
    writeFileSync(join(home, 'offline'), '');
    expect(find()).toMatchObject({
      emcc: undefined,
      stderr: expect.stringContaining(`${name} failed`),
    });
    rmSync(join(home, 'offline'));
    expect(find().emcc).toContain(join(cache, name));
  });
});
