import { boxAround, origin } from './layout.js';
import type { Chip } from './motion.js';
import { type Palette, pieceColour } from './palette.js';
import { about, outline, type Pen, solid, stroke, write } from './pen.js';

/** It points to the right. */
const dart = 'M1 0-.8.8-.35 0-.8-.8z';

/** A piece: its colour, its number, and where it faces. */
export function drawChip(pen: Pen, chip: Chip, palette: Palette): void {
  const { width, height, number, tilt } = chip;
  const colour = pieceColour(number, palette);
  const edge = Math.min(height * 0.09, Math.max(1, width * 0.025));
  const body = boxAround(origin, width - edge, height - edge);
  const radius = Math.min(height * 0.4, width * 0.22);

  about(pen, chip, tilt, chip.scale, () => {
    outline(pen, body, radius, colour);
    stroke(pen, palette.paper, edge);
    if (height < 5) return;

    const digits = `${number}`.length;
    const size = Math.min(
      Math.max(height * 0.74, Math.min(height, 12)),
      width / (1.35 + digits * 0.65),
    );
    // While the body turns over, the number stays upright, and slides to end on the left again.
    const along = Math.cos(Math.PI * tilt);
    const spread = Math.min(width * 0.5, size * 1.5) * along;
    about(pen, { x: -spread * 0.37, y: 0 }, -tilt, 1, () =>
      write(pen, number, 0, 0, size, palette.chipInk),
    );
    if (Number.isNaN(chip.angle)) return;
    about(pen, { x: spread * 0.47, y: 0 }, chip.angle - tilt, size * 0.31 * Math.abs(along), () =>
      solid(pen, dart, palette.chipInk, 0.2),
    );
  });
}
