import { join } from 'node:path';
import { launchedProgram, type TerminalBuilder } from '../../runner/terminal/local-program.js';
import { errorsOf, findTool } from '../../runner/terminal/tools.js';
import { compileCpp, judgeFlags, stdcppHeader } from './dialects.js';

/** Windows needs the extension, and no other system minds it. */
const executable = 'solution.exe';

const buildCpp: TerminalBuilder = async (source, scratch) => {
  const { tool } = await findTool(scratch, ['g++', 'clang++'], ['--version']);
  scratch.write('solution.cpp', source);
  scratch.write('include/bits/stdc++.h', stdcppHeader);
  const args = ['-O2', '-idirafter', 'include', 'solution.cpp', '-o', executable];
  const compileError = await compileCpp((flags) => errorsOf(scratch, [tool, ...flags, ...args]));
  return compileError
    ? { compileError }
    : { program: launchedProgram(scratch, source, { argv: [join(scratch.folder, executable)] }) };
};

const buildC: TerminalBuilder = async (source, scratch) => {
  const { tool } = await findTool(scratch, ['gcc', 'clang'], ['--version']);
  scratch.write('solution.c', source);
  const args = ['-std=gnu11', ...judgeFlags, '-O2', 'solution.c', '-o', executable, '-lm'];
  const compileError = await errorsOf(scratch, [tool, ...args]);
  return compileError
    ? { compileError }
    : { program: launchedProgram(scratch, source, { argv: [join(scratch.folder, executable)] }) };
};

export const build: TerminalBuilder = (source, scratch, id) =>
  (id === 'c' ? buildC : buildCpp)(source, scratch, id);
