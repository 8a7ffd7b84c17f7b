// Lints the Python: the harness that runs and traces solutions, and the tests' solutions.
import { run } from './shell.mjs';
import { condaEnvironment } from './toolchain.mjs';

const harness = 'wasm/languages/python/harness';

/** Without a conda, Ruff and mypy must be on PATH. */
export async function lintPython() {
  const what = 'Ruff and mypy from conda-forge (300 MB on disk)';
  const env = await condaEnvironment('ruff-0.16-mypy-2.3', what, ['ruff=0.16', 'mypy=2.3']);
  const options = ['--no-cache', '--line-length=100', '--target-version=py39'];
  await run('ruff', ['format', '--check', ...options, harness], { env });
  await run('ruff', ['check', '--select=E,F,B,UP', ...options, 'wasm', 'web'], { env });
  await run('mypy', ['--strict', '--cache-dir=build/mypy', harness], { env });
}
