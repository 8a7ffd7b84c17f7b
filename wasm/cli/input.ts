import { createReadStream, fstatSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { InputError } from '../messages/problems.js';
import { both } from '../messages/text.js';
import { note } from './terminal.js';

/** The text of a file, or of standard input, as it arrives. */
export async function* readText(
  file: string | undefined,
  mostMegabytes = 256,
): AsyncGenerator<string> {
  const path = file === '-' ? undefined : file;
  const refusePast = (bytes: number): void => {
    if (bytes > mostMegabytes * 2 ** 20) throw InputError.of('textTooLong', 0, mostMegabytes);
  };
  refusePast((path === undefined ? fstatSync(0) : statSync(path)).size);
  if (path === undefined && process.stdin.isTTY) {
    note(
      both(
        'Paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).',
        '입력을 붙여 넣고 Ctrl-D를 누르세요 (Windows는 Ctrl-Z, Enter).',
      ),
    );
  }

  const source = path === undefined ? process.stdin : createReadStream(path);
  const decoder = new DecodeStream({ defaultEncoding: 'UTF-8', maxBytes: 3 });
  // A failure to read destroys the decoder, and so surfaces in the loop.
  for await (const text of pipeline(source, decoder, () => {})) {
    refusePast(source.bytesRead);
    yield text;
  }
}
