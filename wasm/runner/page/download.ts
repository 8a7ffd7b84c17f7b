import type { Runtime } from './protocol.js';
import {
  manifestPath,
  packedName,
  type RuntimeManifest,
  runtimesFolder,
} from './runtime-manifest.js';
import { RuntimeUnavailable } from './runtime-unavailable.js';
import { Shelf } from './shelf.js';

export interface DownloadOptions {
  /** The site's folder, or a page in it. */
  site: URL;
  signal: AbortSignal;
  /** Counts bytes as stored, whether or not the host compresses them. */
  onDownload(loadedBytes: number, totalBytes: number): void;
}

interface RemoteFile {
  name: string;
  url: string;
  bytes: number;
}

interface Listing {
  url: string;
  files: RemoteFile[];
  /** Only packed files have one. */
  shelf?: Shelf;
}

/** The bytes that the next build in a language would download. Throws `RuntimeUnavailable`. */
export async function downloadSize(language: string, site: URL): Promise<number> {
  return missingBytes(await listingOf(language, site).catch(failed));
}

export async function download(language: string, options: DownloadOptions): Promise<Runtime> {
  const { site, signal, onDownload } = options;
  try {
    const listing = await listingOf(language, site, signal);
    const totalBytes = await missingBytes(listing);
    let loadedBytes = 0;
    onDownload(loadedBytes, totalBytes);
    const fetchFile = (file: RemoteFile): Promise<Blob> =>
      fetchWhole(file, signal, (bytes) => {
        loadedBytes += bytes;
        onDownload(loadedBytes, totalBytes);
      });

    const { url, shelf } = listing;
    await shelf?.keepOnly(url);
    const files = new Map<string, Blob>();
    for (const file of listing.files)
      files.set(file.name, await (shelf ? unpack(file, shelf, fetchFile) : fetchFile(file)));
    return { url, files };
  } catch (error) {
    signal.throwIfAborted();
    failed(error);
  }
}

async function listingOf(language: string, site: URL, signal?: AbortSignal): Promise<Listing> {
  const response = await fetch(new URL(manifestPath, site), { signal, cache: 'no-cache' });
  if (!response.ok) throw new RuntimeUnavailable(response.status === 404 ? 'missing' : 'download');
  const manifest: RuntimeManifest = await response.json();
  const stored = manifest[language];
  if (!stored) throw new RuntimeUnavailable('missing');

  const { folder, packed, sizes } = stored;
  const root = new URL(`${runtimesFolder}/`, site).href;
  const url = `${root}${folder}/`;
  const files = Object.entries(sizes).map(([name, bytes]) => ({
    name,
    bytes,
    url: url + (packed ? packedName(name) : name),
  }));
  return { url, files, shelf: packed ? new Shelf(root + language) : undefined };
}

async function missingBytes({ files, shelf }: Listing): Promise<number> {
  let total = 0;
  for (const { url, bytes } of files) if (!(await shelf?.has(url))) total += bytes;
  return total;
}

/** A file is kept only once it has inflated, which proves its checksum. */
async function unpack(
  file: RemoteFile,
  shelf: Shelf,
  fetchFile: (file: RemoteFile) => Promise<Blob>,
): Promise<Blob> {
  const kept = await shelf.get(file.url);
  const packed = kept ?? (await fetchFile(file));
  const inflating = packed.stream().pipeThrough(new DecompressionStream('gzip'));
  const inflated = await new Response(inflating).blob();
  if (!kept) await shelf.put(file.url, packed);
  return inflated;
}

async function fetchWhole(
  { url, bytes }: RemoteFile,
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
  const file = await new Response(body?.pipeThrough(counter)).blob();
  // Also catches an error page, whatever status it came with.
  if (file.size !== bytes) throw new RuntimeUnavailable('download');
  return file;
}

function failed(cause: unknown): never {
  throw cause instanceof RuntimeUnavailable ? cause : new RuntimeUnavailable('download', { cause });
}
