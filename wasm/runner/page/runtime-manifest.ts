/** The site's folder for the files that run solutions in the page: one sub-folder a language. */
export const runtimesFolder = 'runtimes';

/** `runtimes/manifest.json`: the size of each file to download, for each installed runtime. */
export type RuntimeManifest = Partial<Record<string, Record<string, number>>>;
