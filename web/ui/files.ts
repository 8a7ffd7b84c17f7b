import { textOfFile } from '../../wasm/languages/file-text.js';
import { InputError } from '../../wasm/messages/problems.js';

/** The text of a file of up to 1 MB, with the line breaks that a text box would give it. */
export async function readFile(file: File): Promise<string> {
  if (file.size > 2 ** 20) throw InputError.of('textTooLong', 0, 1);
  return textOfFile(new Uint8Array(await file.arrayBuffer()));
}

/** Resolves only if a file is chosen. */
export function chooseFiles(multiple = true): Promise<[File, ...File[]]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.click();
  return new Promise((resolve) => {
    input.onchange = () => {
      const [first, ...others] = input.files ?? [];
      if (first) resolve([first, ...others]);
    };
  });
}

export const chooseFile = async (): Promise<File> => (await chooseFiles(false))[0];

/** Takes the files that are dropped anywhere on the page, until the function that it gives is called. */
export function takeDroppedFiles(take: (files: [File, ...File[]]) => void): () => void {
  const stop = new AbortController();
  // In the capture phase, ahead of an editor that would paste the files' text.
  const options = { capture: true, signal: stop.signal };
  const onDragOver = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    const [first, ...others] = event.dataTransfer?.files ?? [];
    if (!first) return;
    event.preventDefault();
    event.stopPropagation();
    take([first, ...others]);
  };
  addEventListener('dragover', onDragOver, options);
  addEventListener('drop', onDrop, options);
  return () => stop.abort();
}

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
