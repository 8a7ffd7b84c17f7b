// Compiles the WASM modules into wasm/built/. It calls em++ itself, so that running the
// playground needs neither CMake nor a build tool.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { filesIn, inParallel, root, run, say, unlessFresh } from './shell.mjs';
import { toolchain } from './toolchain.mjs';

const languageFlags = ['-fno-exceptions', '-fno-rtti'];
export const compileFlags = [
  '-std=c++20',
  '-I.',
  '-DNDEBUG',
  '-DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0',
  ...languageFlags,
];

const linkFlags = [
  ...languageFlags,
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

const leanEmbind = 'wasm/bindings/lean_embind.js';

const small = {
  objects: 'small',
  core: /^core\/(game|text)\/.*\.cpp$/,
  flags: ['-Oz', '-flto'],
  link: [
    '-sBINARYEN_EXTRA_PASSES=--traps-never-happen,--flatten,--rereloop,-Oz,-Oz,--gufa,-Oz,--converge',
    `--js-library=${leanEmbind}`,
  ],
};
const simd = {
  objects: 'simd',
  core: /^core\/(game|text|search|suite|diagnose|follow)\/.*\.cpp$/,
  flags: ['-O3', '-flto', '-msimd128'],
  link: [],
};

// `viewer` is `player` without what an embed never calls. web/scripts/bundle.mjs swaps it in.
const modules = [
  { name: 'player', bindings: ['player', 'authoring'], ...small },
  { name: 'viewer', bindings: ['player'], ...small },
  { name: 'searcher', bindings: ['searcher'], ...simd },
];

/**
 * As two strings, which wasm/api/instantiate.ts reads. They need no loader in any bundler, survive
 * any encoding, and gzip within 3% of the bytes themselves, where base64 is 29% larger.
 * @param {string} name
 */
function writeBytesModule(name) {
  const built = join(root, 'wasm', 'built', name);
  let high = '';
  const low = readFileSync(`${built}.wasm`, 'latin1').replace(/[\^\x80-\xff]/g, (byte) => {
    high += String.fromCharCode(byte.charCodeAt(0) ^ 128);
    return '^';
  });
  writeFileSync(`${built}-bytes.ts`, `export default ${JSON.stringify({ low, high })};\n`);
}

export async function compileWasm() {
  const headers = [
    ...filesIn('core', /^core\/(?!test).*\.h$/),
    'wasm/bindings/wire.h',
    'wasm/scripts/compile.mjs',
  ];
  mkdirSync(join(root, 'wasm', 'built'), { recursive: true });

  for (const { name, bindings, objects, core, flags, link } of modules) {
    const files = [
      ...[...bindings, 'game_types', 'no_printf'].map((file) => `wasm/bindings/${file}.cpp`),
      ...filesIn('core', core),
    ];
    await unlessFresh(
      `wasm/built/${name}-bytes.ts`,
      [...files, ...headers, leanEmbind],
      async () => {
        const env = await toolchain();
        say(`compiling the ${name} module (up to a minute)`);
        mkdirSync(join(root, 'build', objects), { recursive: true });
        const objectOf = (/** @type {string} */ file) =>
          `build/${objects}/${file.replaceAll('/', '_')}.o`;
        await inParallel(files, availableParallelism(), (file) =>
          unlessFresh(objectOf(file), [file, ...headers], () =>
            run('em++', [...compileFlags, ...flags, '-c', file, '-o', objectOf(file)], { env }),
          ),
        );
        const outputs = ['-o', `wasm/built/${name}.js`, '--emit-tsd', `${name}.d.ts`];
        await run('em++', [...files.map(objectOf), ...flags, ...linkFlags, ...link, ...outputs], {
          env,
        });
        writeBytesModule(name);
      },
    );
  }
}
