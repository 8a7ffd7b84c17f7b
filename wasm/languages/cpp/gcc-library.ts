/**
 * Which headers of GCC 12's library declare which names, in C++17. Found by compiling
 * `using ::NAME;` after each header alone.
 */

const streams = 'iostream fstream iomanip iterator sstream';
const containers = 'array bitset deque list map queue set stack unordered_map unordered_set vector';
const withTuple = 'map memory functional unordered_map unordered_set';

/** Names, and the headers that declare them. The first header is their home. */
const homes: Record<string, string> = {
  [`reverse sort stable_sort find_if count count_if rotate unique max_element min_element
    next_permutation reverse_copy search merge partition sample replace`]: 'algorithm functional',
  'fill lower_bound': 'algorithm',
  find: `algorithm functional ${streams}`,
  'memset memcpy memmove strlen strcmp strcpy index': 'cstring string.h memory.h',
  vector: 'vector functional queue random',
  deque: 'deque queue stack',
  'queue priority_queue': 'queue',
  stack: 'stack',
  list: 'list',
  map: 'map',
  set: 'set',
  bitset: 'bitset',
  unordered_map: 'unordered_map functional',
  unordered_set: 'unordered_set',
  'tie make_tuple ignore apply': `tuple ${withTuple}`,
  array: `array tuple ${withTuple}`,
  'accumulate iota': 'numeric random',
  'INT_MAX INT_MIN': 'climits limits.h',
  'sqrt pow y0 y1 j0 j1 yn jn gamma exp log round floor remainder': 'cmath math.h random',
  'printf scanf freopen': `cstdio stdio.h bitset random string ${streams}`,
  'exit abs malloc div rand random select': `cstdlib stdlib.h algorithm bitset cmath math.h
    functional random string ${streams}`,
  'time clock': `ctime time.h chrono memory ${streams}`,
  'left right dec hex fixed': streams,
  'cin cout': 'iostream',
  assert: 'cassert assert.h',
  setw: 'iomanip',
  function: 'functional',
};

/** These come with nearly every header of the C++ library. */
const everywhere = `copy fill lower_bound min max next prev distance equal advance swap rank pair
  get begin end size data empty move byte hash ref plus minus less greater`;

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

const headersByName = new Map(
  Object.entries(homes).flatMap(([names, headers]) =>
    wordsOf(names).map((name) => [name, wordsOf(headers)] as const),
  ),
);

const surveyed = new Set([
  ...[...headersByName.values()].flat(),
  ...wordsOf(`${containers} cctype cstdint cstddef limits utility`),
]);

export class GccLibrary {
  readonly #included: string[];

  /** Takes the names between the brackets of a source's `#include` lines. */
  constructor(included: string[]) {
    this.#included = included;
  }

  /** The header to include for a name, if the name is one that learners forget to include. */
  homeOf(name: string): string | undefined {
    return headersByName.get(name)?.[0];
  }

  /** Nothing if the table cannot tell. */
  declares(name: string): boolean | undefined {
    const included = this.#included;
    if (included.some((header) => headersByName.get(name)?.includes(header))) return true;
    if (included.includes('bits/stdc++.h')) return true;
    const isCpp = (header: string): boolean => !/^c(?!hrono|omplex)\w+$|^\w+\.h$/.test(header);
    if (wordsOf(everywhere).includes(name)) return included.some(isCpp);
    return included.some((header) => isCpp(header) && !surveyed.has(header)) ? undefined : false;
  }
}
