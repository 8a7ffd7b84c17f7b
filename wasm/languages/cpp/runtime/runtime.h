// What an instrumented solution calls, in C or C++. The .c files beside it have the rest.
// It includes no library header: that would cost time, and declare names that the learner may be
// using.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ newgame2_size;
typedef __PTRDIFF_TYPE__ newgame2_offset;

// Writes the value at an address. `rank` is how many more subscripts the source applies to it,
// which tells a pointer to an array from a pointer to one item.
typedef void (*newgame2_writer)(const void* address, int rank);

typedef struct {
  int site;
  int base;
} newgame2_caller;

// A call of the learner's, with room for so many variables.
newgame2_caller newgame2_enter(int slots);
void newgame2_leave(const newgame2_caller* caller);
// `visible` has a bit for each slot that a snapshot is to show.
void newgame2_step(int site, unsigned long long visible);
void newgame2_bind_globals(void);

// `layers` has a `[` for each array and a `*` for each pointer on the way to what `writer` writes.
// The sizes of the whole and of each layer's item follow. A global's slot is -1.
void newgame2_bind(int slot, const char* name, const volatile void* address, int rank,
                   newgame2_writer writer, const char* layers, ...);
void newgame2_field(const char* name, const volatile void* address, int rank,
                    newgame2_writer writer, const char* layers, ...);

// Each `open` that gives 1 needs a `close`.
int newgame2_open_object(const void* address, newgame2_size size, int identified);
int newgame2_open_list(void);
int newgame2_open_map(void);
void newgame2_close(void);
int newgame2_list_has_room(void);
void newgame2_null(void);
void newgame2_number(long long number);
void newgame2_boolean(int truth);
void newgame2_text(const char* text, newgame2_size length);
void newgame2_items(const void* first, newgame2_size count, newgame2_size size,
                    newgame2_writer writer, int rank);
void newgame2_pointee(const void* target, newgame2_size size, newgame2_writer writer, int rank);

// These note how large a block is, so that a pointer to it can be shown as an array.
void* newgame2_block(void* start, newgame2_size size);
void* newgame2_malloc(newgame2_size size);
void* newgame2_calloc(newgame2_size count, newgame2_size size);
void* newgame2_realloc(void* start, newgame2_size size);

// These end the program unless all is well. An index may miss by `slack`, and a size of -1 is
// not known.
newgame2_offset newgame2_index(newgame2_offset index, newgame2_offset size, int slack, int line,
                               const char* name);
void* newgame2_nonnull(const volatile void* pointer, int line, const char* name);
void newgame2_nonempty(int empty, int line, const char* name);
void newgame2_no_return(int line);

// Gives the cell if it lies within the grid, and otherwise a blank one.
void* newgame2_peek(const void* cell, newgame2_size cell_size, const void* grid,
                    newgame2_size grid_size);

#define NEWGAME2_PEEK(grid, cell) \
  (*(__typeof__(&grid[0][0]))newgame2_peek(&cell, sizeof grid[0][0], grid, sizeof grid))
#define NEWGAME2_FRAME(slots) \
  newgame2_caller newgame2_frame __attribute__((cleanup(newgame2_leave))) = newgame2_enter(slots)
#define NEWGAME2_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#ifndef __cplusplus

void newgame2_write_bool(const void* address, int rank);
void newgame2_write_8(const void* address, int rank);
void newgame2_write_16(const void* address, int rank);
void newgame2_write_32(const void* address, int rank);
void newgame2_write_64(const void* address, int rank);

// clang-format off
#define NEWGAME2_WRITER(value) _Generic((value),                                               \
    _Bool: newgame2_write_bool,                                                                \
    char: newgame2_write_8, signed char: newgame2_write_8, unsigned char: newgame2_write_8,    \
    short: newgame2_write_16, unsigned short: newgame2_write_16,                               \
    int: newgame2_write_32, unsigned: newgame2_write_32,                                       \
    long: sizeof(long) == 8 ? newgame2_write_64 : newgame2_write_32,                           \
    unsigned long: sizeof(long) == 8 ? newgame2_write_64 : newgame2_write_32,                  \
    long long: newgame2_write_64, unsigned long long: newgame2_write_64,                       \
    default: (newgame2_writer)0)
// clang-format on

#define NEWGAME2_LENGTH(list)                                                  \
  (__builtin_types_compatible_p(__typeof__(list), __typeof__(&(list)[0])) ? -1 \
                                                                          : NEWGAME2_COUNT(list))

#else
}

#include "guards.h"
#include "writers.h"

void* operator new[](newgame2_size size) { return newgame2_block(operator new(size), size); }

#endif
