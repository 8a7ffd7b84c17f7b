// Has CMake build the WASM modules into wasm/built/.
import { run, say, unlessFresh } from './shell.mjs';
import { toolchain } from './toolchain.mjs';

export async function compileWasm() {
  const env = await toolchain();
  // Once configured, the build keeps itself up to date with everything but these.
  const inputs = ['CMakePresets.json', 'wasm/scripts/toolchain.mjs'];
  await unlessFresh('build/wasm/build.ninja', inputs, () =>
    run('emcmake', ['cmake', '--preset=wasm', '--fresh'], { env, quiet: true }),
  );
  say('compiling the WASM modules (a minute or two, the first time)');
  await run('cmake', ['--build', '--preset=wasm'], { env, quiet: true });
}
