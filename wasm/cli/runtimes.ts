/** The installed files that the page needs to run solutions: as they lie, or packed for a host. */

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ProgrammingLanguage } from '../languages/language.js';
import { languages } from '../languages/table.js';
import {
  manifestPath,
  packedName,
  type RuntimeManifest,
  runtimesFolder,
} from '../runner/page/runtime-manifest.js';

/** Each file is given by its absolute path. */
export interface InstalledRuntime {
  /** The folder of the language, or languages, that it runs. */
  language: string;
  /** What the page downloads. */
  downloads: string[];
  /** What is published as it is: notices, and the modules that a worker imports by address. */
  others: string[];
}

const isModule = (path: string): boolean => /\.m?js$/.test(path);

export function installedRuntime({
  folder,
  page,
}: ProgrammingLanguage): InstalledRuntime | undefined {
  const root = page && folderOf(page.runtime.entry);
  if (!root) return undefined;
  const files = page.runtime.downloads.map((path) => join(root, path));
  if (!files.every(existsSync)) return undefined;
  return {
    language: folder,
    downloads: files.filter((file) => !isModule(file)),
    others: [...files.filter(isModule), ...page.runtime.notices.map((path) => join(root, path))],
  };
}

function folderOf(entry: string): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve(entry));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return undefined;
    throw error;
  }
}

/** Languages may share a runtime, which is then given once. */
function installedRuntimes(chosen: ProgrammingLanguage[]): InstalledRuntime[] {
  const byFolder = new Map(chosen.map((language) => [language.folder, language]));
  return [...byFolder.values()].flatMap((language) => installedRuntime(language) ?? []);
}

/** For a server on this computer: maps each path within the site to the file to serve there. */
export function runtimeFiles(): Map<string, string> {
  return new Map(
    installedRuntimes(languages).flatMap(({ language, downloads, others }) =>
      [...downloads, ...others].map((file) => [
        `${runtimesFolder}/${language}/${basename(file)}`,
        file,
      ]),
    ),
  );
}

/** The text of the manifest that goes with `runtimeFiles`. */
export function runtimeManifest(): string {
  const manifest: RuntimeManifest = {};
  for (const { language, downloads } of installedRuntimes(languages)) {
    const sizes = downloads.map((file) => [basename(file), statSync(file).size]);
    manifest[language] = { folder: language, packed: false, sizes: Object.fromEntries(sizes) };
  }
  return JSON.stringify(manifest);
}

/** For a static host: maps each path within the site, the manifest's too, to its content. */
export async function packedRuntimes(
  chosen: ProgrammingLanguage[],
): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  const manifest: RuntimeManifest = {};
  for (const { language, downloads, others } of installedRuntimes(chosen)) {
    const folder = `${language}-${versionOf([...downloads, ...others])}`;
    const pathOf = (name: string): string => `${runtimesFolder}/${folder}/${name}`;
    const sizes: Record<string, number> = {};
    for (const file of downloads) {
      const packed = await promisify(gzip)(readFileSync(file));
      files.set(pathOf(packedName(basename(file))), packed);
      sizes[basename(file)] = packed.length;
    }
    for (const file of others) files.set(pathOf(basename(file)), readFileSync(file));
    manifest[language] = { folder, packed: true, sizes };
  }
  return files.set(manifestPath, JSON.stringify(manifest));
}

function versionOf(files: string[]): string {
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 8);
}
