/** The files of the installed packages that the page needs to run solutions. */

import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { type Language, type RuntimeManifest, runtimesFolder } from '../check/runtime-manifest.js';

interface Runtime {
  language: Language;
  /** A module that the package exports. The paths below start from its folder. */
  entry: string;
  downloads: string[];
  /** Where the package states its licence. */
  notices: string[];
}

const runtimes: Runtime[] = [
  {
    language: 'python',
    entry: 'pyodide',
    downloads: [
      'pyodide.mjs',
      'pyodide.asm.mjs',
      'pyodide.asm.wasm',
      'pyodide-lock.json',
      'python_stdlib.zip',
    ],
    notices: ['README.md', 'package.json'],
  },
  {
    language: 'javascript',
    entry: 'quickjs-wasi/quickjs.wasm',
    downloads: ['quickjs.wasm', 'extensions/structured-clone/structured-clone.so'],
    notices: ['LICENSE'],
  },
  {
    language: 'cpp',
    entry: '@yowasp/clang',
    downloads: [
      'bundle.js',
      'llvm.core.wasm',
      'llvm.core2.wasm',
      'llvm.core3.wasm',
      'llvm.core4.wasm',
      'llvm-resources.tar',
    ],
    notices: ['../README.md', '../package.json'],
  },
];

/** Maps each path within the site to the file to serve there. */
export function runtimeFiles(): Map<string, string> {
  return new Map(
    installedRuntimes().flatMap(({ language, folder, downloads, notices }) =>
      [...downloads, ...notices].map((path) => [
        `${runtimesFolder}/${language}/${basename(path)}`,
        join(folder, path),
      ]),
    ),
  );
}

/** The text of `runtimes/manifest.json`. */
export function runtimeManifest(): string {
  const manifest: RuntimeManifest = {};
  for (const { language, folder, downloads } of installedRuntimes()) {
    manifest[language] = Object.fromEntries(
      downloads.map((path) => [basename(path), statSync(join(folder, path)).size]),
    );
  }
  return JSON.stringify(manifest);
}

function installedRuntimes(): (Runtime & { folder: string })[] {
  const { resolve } = createRequire(import.meta.url);
  return runtimes.flatMap((runtime) => {
    try {
      return { ...runtime, folder: dirname(resolve(runtime.entry)) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return [];
      throw error;
    }
  });
}
