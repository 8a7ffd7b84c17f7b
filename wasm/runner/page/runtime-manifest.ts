/** How a site stores the files that run solutions in the page. */

export const runtimesFolder = 'runtimes';
export const manifestPath = `${runtimesFolder}/manifest.json`;

export interface StoredRuntime {
  /** Within `runtimesFolder`. */
  folder: string;
  /** The files are gzipped, and the folder's name changes when they do, so they may be kept. */
  packed: boolean;
  /** The stored size of each file that the page downloads, by the file's own name. */
  sizes: Record<string, number>;
}

/** By the language's folder. */
export type RuntimeManifest = Partial<Record<string, StoredRuntime>>;

/** Not `.gz`, which some hosts would have the browser inflate, and others not. */
export const packedName = (name: string): string => `${name}.gzipped`;
