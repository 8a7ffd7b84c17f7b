import { expect, test } from 'vitest';
import { textOfFile } from '../file-text.js';

const text = '말 = 1 # 똠';

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['CP949, with a syllable that EUC-KR lacks', Buffer.from('b8bb203d20312023208c63', 'hex')],
])('reads %s', (_, bytes) => expect(textOfFile(bytes)).toBe(text));

test('ends every line in one way', () => {
  expect(textOfFile(Buffer.from('a\rb\r\nc\r\r\nd\n'))).toBe('a\nb\nc\n\nd\n');
});
