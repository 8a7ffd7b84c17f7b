/**
 * The editor's grammar for C++ misreads some everyday code. It is given a copy that says the same
 * in other ways, with every character at its own place.
 */

const commentsAndLiterals =
  /\/\/(?:\\\r?\n|.)*|\/\*[\s\S]*?\*\/|R"([^(\s]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<!\b\d\w*)'(?:\\.|[^'\\\n])*'/g;

const wordOperators: Record<string, string> = {
  and: '&&',
  or: '||',
  not: '!',
  xor: '^',
  bitand: '&',
  bitor: '|',
  compl: '~',
  not_eq: '!=',
};

const onlyCppKeywords = /^(new|delete|class|this|template|try|catch|throw|operator|friend|using)$/;

export const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** The source with spaces for its comments, and for what is inside its strings. */
export const withoutProse = (source: string): string =>
  source.replace(commentsAndLiterals, (text) =>
    text.startsWith('/') ? blank(text) : `"${' '.repeat(text.length - 2)}"`,
  );

export function parseable(source: string, isC: boolean): string {
  const code = withoutTypeArguments(withoutProse(source))
    .replace(/[\w\P{ASCII}]+/gu, (word) => respelled(word, isC))
    .replace(/\[(\s*)\{([^{}]*)\}(\s*)\]/g, '[$1($2)$3]')
    .replace(/(?<=\bnew\s[\w\s:<>,]+)\*+(?=\s*\[)/g, blank)
    .replace(/\bint(?=\s+long\b)/g, blank)
    // It lets no range-based loop follow a `case`.
    .replace(/\b(case\b(::|[^:;])*|default\s*):/g, blank);
  return [...code.matchAll(/\b(struct|class)\b[\w\s:,<>]*\{/g)]
    .reduce((text, { index, 0: head }) => withoutFieldValues(text, index + head.length), code)
    .replace(bracedVariable, (_, head: string, values: string) =>
      values.trim() ? `${head}(${values.replace(/,(?=\s*$)/, ' ')})` : `${head}=${values}0`,
    );
}

const libraryTemplates =
  /^(vector|deque|list|stack|(priority_)?queue|(unordered_)?(multi)?(map|set)|pair|tuple|array)$/;

/** It takes `vector<pair<pair<int, int>, int>> pieces;` for a chain of comparisons. */
function withoutTypeArguments(code: string): string {
  const innermost = /\b(?!template\b)(\w+)(\s*<[\w\s:,*+-]+>)/g;
  const fewer = code.replace(innermost, (whole, name: string, list: string) => {
    const isType = libraryTemplates.test(name) || /\b(int|char|bool|short|long)\b/.test(list);
    return isType && name !== 'include' ? name + blank(list) : whole;
  });
  return fewer === code ? code : withoutTypeArguments(fewer);
}

function respelled(word: string, isC: boolean): string {
  if (Object.hasOwn(wordOperators, word)) return `${wordOperators[word]}`.padEnd(word.length);
  // It would skip a word in capitals as a macro.
  const isMisread =
    /^[A-Z_][A-Z\d_]*$|\P{ASCII}/u.test(word) || (isC && onlyCppKeywords.test(word));
  return isMisread ? 'z'.repeat(word.length) : word;
}

/** It takes `Piece piece{r, c};` for a function. */
const bracedVariable =
  /(?<=^|[;{}])(?![\w\s:]*\b(?:struct|class|union|enum|namespace|return|else)\b)(\s*\w[\w\s:<>,*&]*[\s>*&]\w+\s*(?:\[[^\]]*\]\s*)*)\{([^;]*?)\}(?=\s*;)/g;

const assignedField = /(?<=[\w\]]\s*)(?<!operator\W*)=[^;]*?(?=;|,[\s*]*\w+\s*[=,;[{])/g;
const bracedField =
  /(?<=(^|[;}])[^();]*[\w\]]\s*)(?<!\b(struct|class|union|enum)\b[^;]*)\{\.*\}(?=\s*[,;])/g;

/** It cannot read `int r = 0, c = 0;` in the body of a class, which begins at `start`. */
function withoutFieldValues(code: string, start: number): string {
  let outline = '';
  for (let at = start, depth = 0; at < code.length && depth >= 0; at++) {
    const character = code.charAt(at);
    if (')}]'.includes(character)) depth--;
    outline += depth > 0 ? '.' : character;
    if ('({['.includes(character)) depth++;
  }
  const values = [...outline.matchAll(assignedField), ...outline.matchAll(bracedField)];
  return values.reduce((text, { index, 0: { length } }) => {
    const [from, to] = [start + index, start + index + length];
    return text.slice(0, from) + blank(text.slice(from, to)) + text.slice(to);
  }, code);
}
