// Two error paths would bring in printf and signals, about 4 KB of the embed.
#include <cstdlib>
#include <string>

// Only running out of memory gets to these, and a trap says as much.
extern "C" void abort() { __builtin_trap(); }
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }

// The C library's timers are otherwise kept, for JavaScript to call.
// NOLINTNEXTLINE(readability-identifier-naming): the name is the library's.
extern "C" void _emscripten_timeout(int /*which*/, double /*now*/) {}

// Embind prints a type's address with this, when a binding names a type that was not registered.
extern "C" int siprintf(char* text, const char* /*format*/, ...) {
  *text = '\0';
  return 0;
}
