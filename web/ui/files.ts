import { InputError } from '../../wasm/messages/problems.js';

/** The text of a file of up to 1 MB, with the line breaks that a text box would give it. */
export async function readFile(file: File): Promise<string> {
  if (file.size > 2 ** 20) throw InputError.of('textTooLong', 0, 1);
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
  return String(reader.result).replace(/\r\n?/g, '\n');
}

/** Resolves only if a file is chosen. */
export function chooseFile(): Promise<File> {
  const input = document.createElement('input');
  input.type = 'file';
  input.click();
  return new Promise((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
  });
}

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
