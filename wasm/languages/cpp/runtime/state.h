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

typedef struct {
  const char* start;
  size_t size;
} Block;

#define LIST(Item) \
  struct {         \
    Item* items;   \
    size_t count;  \
    size_t room;   \
  }
#define RESERVE(list, wanted) \
  if ((wanted) > (list).room) \
    (list).items = grown((list).items, &(list).room, wanted, sizeof *(list).items);
#define APPEND(list, item)               \
  do {                                   \
    RESERVE(list, (list).count + 1)      \
    (list).items[(list).count++] = item; \
  } while (0)

// Frees nothing: the solution would be given that memory next, and may count on finding zeros.
static inline void* grown(const void* items, size_t* room, size_t wanted, size_t size) {
  void* larger = calloc(2 * wanted, size);
  if (items) memcpy(larger, items, *room * size);
  *room = 2 * wanted;
  return larger;
}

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

// The name of the field whose value comes next.
void newgame2_name(const char* name);
// What has been written since the last call. It lasts until more is written.
const char* newgame2_take_json(void);

int newgame2_push_slots(int slots);
void newgame2_pop_slots(int outer);
void newgame2_write_variables(unsigned long long visible);
