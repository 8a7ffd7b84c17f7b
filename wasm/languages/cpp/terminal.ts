import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Program } from '../../runner/program.js';
import { launchedProgram, type TerminalBuilder } from '../../runner/terminal/local-program.js';
import type { Scratch } from '../../runner/terminal/scratch.js';
import { errorsOf, findTool } from '../../runner/terminal/tools.js';
import { buildWith, type Toolchain } from './build.js';
import { stdcppHeader } from './dialects.js';
import { withTimeouts } from './ending.js';
import { runtimeFiles, runtimeSource } from './runtime/files.js';

export const build: TerminalBuilder = async (source, scratch, id) => {
  const built = await buildWith(await localToolchain(scratch, id === 'c'), source);
  if ('compileError' in built) return built;
  const launch = { argv: [built.executable] };
  if (!built.instrumented) return { program: launchedProgram(scratch, source, launch) };

  const inner = launchedProgram(scratch, source, launch, {
    warm: launch,
    traced: async () => launch,
  });
  const program: Program = {
    ...inner,
    run: async (input, options) => withTimeouts(await inner.run(input, options)),
    async trace(input, plan) {
      const run = await inner.trace?.(input, plan);
      return run && withTimeouts(run);
    },
  };
  return { program };
};

async function localToolchain(scratch: Scratch, isC: boolean): Promise<Toolchain<string>> {
  const tools: [string, string] = isC ? ['gcc', 'clang'] : ['g++', 'clang++'];
  const { tool, stdout: version } = await findTool(scratch, tools, ['--version']);
  const call = (...args: string[]) => errorsOf(scratch, [tool, ...args]);
  const file = isC ? 'solution.c' : 'solution.cpp';
  scratch.write('include/bits/stdc++.h', stdcppHeader);
  for (const [path, text] of Object.entries(runtimeFiles)) scratch.write(path, text);
  // It compiles beside the solution. If it cannot, the link fails and the build falls back.
  const runtime = call('-x', 'c', '-w', '-c', runtimeSource, '-o', 'runtime.o').catch(String);
  let attempts = 0;

  return {
    isC,
    // On a Mac, `g++` is Clang too.
    isClang: /clang/i.test(version),

    async preprocess(source, flags) {
      scratch.write(file, source);
      const errors = await call(...flags, '-E', '-dD', file, '-o', 'expanded');
      return errors ? undefined : readFile(join(scratch.folder, 'expanded'), 'utf8');
    },

    async compile({ prelude, code, flags, instrumented }) {
      scratch.write('prelude.h', prelude);
      scratch.write(file, code);
      // Windows needs the extension, and no other system minds it.
      const executable = join(scratch.folder, `solution-${attempts++}.exe`);
      // The suite's games are short, so optimising would cost more time than it saves.
      const options = [instrumented ? '-O0' : '-O2', '-pipe', '-idirafter', 'include'];
      let compileError = await call(...flags, ...options, '-include', 'prelude.h', '-c', file);
      await runtime;
      const objects = ['solution.o', ...(instrumented ? ['runtime.o'] : [])];
      const link = (...more: string[]) => call(...objects, ...more, '-lm', '-o', executable);
      // Where there is a `gold`, it takes less than half the time.
      compileError ??= (await link('-fuse-ld=gold')) && (await link());
      return compileError ? { compileError } : { executable, instrumented };
    },
  };
}
