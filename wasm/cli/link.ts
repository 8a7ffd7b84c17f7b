import type { Settings } from '../api/engine.js';
import { linkStream } from '../api/stream.js';
import { readText } from './input.js';
import { linkTo, print } from './terminal.js';

interface LinkOptions extends Partial<Settings> {
  move?: number;
  site?: URL;
}

export async function link(file: string | undefined, options: LinkOptions): Promise<void> {
  const page = linkTo('', options.site);
  for await (const codes of linkStream(readText(file), options, options.move))
    await print(codes.map((code) => `${page}${code}\n`).join(''));
}
