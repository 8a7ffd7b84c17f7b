// What the parts of the runtime share.
#pragma once

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "runtime.h"

// For wasi.ts to call after a trap.
#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(#name)))
#else
#define EXPORTED(name)
#endif

// The checker's `TracePlan`. `names` has a space before each name.
typedef struct {
  long long steps, from, visits, site, site_visits, width;
  const char* names;
} Plan;

extern Plan newgame2_plan;
// Null unless this run is traced.
extern FILE* newgame2_trace;

// Gives the request for this process to run, or null if it was started plainly.
const char* newgame2_await_case(void);

void newgame2_sample_call(int depth, int from_site);
void newgame2_sample_variable(int is_global, const volatile void* address, size_t size);
void newgame2_close_sample(void);
int newgame2_calls_repeat(void);

int newgame2_push_slots(int slots);
void newgame2_pop_slots(int outer);
void newgame2_write_variables(unsigned long long visible);
