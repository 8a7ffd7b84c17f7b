// Tells runaway recursion from a game that is played by recursion and outgrows a small stack.
// A game counts its turns, so no two of its calls have the same numbers in arguments and globals.
#include "state.h"

enum { kFirstSampled = 100, kSampled = 64, kMaxCounters = 256 };

static uint64_t samples[kSampled];
static const volatile int* global_counters[kMaxCounters];
static int global_count;
// The sample of the call that has begun but taken no step, so that only its arguments are bound.
static uint64_t* open_sample;

static void mix(int number) { *open_sample = (*open_sample ^ (unsigned)number) * 1099511628211U; }

void newgame2_sample_call(int depth, int from_site) {
  const int is_sampled = depth >= kFirstSampled && depth < kFirstSampled + kSampled;
  open_sample = is_sampled ? &samples[depth - kFirstSampled] : NULL;
  if (!open_sample) return;
  *open_sample = (uint64_t)from_site << 32;
  for (int i = 0; i < global_count; i++) mix(*global_counters[i]);
}

void newgame2_sample_variable(int is_global, const volatile void* address, size_t size) {
  if (size != sizeof(int) && size != sizeof(long long)) return;
  if (is_global && global_count < kMaxCounters) global_counters[global_count++] = address;
  if (!is_global && open_sample) mix(*(const volatile int*)address);
}

void newgame2_close_sample(void) { open_sample = NULL; }

EXPORTED(newgame2_calls_repeat)
int newgame2_calls_repeat(void) {
  for (int i = 0; i < kSampled; i++) {
    for (int j = 0; j < i; j++) {
      if (samples[i] == samples[j]) return 1;
    }
  }
  return 0;
}
