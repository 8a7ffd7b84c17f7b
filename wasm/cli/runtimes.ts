/** The files of the installed packages that the page needs to run solutions. */

import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { RuntimeSource } from '../languages/language.js';
import { languages } from '../languages/table.js';
import { type RuntimeManifest, runtimesFolder } from '../runner/page/runtime-manifest.js';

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

function installedRuntimes(): (RuntimeSource & { language: string; folder: string })[] {
  const { resolve } = createRequire(import.meta.url);
  return languages.flatMap(({ folder: language, page }) => {
    if (!page) return [];
    try {
      return { ...page.runtime, language, folder: dirname(resolve(page.runtime.entry)) };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return [];
      throw error;
    }
  });
}
