import { GIFEncoder, nearestColorIndex, type Palette, quantize } from 'gifenc';

const colorDepth = 6;
const transparentIndex = 2 ** colorDepth - 1;
const keepFrame = 1;

/** Writes only the pixels that change, and leaves the rest of each frame transparent. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly palette: Palette;
  private readonly indexOfPixel = new Map<number, number>();
  private previous?: Uint32Array;

  /** `sample` has every colour that the frames will have. */
  constructor(sample: ImageData) {
    // The default format has 16 times the bins, and blocks the page.
    this.palette = quantize(sample.data, transparentIndex, { format: 'rgb444' });
  }

  add({ data, width, height }: ImageData, milliseconds: number): void {
    const { previous } = this;
    const pixels = new Uint32Array(data.buffer);
    const indices = new Uint8Array(pixels.length).fill(transparentIndex);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] ?? 0;
      if (pixel === previous?.[at]) continue;
      const index =
        this.indexOfPixel.get(pixel) ??
        nearestColorIndex(this.palette, [...data.subarray(4 * at, 4 * at + 3)]);
      this.indexOfPixel.set(pixel, index);
      indices[at] = index;
    }
    const palette = previous
      ? undefined
      : Array.from({ length: 2 ** colorDepth }, (_, index) => this.palette[index] ?? [0, 0, 0]);
    this.encoder.writeFrame(indices, width, height, {
      palette,
      delay: milliseconds,
      transparent: !!previous,
      transparentIndex,
      dispose: keepFrame,
      colorDepth,
    });
    this.previous = pixels;
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: 'image/gif' });
  }
}
