/** The flags and headers that solutions are compiled with, in the page and on the command line alike. */

const standardHeaders = `
  algorithm any array bit bitset cassert cctype cerrno cfloat chrono cinttypes climits cmath
  complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception forward_list
  fstream functional initializer_list iomanip iostream iterator limits list map memory numeric
  optional queue random ranges set span sstream stack stdexcept string string_view tuple
  type_traits unordered_map unordered_set utility valarray variant vector`;

/** Stands in for GCC's `bits/stdc++.h` where the standard library has none. */
export const stdcppHeader: string = standardHeaders
  .trim()
  .split(/\s+/)
  .map((name) => `#include <${name}>\n`)
  .join('');

/** The judge's macros, and no warnings to bury an error. */
const judgeFlags = ['-DONLINE_JUDGE', '-DBOJ', '-w'];

/** Clang, and GCC from version 14, refuse what the judge's GCC only warns of. */
const lenientC = ['implicit-function-declaration', 'implicit-int', 'int-conversion', 'return-type'];
const lenientCpp = ['c++11-narrowing', 'register'];
const allowing = (warnings: string[]): string[] => warnings.map((name) => `-Wno-${name}`);

/** The flags of each version of the language to try. The judge's default comes first. */
export function dialectsOf(isC: boolean, isClang: boolean): [string[], ...string[][]] {
  if (isC) {
    const lenient = allowing([...lenientC, 'incompatible-pointer-types']);
    // Without optimisation, a standard `inline` function would have no body to link.
    return [['-std=gnu11', '-fgnu89-inline', ...judgeFlags, ...lenient]];
  }
  const flags = [...judgeFlags, ...allowing(isClang ? lenientCpp : [])];
  // Headers that libc++ includes only for old programs' sake are slow to read. A program that
  // counts on one of them is built by the second try.
  return [
    ['-std=gnu++17', '-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES', ...flags],
    ['-std=gnu++20', ...flags],
  ];
}
