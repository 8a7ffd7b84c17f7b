import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSource } from '../../languages/at-terminal.js';
import type { Build } from '../../runner/program.js';
import type { Variant } from './variant.js';

/** From the repository's root, because the benchmark runs as a bundle. */
const solutions = join(process.cwd(), 'wasm/check/test/solutions');

/** Throws if an edit does not apply. */
export async function sourceOf({ name, base, edits }: Variant): Promise<string> {
  return edits.reduce(
    (source, [before, after]) => {
      const parts = source.split(before);
      if (parts.length !== 2) throw new Error(`${name}: ${parts.length - 1} of "${before}"`);
      return parts.join(after);
    },
    await readFile(join(solutions, base), 'utf8'),
  );
}

export async function buildVariant(variant: Variant): Promise<Build> {
  const folder = await mkdtemp(join(tmpdir(), 'variant-'));
  try {
    await writeFile(join(folder, variant.base), await sourceOf(variant));
    return await buildSource(join(folder, variant.base));
  } finally {
    await rm(folder, { recursive: true });
  }
}
