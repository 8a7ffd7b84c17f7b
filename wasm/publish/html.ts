/** Writing HTML without a DOM, for the page and the command alike. */

import type { Language } from '../messages/text.js';

/** Keeps text as text in HTML, and also where Markdown, MDX or a template engine reads that first. */
export const escaped = (text: string): string =>
  text.replace(/[a-z\d]+(?:_[a-z\d]+)+|[&<>"'{}[\]*`\\$~|_\n\r]/gi, (found) =>
    // An underscore within a word means nothing to Markdown.
    found.length > 1 ? found : `&#${found.charCodeAt(0)};`,
  );

/** The code that brings a saved page to life. The build writes each as `inline/NAME`. */
export interface Player {
  script: string;
  style?: string;
}

interface Page extends Player {
  title: string;
  language: Language;
  /** Markup, in which every text from a user has been through `escaped`. */
  body: string;
}

/** The page may run what it holds, and ask the network for nothing. */
const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src blob:; img-src blob: data:";

/** One file that works anywhere, offline. */
export const savedPage = ({ title, language, script, style = '', body }: Page): string =>
  `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escaped(title)}</title>
<style>${style}</style>
</head>
<body>
<noscript>JavaScript가 필요합니다. This page needs JavaScript.</noscript>
${body}
<script>${script.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>
</body>
</html>
`;
