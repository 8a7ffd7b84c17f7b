import { strToU8, zipSync } from 'fflate';

export function zip(files: Map<string, string>): Blob {
  const entries = [...files].map(([path, text]) => [path, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>], {
    type: 'application/zip',
  });
}
