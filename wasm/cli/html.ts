import { readFile, writeFile } from 'node:fs/promises';
import { core, encode, parse, type Settings, withOptions } from '../api/engine.js';
import { both } from '../messages/text.js';
import type { Figure } from '../publish/figure.js';
import { gamePage, type LoadPlayer, practicePage } from '../publish/pages.js';
import { readText } from './input.js';
import { language, print, Refusal } from './terminal.js';

interface HtmlOptions extends Partial<Settings>, Pick<Partial<Figure>, 'move' | 'from' | 'to'> {
  caption?: [move: number, text: string][];
  out?: string;
}

// This file is bundled into dist/lib/.
export const load: LoadPlayer = async (name) =>
  JSON.parse(await readFile(new URL(`../inline/${name}.json`, import.meta.url), 'utf8'));

export async function html(file: string | undefined, options: HtmlOptions): Promise<void> {
  let text = '';
  for await (const piece of readText(file, core.limits().textBytes / 2 ** 20)) text += piece;
  const [link, ...others] = parse(text, options);
  if (others.length > 0) {
    throw new Refusal(
      both(
        `A page holds one game, and this input has ${others.length + 1}.`,
        `한 페이지에는 게임을 하나만 담을 수 있는데, 입력에 ${others.length + 1}개가 있습니다.`,
      ),
    );
  }
  const { move = link.move, from, to, caption, out } = options;
  if ((from ?? 0) > (to ?? Number.POSITIVE_INFINITY))
    throw new Refusal(both('The range ends before it starts.', '범위의 끝이 시작보다 앞입니다.'));
  const game = withOptions(link.game, options);
  const page = await (link.goal > 0
    ? practicePage(encode(game, 0, link.goal), language, load)
    : gamePage({ game, move, from, to, captions: new Map(caption) }, language, load));
  await (out ? writeFile(out, page, { flag: 'wx' }) : print(page));
}
