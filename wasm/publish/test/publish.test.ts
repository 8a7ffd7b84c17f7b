import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { escaped, savedPage } from '../html.js';
import { isLocal, pageUrl, readSite } from '../site.js';

test.each([
  'https://me.github.io/game/',
  ' me.github.io/game\n',
  '//me.github.io/game//',
  'https//me.github.io/game',
  'HTTPS:/ME.github.io/game',
  'https://me.github.io/ga\u200bme/embed.js?v=2',
  'me.github.io/game/embed.min.js',
  'https://me.github.io/game/index.html?view=check#ng1abc',
  'https://me.github.io/game/frame.html?from=2#ng1abc',
  'https://me.github.io/game/learn.ko.html',
  'https://me:secret@me.github.io/game/',
  'https://me.github.io/game/run.js',
  '<script src="https://me.github.io/game/embed.js"></script>',
  '“https://me.github.io/game/”',
  '<https://me.github.io/game>',
  'github.com/me/game',
  'https://github.com/me/game.git',
])('%j means the published site', (typed) => {
  expect(pageUrl(readSite(typed), 'CODE')).toBe('https://me.github.io/game/index.html#CODE');
});

test.each([
  '',
  'nowhere',
  'https://',
  'my site.com',
  'javascript:alert(1)',
  'C:\\site',
  './site',
  'ftp://a.b/',
])('%j is no address', (typed) => expect(readSite(typed)).toBeUndefined());

test.each([
  'localhost:8000',
  'http://game.localhost/',
  '127.0.0.1:17837',
  'http://0.0.0.0/',
  'http://[::1]/',
  'file:///site/index.html',
])('%s is on this computer', (typed) => expect(isLocal(readSite(typed))).toBe(true));

test('text keeps no sign that HTML, Markdown or a template would read', () => {
  expect(escaped('<b>{{a_b}}</b> _c_ 말')).toBe(
    '&#60;b&#62;&#123;&#123;a_b&#125;&#125;&#60;/b&#62; &#95;c&#95; 말',
  );
});

test('neither a title nor a script can end its element early', () => {
  const words = '</title></SCRIPT><!--<script>';
  const page = savedPage({ title: words, language: 'en', script: `"${words}"`, body: '' });
  expect(page).toContain(`<title>${escaped(words)}</title>`);
  expect(page).not.toContain('<!--');
  expect(runInNewContext(page.match(/<script>(.*?)<\/script/is)[1])).toBe(words);
});
