/** The interpreter in the system's own Firefox, under the strict policy of `site`. */

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { which } from '../../../scripts/shell.mjs';
import { checkOn, test } from '../../test/page.js';

const executablePath = process.env.FIREFOX ?? which('firefox-esr') ?? which('firefox');

test('Java runs in Firefox as in Chromium', async ({ site, inPage }) => {
  test.skip(!executablePath && !process.env.CI, 'Firefox is not installed');
  test.setTimeout(120_000);
  const source = readFileSync(new URL('programs/Library.java', import.meta.url), 'utf8');
  const cases = ['4 5000000000 rest\n1.5 말\n'];
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const [{ stdout }] = (await inPage('java', source, cases)).runs;
    expect(await checkOn(page, 'java', source, cases)).toMatchObject({
      runs: [{ status: 3, stdout }],
    });
  } finally {
    await browser.close();
  }
});
