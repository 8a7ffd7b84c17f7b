/** How C++ solutions are compiled, in the page and on the command line alike. */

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
export const judgeFlags: readonly string[] = ['-DONLINE_JUDGE', '-DBOJ', '-w'];

/** Clang refuses what the judge's GCC only warns of. GCC ignores these flags. */
const lenientFlags = ['-Wno-c++11-narrowing', '-Wno-register'];

/**
 * The judge's default comes first. libc++ would bring in `<format>` with `<vector>`, and with it
 * `std::stack`, which collides with a learner's global of that name; its guard keeps it out.
 */
const dialects = [['-std=gnu++17', '-D_LIBCPP_FORMAT'], ['-std=gnu++20']];

/**
 * Calls `compile`, which gives the compiler's errors if there are any, with the flags of each
 * dialect until one fits. If none does, gives the errors of the one that objects least.
 */
export async function compileCpp(
  compile: (flags: string[]) => Promise<string | undefined>,
): Promise<string | undefined> {
  let fewest: string | undefined;
  for (const dialect of dialects) {
    const errors = await compile([...dialect, ...judgeFlags, ...lenientFlags]);
    if (errors === undefined) return undefined;
    if (fewest === undefined || errors.length < fewest.length) fewest = errors;
  }
  return fewest;
}
