import { defineConfig } from '@playwright/test';

const port = Number(process.env.PORT ?? 17838);

export default defineConfig({
  testMatch: '{wasm,web}/**/test/*.spec.ts',
  outputDir: 'build/test-results',
  reporter: 'list',
  workers: '100%',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    // A button that never comes then fails its test well before a slow test's own limit.
    actionTimeout: 45_000,
    locale: 'en-US',
    viewport: { width: 1340, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `node dist/lib/cli.js serve --port ${port}`, port },
});
