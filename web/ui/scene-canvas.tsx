import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawScene, type Scene } from '../board/draw.js';
import { palettes } from '../board/palette.js';
import { theme } from './preferences.js';

const millisecondsPerMove = 900;

interface Props {
  /** Keep the same object for as long as the picture is the same. */
  scene: Scene;
  /** Without one, screen readers pass over the picture. */
  label?: string;
  /** Whether each new scene's move is played, rather than shown finished. */
  animated?: boolean;
}

/** One scene with no controls, as wide as its parent. */
export function SceneCanvas({ scene, label, animated }: Props): JSX.Element {
  const own = useRef<HTMLCanvasElement>(null);
  const palette = palettes[theme.value];

  useLayoutEffect(() => {
    const canvas = own.current as HTMLCanvasElement;
    const moves = animated && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const start = performance.now();
    let frame = 0;
    function draw(): void {
      const time = moves ? Math.min(1, (performance.now() - start) / millisecondsPerMove) : 1;
      const side = canvas.clientWidth;
      const pen = canvas.getContext('2d');
      if (!pen || !side) return;
      canvas.width = canvas.height = Math.round(side * devicePixelRatio);
      pen.scale(canvas.width / side, canvas.width / side);
      drawScene(pen, side, scene, time, palette);
      cancelAnimationFrame(frame);
      if (time < 1) frame = requestAnimationFrame(draw);
    }
    // It reports the first size too.
    const size = new ResizeObserver(draw);
    size.observe(canvas);
    return () => {
      size.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [scene, palette]);

  return (
    <canvas
      ref={own}
      class="scene"
      width={1}
      height={1}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
