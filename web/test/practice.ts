import { expect } from './support.js';

export const phone = { width: 360, height: 640 };

export async function tapCell(scope, size: number, row: number, col: number) {
  const surface = scope.locator('.surface');
  const { width } = await surface.boundingBox();
  const at = (line: number) => (width * (line - 0.5)) / size;
  await surface.click({ position: { x: at(col), y: at(row) } });
}

/** The task, the board and the buttons, with no scrolling. */
export async function expectInSight(page) {
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const part of ['.task', '.exhibit', '.actions'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
}
