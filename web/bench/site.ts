import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Browser, Page } from '@playwright/test';

export interface Site {
  url: string;
  /** In a context of its own, with the processor slowed this many times. */
  open(path: string, slowdown?: number): Promise<Page>;
  stop(): void;
}

export async function startSite(browser: Browser): Promise<Site> {
  const server = spawn(process.execPath, ['dist/lib/cli.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const url = String(await once(server.stdout, 'data')).trim();
  return {
    url,
    async open(path, slowdown = 1) {
      const page = await browser.newPage({
        locale: 'en-US',
        viewport: { width: 1340, height: 900 },
      });
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      await page.goto(url + path);
      return page;
    },
    stop: () => server.kill(),
  };
}
