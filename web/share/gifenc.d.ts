/** gifenc ships no types. These are the parts that are used. */
declare module 'gifenc' {
  export type Palette = number[][];
  export function quantize(
    rgba: Uint8ClampedArray,
    colours: number,
    options: { format: 'rgb444' },
  ): Palette;
  export function nearestColorIndex(palette: Palette, pixel: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Palette;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
        colorDepth: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
