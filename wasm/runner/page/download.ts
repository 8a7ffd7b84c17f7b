import type { Runtime } from './protocol.js';
import { type RuntimeManifest, runtimesFolder } from './runtime-manifest.js';
import { RuntimeUnavailable } from './runtime-unavailable.js';

export interface DownloadOptions {
  /** The site's folder, or a page in it. */
  site: URL;
  signal: AbortSignal;
  /** Counts bytes as stored, whether or not the host compresses them. */
  onDownload(loadedBytes: number, totalBytes: number): void;
}

/** The bytes that the first build in a language downloads. Throws `RuntimeUnavailable`. */
export async function downloadSize(folder: string, site: URL): Promise<number> {
  return total(await fileSizes(folder, site).catch(failed));
}

export async function download(folder: string, options: DownloadOptions): Promise<Runtime> {
  const { site, onDownload } = options;
  const url = new URL(`${runtimesFolder}/${folder}/`, site).href;
  const files = new Map<string, Blob>();
  try {
    const sizes = await fileSizes(folder, site, options.signal);
    let loadedBytes = 0;
    onDownload(loadedBytes, total(sizes));
    for (const [name, size] of Object.entries(sizes)) {
      const file = await fetchBlob(url + name, options.signal, (bytes) => {
        loadedBytes += bytes;
        onDownload(loadedBytes, total(sizes));
      });
      // Also catches an error page, whatever status it came with.
      if (file.size !== size) throw new RuntimeUnavailable('download');
      files.set(name, file);
    }
  } catch (error) {
    options.signal.throwIfAborted();
    failed(error);
  }
  return { url, files };
}

async function fileSizes(
  folder: string,
  site: URL,
  signal?: AbortSignal,
): Promise<Record<string, number>> {
  const url = new URL(`${runtimesFolder}/manifest.json`, site);
  const response = await fetch(url, { signal, cache: 'no-cache' });
  if (!response.ok) throw new RuntimeUnavailable(response.status === 404 ? 'missing' : 'download');
  const manifest: RuntimeManifest = await response.json();
  const sizes = manifest[folder];
  if (!sizes) throw new RuntimeUnavailable('missing');
  return sizes;
}

async function fetchBlob(
  url: string,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const { body } = await fetch(url, { signal, cache: 'no-cache' });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter)).blob();
}

function total(sizes: Record<string, number>): number {
  return Object.values(sizes).reduce((sum, size) => sum + size, 0);
}

function failed(cause: unknown): never {
  throw cause instanceof RuntimeUnavailable ? cause : new RuntimeUnavailable('download', { cause });
}
