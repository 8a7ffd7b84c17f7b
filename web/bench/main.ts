/** `npm run bench [-- SECTION...]`: every speed and size figure, beside its baseline. */

import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { loadEngine } from '../../wasm/api/engine.js';
import { benchChecker } from '../../wasm/bench/checker.js';
import { benchInterfaces } from '../../wasm/bench/interfaces.js';
import type { Report } from '../../wasm/bench/measure.js';
import { benchShellLoop } from '../../wasm/bench/shell-loop.js';
import { benchGenerate, benchSolve } from '../../wasm/bench/solve.js';
import { benchEmbeds, benchSizes, solverIn } from './embed.js';
import { benchGroup } from './group.js';
import { benchJava } from './java.js';
import { benchFeatures, benchPage } from './page.js';
import { startSite } from './site.js';

const report: Report = (name, value, baseline = '') =>
  console.log(`  ${name.padEnd(46)} ${value.padEnd(30)} ${baseline}`.trimEnd());

await loadEngine();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const site = await startSite(browser);

const sections: Record<string, () => unknown> = {
  sizes: () => benchSizes(report),
  solve: async () => benchSolve(report, await solverIn(browser)),
  generate: () => benchGenerate(report),
  page: () => benchPage(report, site),
  features: () => benchFeatures(report, site),
  embeds: () => benchEmbeds(report, site),
  interfaces: () => benchInterfaces(report),
  java: () => benchJava(report, site),
  checker: () => benchChecker(report),
  loop: () => benchShellLoop(report),
  group: () => benchGroup(report, site),
};

const asked = process.argv.slice(2);
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}`,
);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(sections)) {
    const section = sections[name];
    if (!section) throw new Error(`the sections are ${Object.keys(sections).join(', ')}`);
    console.log(`\n${name}`);
    await section();
  }
} finally {
  site.stop();
  await browser.close();
}
