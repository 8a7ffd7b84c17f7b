// Keeps track of a solution's variables, and writes them as docs/tracing.md says.
#include "state.h"

enum { kMaxLayers = 6 };

typedef struct {
  const char* name;
  const char* address;
  int rank;
  newgame2_writer writer;
  const char* layers;
  size_t sizes[kMaxLayers + 1];
} Variable;

static LIST(Variable) globals, locals;
static LIST(Block) blocks;
// Where the innermost call's slots begin in `locals`.
static size_t base;

int newgame2_push_slots(int slots) {
  const size_t outer = base;
  base = locals.count;
  locals.count += slots;
  RESERVE(locals, locals.count + 1)
  memset(locals.items + base, 0, slots * sizeof(Variable));
  return (int)outer;
}

void newgame2_pop_slots(int outer) {
  locals.count = base;
  base = outer;
}

static Variable with_sizes(Variable variable, va_list sizes) {
  for (size_t i = 0; i <= strlen(variable.layers) && i <= kMaxLayers; i++) {
    variable.sizes[i] = va_arg(sizes, size_t);
  }
  return variable;
}

void newgame2_bind(int slot, const char* name, const volatile void* address, int rank,
                   newgame2_writer writer, const char* layers, ...) {
  va_list sizes;
  va_start(sizes, layers);
  newgame2_sample_variable(slot < 0, address, va_arg(sizes, size_t));
  va_end(sizes);
  if (!newgame2_trace) return;
  va_start(sizes, layers);
  const Variable variable =
      with_sizes((Variable){name, (const char*)address, rank, writer, layers}, sizes);
  va_end(sizes);
  if (slot >= 0) {
    locals.items[base + slot] = variable;
  } else {
    APPEND(globals, variable);
  }
}

void* newgame2_block(void* start, size_t size) {
  if (newgame2_trace) APPEND(blocks, ((Block){start, size}));
  return start;
}

void* newgame2_malloc(size_t size) { return newgame2_block(malloc(size), size); }

void* newgame2_calloc(size_t count, size_t size) {
  return newgame2_block(calloc(count, size), count * size);
}

void* newgame2_realloc(void* start, size_t size) {
  return newgame2_block(realloc(start, size), size);
}

static size_t bytes_from(const char* address, const char* start, size_t size) {
  return address >= start && address < start + size ? start + size - address : 0;
}

// How much of the block or variable that holds an address lies from there on, or 0.
static size_t extent(const char* address) {
  size_t bytes = 0;
  for (size_t i = blocks.count; !bytes && i-- > 0;) {
    bytes = bytes_from(address, blocks.items[i].start, blocks.items[i].size);
  }
  for (size_t i = 0; !bytes && i < globals.count + locals.count; i++) {
    const Variable* it = i < globals.count ? &globals.items[i] : &locals.items[i - globals.count];
    bytes = bytes_from(address, it->address, it->sizes[0]);
  }
  return bytes;
}

// A pointer that was never set, or whose target is gone, may lead anywhere.
static int is_readable(const char* start, size_t size) {
  if ((size_t)start < 4096 || (size_t)start + size < size) return 0;
#if defined(__wasm__)
  return ((size_t)start + size) >> 16 < __builtin_wasm_memory_size(0);
#elif defined(_WIN32)
  __declspec(dllimport) int __stdcall IsBadReadPtr(const void*, size_t);
  return !IsBadReadPtr(start, size);
#else
  // The system checks a path's address before it looks for the file.
  const int before = errno;
  const int readable = access(start, F_OK) == 0 || errno != EFAULT;
  errno = before;
  return readable;
#endif
}

static void write_layer(const Variable* shape, int layer, const char* address, int rank);

static void write_list(const Variable* shape, int layer, const char* first, size_t count,
                       int rank) {
  if (!newgame2_open_list()) return;
  for (size_t i = 0; i < count && newgame2_list_has_room(); i++) {
    write_layer(shape, layer, first + i * shape->sizes[layer], rank - 1);
  }
  newgame2_close();
}

static void write_target(const Variable* shape, int layer, const char* target, int rank) {
  const size_t size = shape->sizes[layer];
  const size_t count = rank > 0 && size > 0 ? extent(target) / size : 0;
  if (count > 0) {
    write_list(shape, layer, target, count, rank);
  } else if (is_readable(target, size)) {
    write_layer(shape, layer, target, 0);
  } else {
    newgame2_null();
  }
}

static void write_layer(const Variable* shape, int layer, const char* address, int rank) {
  if (!shape->writer || strlen(shape->layers) > kMaxLayers) {
    newgame2_null();
  } else if (shape->layers[layer] == '[') {
    const size_t item = shape->sizes[layer + 1];
    write_list(shape, layer + 1, address, item ? shape->sizes[layer] / item : 0, rank);
  } else if (shape->layers[layer] == '*') {
    write_target(shape, layer + 1, *(const char* const*)address, rank);
  } else {
    shape->writer(address, rank);
  }
}

void newgame2_items(const void* first, size_t count, size_t size, newgame2_writer writer,
                    int rank) {
  write_list(&(Variable){.writer = writer, .layers = "", .sizes = {size}}, 0, first, count, rank);
}

void newgame2_pointee(const void* target, size_t size, newgame2_writer writer, int rank) {
  write_target(&(Variable){.writer = writer, .layers = "", .sizes = {size}}, 0, target, rank);
}

void newgame2_field(const char* name, const volatile void* address, int rank,
                    newgame2_writer writer, const char* layers, ...) {
  va_list sizes;
  va_start(sizes, layers);
  const Variable field =
      with_sizes((Variable){name, (const char*)address, rank, writer, layers}, sizes);
  va_end(sizes);
  newgame2_name(name);
  write_layer(&field, 0, field.address, rank);
}

// What was last written under a name, and in which snapshot.
typedef struct {
  const char* name;
  int wanted;
  long snapshot;
  LIST(char) text;
} Entry;

static int is_wanted(const char* name) {
  const size_t length = strlen(name);
  for (const char* space = newgame2_plan.names; space && *space; space = strchr(space + 1, ' ')) {
    if (strcspn(space + 1, " ") == length && strncmp(space + 1, name, length) == 0) return 1;
  }
  return *newgame2_plan.names == '\0';
}

static Entry* entry_of(const char* name) {
  static LIST(Entry) entries;
  for (size_t i = 0; i < entries.count; i++) {
    if (strcmp(entries.items[i].name, name) == 0) return &entries.items[i];
  }
  APPEND(entries, ((Entry){name, is_wanted(name)}));
  return &entries.items[entries.count - 1];
}

static void write_variable(const Variable* variable, long snapshot) {
  if (!variable->writer) return;
  Entry* entry = entry_of(variable->name);
  // Locals come first, and hide the globals of their names.
  if (!entry->wanted || entry->snapshot == snapshot) return;
  entry->snapshot = snapshot;
  write_layer(variable, 0, variable->address, variable->rank);
  const char* text = newgame2_take_json();
  if (entry->text.items && strcmp(entry->text.items, text) == 0) {
    fprintf(newgame2_trace, "%s\n", variable->name);
    return;
  }
  RESERVE(entry->text, strlen(text) + 1)
  strcpy(entry->text.items, text);
  fprintf(newgame2_trace, "%s=%s\n", variable->name, text);
}

void newgame2_write_variables(unsigned long long visible) {
  static long snapshot;
  snapshot++;
  for (size_t i = base; visible != 0; i++, visible >>= 1) {
    if (visible & 1) write_variable(&locals.items[i], snapshot);
  }
  for (size_t i = 0; i < globals.count; i++) write_variable(&globals.items[i], snapshot);
}
