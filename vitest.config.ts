import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      // Vite does not yet act on `with { type: 'text' }`.
      name: 'source-as-text',
      enforce: 'pre',
      transform: (text, file) =>
        /\.(py|java|h|c|cpp)$/.test(file) ? `export default ${JSON.stringify(text)}` : undefined,
    },
  ],
  test: { include: ['{wasm,web}/**/test/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
});
