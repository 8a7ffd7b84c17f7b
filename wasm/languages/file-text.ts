import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * The text of a saved file: UTF-8, UTF-16 with its mark, or the CP949 of Korean Windows, which the
 * web calls EUC-KR. Libraries that guess by statistics misread code with only a few words of Korean.
 */
export function textOfFile(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, 'euc-kr');
  }
}
