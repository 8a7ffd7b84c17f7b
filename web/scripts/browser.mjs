// Finds Chromium for the tests and benchmarks, or installs it.
import { run, say, which } from '../../wasm/scripts/shell.mjs';

const installed = () =>
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome'].map((name) => which(name)).find(Boolean);

/** An environment whose CHROMIUM names the browser, or is unset for Playwright's own. */
export async function withBrowser() {
  if (!installed() && which('apt-get') && process.getuid?.() === 0) {
    say('installing Chromium with apt (about 300 MB on disk)');
    await run('apt-get', ['update', '-qq']);
    await run('apt-get', ['install', '-qqy', 'chromium', 'fonts-nanum'], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  if (!installed()) {
    say('making sure of Playwright’s Chromium (about 300 MB on disk)');
    await run(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium']);
  }
  return { ...process.env, CHROMIUM: installed() };
}
