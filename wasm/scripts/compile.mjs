// Compiles the two WASM modules into wasm/built/. It calls em++ itself, so that running the
// playground needs neither CMake nor a build tool.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { filesIn, inParallel, root, run, say, unlessFresh } from './shell.mjs';
import { toolchain } from './toolchain.mjs';

export const compileFlags = [
  '-std=c++20',
  '-I.',
  '-DNDEBUG',
  '-fno-exceptions',
  '-fno-rtti',
  '-DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0',
];

const linkFlags = [
  '-lembind',
  '-sEMBIND_AOT',
  '-sDYNAMIC_EXECUTION=0', // A strict CSP forbids `new Function`.
  '-sMODULARIZE',
  '-sEXPORT_ES6',
  '-sMINIMAL_RUNTIME', // The caller hands over the bytes, so nothing is fetched.
  '-sENVIRONMENT=web',
  '-sFILESYSTEM=0',
  '-sALLOW_MEMORY_GROWTH',
  '-sINITIAL_HEAP=1MB',
  '-sSTACK_SIZE=256KB',
  '-sTEXTDECODER=2',
  '-sMALLOC=emmalloc',
];

const modules = [
  { name: 'player', flags: ['-Oz', '-flto'], sources: /^core\/(game|text)\// },
  {
    name: 'searcher',
    flags: ['-O3', '-flto', '-msimd128'],
    sources: /^core\/(game|text|search|check)\//,
  },
];

/**
 * One character to a byte. This gzips far better than base64, and needs no loader in any bundler.
 * @param {string} name
 */
function writeBytesModule(name) {
  const built = join(root, 'wasm', 'built', name);
  const bytes = JSON.stringify(readFileSync(`${built}.wasm`, 'latin1'));
  writeFileSync(`${built}-bytes.ts`, `export default ${bytes} as string;\n`);
}

export async function compileWasm() {
  const headers = [
    ...filesIn('core', /\.h$/),
    'wasm/bindings/wire.h',
    'wasm/scripts/compile.mjs',
  ].filter((file) => !file.includes('/test/'));
  mkdirSync(join(root, 'wasm', 'built'), { recursive: true });

  for (const { name, flags, sources } of modules) {
    const files = [
      `wasm/bindings/${name}.cpp`,
      'wasm/bindings/game_types.cpp',
      'wasm/bindings/no_printf.cpp',
      ...filesIn('core', /\.cpp$/).filter((file) => sources.test(file)),
    ];
    await unlessFresh(`wasm/built/${name}.wasm`, [...files, ...headers], async () => {
      const env = await toolchain();
      say(`compiling the ${name} module (a minute or two the first time)`);
      mkdirSync(join(root, 'build', name), { recursive: true });
      const objectOf = (/** @type {string} */ file) =>
        `build/${name}/${file.replaceAll('/', '_')}.o`;
      await inParallel(files, availableParallelism(), (file) =>
        unlessFresh(objectOf(file), [file, ...headers], () =>
          run('em++', [...compileFlags, ...flags, '-c', file, '-o', objectOf(file)], { env }),
        ),
      );
      const outputs = ['-o', `wasm/built/${name}.js`, '--emit-tsd', `${name}.d.ts`];
      await run(
        'em++',
        [
          ...files.map(objectOf),
          ...flags,
          '-fno-exceptions',
          '-fno-rtti',
          ...linkFlags,
          ...outputs,
        ],
        { env },
      );
      writeBytesModule(name);
    });
  }
}
