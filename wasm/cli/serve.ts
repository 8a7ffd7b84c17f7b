import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';
import open from 'open';
import sirv from 'sirv';
import { both } from '../messages/text.js';
import { manifestPath, runtimesFolder } from '../runner/page/runtime-manifest.js';
import { runtimeFiles, runtimeManifest } from './runtimes.js';
import { note, print, siteFolder } from './terminal.js';

/** Drafts are stored by origin, so the port stays the same when it can. */
const usualPort = 17837;

function siteListener(): RequestListener {
  const site = sirv(fileURLToPath(siteFolder), {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  return (request, response) => {
    const path = request.url?.slice(1) ?? '';
    // Looked up each time, since `npm start` may still be making one.
    const file = path.startsWith(runtimesFolder) && runtimeFiles().get(path);
    if (path === manifestPath) {
      response.setHeader('Content-Type', 'application/json').end(runtimeManifest());
    } else if (file) {
      response.setHeader(
        'Content-Type',
        /\.m?js$/.test(file) ? 'text/javascript' : 'application/octet-stream',
      );
      pipeline(createReadStream(file), response, () => {});
    } else {
      site(request, response);
    }
  };
}

export async function serve(options: { port?: number; open: boolean }): Promise<void> {
  const server = createServer(siteListener());
  const listen = (port: number): Promise<unknown> =>
    once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(options.port ?? usualPort).catch((error: unknown) => {
    if (options.port !== undefined) throw error;
    return listen(0);
  });

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  await print(`${url}\n`);
  note(
    both(
      'The playground is at this address. Press Ctrl-C to stop.',
      '위 주소에서 실행 화면이 열립니다. 끝내려면 Ctrl-C를 누르세요.',
    ),
  );
  // With no browser to open, the printed address is all that is needed.
  if (options.open && process.stdout.isTTY) (await open(url)).on('error', () => {});
}
