import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * UTF-8, UTF-16 with its mark, or the CP949 of Korean Windows, which the
 * web calls EUC-KR. Libraries that guess by statistics misread code with only a few words of Korean.
 */
function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'euc-kr');
  }
}

/** The text of a saved file, with one kind of line end, so that all count its lines alike. */
export const textOfFile = (bytes: Uint8Array): string => decoded(bytes).replace(/\r\n?/g, '\n');
