import { text } from 'node:stream/consumers';
import { encode, parse, type Settings, settingsFrom } from '../engine.js';
import { readText } from './input.js';
import { linkTo, print } from './terminal.js';

interface LinkOptions extends Partial<Settings> {
  move?: number;
  site?: URL;
}

export async function link(file: string | undefined, options: LinkOptions): Promise<void> {
  for (const { game, move, goal } of parse(await text(readText(file, 1)), options)) {
    const code = encode(
      { ...game, settings: settingsFrom(options, game.settings) },
      options.move ?? move,
      goal,
    );
    await print(`${linkTo(code, options.site)}\n`);
  }
}
