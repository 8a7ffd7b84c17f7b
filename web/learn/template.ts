/** The tutorial's page. The build writes it out once for each language. */

import type { Language } from '../../wasm/messages/text.js';
import { escaped } from '../../wasm/publish/html.js';
import { en } from './en.js';
import { type Figure, mistakeFigures, ruleFigures } from './figures.js';
import { ko } from './ko.js';
import enRun from './run.en.txt';
import koRun from './run.ko.txt';
import { solutionParts } from './solution.js';
import type { Passage, Words } from './words.js';

const editions = {
  en: { file: 'learn.html', words: en, run: enRun, other: 'ko' },
  ko: { file: 'learn.ko.html', words: ko, run: koRun, other: 'en' },
} as const;

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] =>
  Object.keys(record) as Key[];

const passage = ({ heading, body }: Passage, tag = 'h3'): string =>
  `<${tag}>${heading}</${tag}>\n<p>${body}</p>`;

const listing = (code: string): string => `<pre><code>${escaped(code)}</code></pre>`;

function element(
  { board, moves }: Figure,
  { mistake = '', captions = [] as string[] } = {},
): string {
  const attributes = Object.entries({ ...moves, ...(mistake && { mistake }) })
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');
  const spans = captions.map((text, move) => `\n<span data-move="${move}">${text}</span>`).join('');
  return `<newgame2-board controls="basic"${attributes}>\n${board}${spans}\n</newgame2-board>`;
}

function rule(name: keyof typeof ruleFigures, words: Words): string {
  // The first rule also shows captions, and a board that is driven from the prose.
  const first = name === 'white';
  const goto = `<button type="button" data-goto="${ruleFigures.white.moves.to}">${words.showSplit}</button>`;
  return `<section class="rule">
<div>${passage(words.rules[name])}${first ? goto : ''}</div>
${element(ruleFigures[name], { captions: first ? words.captions : [] })}
</section>`;
}

function mistake(id: keyof typeof mistakeFigures, words: Words): string {
  const figure = mistakeFigures[id];
  return `<section class="mistake">
${passage(words.mistakes[id])}
<figure><figcaption>${words.right}: ${figure.right}</figcaption>${element(figure)}</figure>
<figure><figcaption>${words.wrong}: ${figure.wrong}</figcaption>${element(figure, { mistake: id })}</figure>
</section>`;
}

function page(language: Language): string {
  const { words, run, other } = editions[language];
  const code = solutionParts(words.comments);
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">
<title>${words.intro.heading} · ${words.product}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="learn.css">
<script src="learn.js"></script>
<script src="embed.js"></script>
<script src="run.js"></script>
</head>
<body>
<nav>
<a href="index.html?lang=${language}">${words.back}</a>
<a href="${editions[other].file}" lang="${other}">${editions[other].words.languageName}</a>
</nav>
<main>
${passage(words.intro, 'h1')}

<h2>${words.rulesHeading}</h2>
${keysOf(ruleFigures)
  .map((name) => rule(name, words))
  .join('\n')}

<h2>${words.codeHeading}</h2>
${passage(words.state)}
${listing(code.state)}
${passage(words.move)}
${listing(code.move)}
<h3>${words.turnsHeading}</h3>
${listing(code.turns)}
${passage(words.run)}
<newgame2-run recording="${run.trim()}"></newgame2-run>

${passage(words.mistakesIntro, 'h2')}
${keysOf(mistakeFigures)
  .map((id) => mistake(id, words))
  .join('\n')}
</main>
</body>
</html>
`;
}

/** Each file's name, and its HTML. */
export const tutorials = (): [string, string][] =>
  keysOf(editions).map((language) => [editions[language].file, page(language)]);
