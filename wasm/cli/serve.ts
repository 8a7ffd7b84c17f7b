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
import { note, print, Refusal, siteFolder } from './terminal.js';

/** Drafts are stored by origin, so moving to another port unasked would hide them. */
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

const portTaken = (port: number): Refusal =>
  new Refusal(
    both(
      `Port ${port} is taken. If newgame2 is already running, open http://127.0.0.1:${port}/. Otherwise free the port, or choose another with --port; your browser keeps separate drafts for each port.`,
      `${port}번 포트를 이미 쓰고 있습니다. newgame2가 실행 중이라면 http://127.0.0.1:${port}/ 주소를 여세요. 아니라면 그 포트를 비우거나 --port로 다른 포트를 고르세요. 임시 저장 목록은 포트마다 따로 보관됩니다.`,
    ),
  );

export async function serve(options: { port?: number; open: boolean }): Promise<void> {
  const { port = usualPort } = options;
  const server = createServer(siteListener());
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE' ? portTaken(port) : error;
    },
  );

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
