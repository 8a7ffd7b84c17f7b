#!/usr/bin/env node
/** The command's grammar. Each command's code is loaded only when it runs. */

import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { loadEngine } from '../api/engine.js';
import { InputError } from '../messages/problems.js';
import { both } from '../messages/text.js';
import { readSite } from '../publish/site.js';
import { language, note, packageVersion, Refusal } from './terminal.js';

function whole(text: string, most = 2 ** 31 - 1): number {
  if (!/^\d+$/.test(text) || Number(text) > most)
    throw new InvalidArgumentError(`Give a whole number up to ${most}.`);
  return Number(text);
}

const number = (flags: string, description: string, most?: number): Option =>
  new Option(flags, description).argParser((text) => whole(text, most));

const seed = (description: string): Option => number('--seed <S>', description, 2 ** 32 - 1);

const rules = (): Option =>
  new Option('--rules <17837|17780>', 'which problem’s rules (default: 17837)').argParser(
    (text) => {
      if (text !== '17837' && text !== '17780')
        throw new InvalidArgumentError('Give 17837 or 17780.');
      return Number(text);
    },
  );

const site = (): Option =>
  new Option('--site <URL>', 'link to this site (default: the installed page)').argParser(
    (text) => {
      const url = readSite(text);
      if (!url)
        throw new InvalidArgumentError('Give a full URL, such as https://example.com/newgame2/.');
      return url;
    },
  );

function caption(text: string, earlier: [number, string][] = []): [number, string][] {
  const [, move, words] = text.match(/^(\d+):(.+)/s) ?? [];
  if (!move || !words) throw new InvalidArgumentError('Give a move, a colon and the words.');
  return [...earlier, [whole(move), words]];
}

const withSettings = (command: Command): Command =>
  command
    .argument('[file]', 'boards or links (default: standard input)')
    .addOption(rules())
    .addOption(number('--ending-height <H>', 'the height that ends a game (default: 4)'))
    .addOption(number('--turn-limit <T>', 'the last turn that is played (default: 1000)'));

const program = new Command('newgame2')
  .description('A playground and solution checker for Baekjoon 17837, 새로운 게임 2.')
  .version(packageVersion)
  .exitOverride();

program
  .command('serve', { isDefault: true })
  .description('open the playground (the default command)')
  .addOption(
    number(
      '--port <PORT>',
      'on this port of 127.0.0.1 (default: 17837; 0 for any that is free)',
      65535,
    ),
  )
  .option('--no-open', 'do not open a browser')
  .allowExcessArguments()
  .action(async (options, { args: [unknown] }: Command) => {
    if (unknown) program.error(`error: unknown command '${unknown}' (see newgame2 --help)`);
    await (await import('./serve.js')).serve(options);
  });

withSettings(program.command('solve'))
  .description('print the answer for each board or link')
  .action(async (file, options) => (await import('./solve.js')).solve(file, options));

withSettings(program.command('link'))
  .description('print the URL that opens each board')
  .addOption(number('--move <M>', 'open after this many moves'))
  .addOption(site())
  .action(async (file, options) => (await import('./link.js')).link(file, options));

withSettings(program.command('html'))
  .description('print a page that plays a board, or a puzzle’s link, anywhere and offline')
  .addOption(number('--move <M>', 'open after this many moves'))
  .addOption(number('--from <M>', 'the first move that can be shown'))
  .addOption(number('--to <M>', 'the last move that can be shown'))
  .option('--caption <M:TEXT>', 'words for a move; give it once for each', caption)
  .option('--out <FILE>', 'write this new file instead')
  .action(async (file, options) => (await import('./html.js')).html(file, options));

program
  .command('generate')
  .description('print boards made to order')
  .addOption(number('--size <N>', 'cells on a side (default: 12)'))
  .addOption(number('--pieces <K>', 'how many pieces (default: 10, or 6 under 17780)'))
  .addOption(number('--red <PERCENT>', 'the share of red cells (default: 35)'))
  .addOption(number('--blue <PERCENT>', 'the share of blue cells (default: 10)'))
  .option('--ends <TURN|never>', 'the outcome (default: any)', (text) =>
    text === 'never' ? text : whole(text),
  )
  .addOption(seed('the same seed gives the same boards (default: random)'))
  .addOption(number('--count <C>', 'how many boards').default(1))
  .addOption(rules())
  .action(async (options) => (await import('./generate.js')).generateBoards(options));

program
  .command('check')
  .description('judge a solution, and show the line that is wrong')
  .usage('[options] SOURCE... | [options] DIR | [options] -- COMMAND...')
  .argument('<source...>', 'source files or folders of them, or after -- any command')
  .addOption(new Option('--json', 'print the result as JSON').conflicts(['markdown', 'csv']))
  .addOption(new Option('--markdown', 'print a table in Markdown').conflicts('csv'))
  .option('--csv', 'print a table for a spreadsheet')
  .option('--html <FILE>', 'also write the report as a page, with the code beside the board')
  .option('--open', 'also open that page in a browser')
  .addOption(rules())
  .addOption(site())
  .action(async (words, options, command) => {
    const dashes = process.argv.indexOf('--');
    if (dashes >= 0 && process.argv.length - dashes - 1 !== words.length)
      command.error('error: give source files, or a command after --, but not both');
    await (await import('./check.js')).check(words, dashes >= 0, options);
  });

program
  .command('tests')
  .description('write the test suite, for online-judge-tools and CPH')
  .argument('<dir>')
  .addOption(rules())
  .addOption(seed('make another suite, which takes a while (default: the built-in one)'))
  .action(async (folder, options) => (await import('./export.js')).writeTests(folder, options));

program
  .command('site')
  .description('write the static site')
  .argument('<dir>')
  .option(
    '--languages <LIST>',
    'run only these in the browser, such as python,java (default: all that are installed)',
    (list) => list.split(','),
  )
  .option(
    '--no-runtimes',
    'leave out what runs solutions in the browser, which is nearly all of the size',
  )
  .action(async (folder, options) => (await import('./export.js')).writeSite(folder, options));

// A reader that has had enough, like `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    note(
      both(
        `newgame2: the output could not be written (${error.message})`,
        `newgame2: 출력을 쓰지 못했습니다 (${error.message})`,
      ),
    );
    process.exitCode = 2;
  }
  process.exit();
});

try {
  await loadEngine();
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  if (error instanceof InputError) console.error(`newgame2: ${error.in(language)}`);
  else if (error instanceof Refusal || (error instanceof Error && 'syscall' in error))
    console.error(`newgame2: ${error.message}`);
  else if (!(error instanceof CommanderError)) console.error(error);
}
