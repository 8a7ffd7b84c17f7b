// Keeps track of a solution's variables, and writes them as docs/tracing.md says.
#include "state.h"

enum { kMaxDepth = 6, kMaxLayers = 6, kMaxIdentities = 1 << 16 };

typedef struct {
  const char* name;
  const char* address;
  int rank;
  newgame2_writer writer;
  const char* layers;
  size_t sizes[kMaxLayers + 1];
} Variable;

typedef struct {
  const char* start;
  size_t size;
} Block;

// A list, object or map that is being written.
typedef struct {
  const char* closer;
  int count;
  Block object;
} Level;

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
static void* grown(const void* items, size_t* room, size_t wanted, size_t size) {
  void* larger = calloc(2 * wanted, size);
  if (items) memcpy(larger, items, *room * size);
  *room = 2 * wanted;
  return larger;
}

static LIST(Variable) globals, locals;
static LIST(Block) blocks;
static LIST(char) value;
static Level levels[kMaxDepth + 1];
static int depth;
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

static void put(const char* text) {
  while (*text) APPEND(value, *text++);
}

static void put_number(long long number) {
  if (number < 0) put("-");
  char digits[24] = "";
  char* first = &digits[sizeof digits - 1];
  do {
    *--first = (char)('0' + llabs(number % 10));
    number /= 10;
  } while (number != 0);
  put(first);
}

// Set once a field's name is written, since its comma came before that.
static int after_name;

static void begin_value(void) {
  if (!after_name && depth > 0 && levels[depth].count++ > 0) put(",");
  after_name = 0;
}

void newgame2_null(void) {
  begin_value();
  put("null");
}

void newgame2_number(long long number) {
  begin_value();
  put_number(number);
}

void newgame2_boolean(int truth) {
  begin_value();
  put(truth ? "true" : "false");
}

void newgame2_text(const char* text, size_t length) {
  begin_value();
  put("\"");
  for (size_t i = 0; i < length; i++) {
    char escaped[8] = {text[i]};
    if (text[i] < ' ' || text[i] > '~' || text[i] == '"' || text[i] == '\\') {
      snprintf(escaped, sizeof escaped, "\\u%04x", (unsigned char)text[i]);
    }
    put(escaped);
  }
  put("\"");
}

void newgame2_write_bool(const void* address, int rank) { newgame2_boolean(*(const char*)address); }
void newgame2_write_8(const void* address, int rank) { newgame2_number(*(const int8_t*)address); }
void newgame2_write_16(const void* address, int rank) { newgame2_number(*(const int16_t*)address); }
void newgame2_write_32(const void* address, int rank) { newgame2_number(*(const int32_t*)address); }
void newgame2_write_64(const void* address, int rank) { newgame2_number(*(const int64_t*)address); }

static int open_level(const char* opener, const char* closer) {
  if (depth == kMaxDepth) {
    newgame2_null();
    return 0;
  }
  begin_value();
  put(opener);
  levels[++depth] = (Level){closer};
  return 1;
}

int newgame2_open_list(void) { return open_level("[", "]"); }
int newgame2_open_map(void) { return open_level("{\"#map\":[", "]}"); }
void newgame2_close(void) { put(levels[depth--].closer); }
int newgame2_list_has_room(void) { return levels[depth].count < newgame2_plan.width; }

static void put_name(const char* name) {
  begin_value();
  put("\"");
  put(name);
  put("\":");
  after_name = 1;
}

// An object and its first field share an address, but not a size.
static int is_same(Block a, Block b) { return a.start == b.start && a.size == b.size; }

// Numbers objects in the order they are met, because addresses differ from run to run.
static int identity(Block object) {
  static struct {
    Block object;
    int number;
  } table[kMaxIdentities];
  static int count;
  size_t i = (size_t)object.start / 4 % kMaxIdentities;
  while (table[i].number && !is_same(table[i].object, object)) i = (i + 1) % kMaxIdentities;
  if (!table[i].number && count < kMaxIdentities / 2) {
    table[i].object = object;
    table[i].number = ++count;
  }
  return table[i].number;
}

int newgame2_open_object(const void* address, size_t size, int identified) {
  const Block object = {address, size};
  if (!open_level("{", "}")) return 0;
  if (!identified) return 1;
  put_name("#");
  newgame2_number(identity(object));
  for (int outer = 1; outer < depth; outer++) {
    if (!is_same(levels[outer].object, object)) continue;
    newgame2_close();
    return 0;
  }
  levels[depth].object = object;
  return 1;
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
  put_name(name);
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
  value.count = 0;
  write_layer(variable, 0, variable->address, variable->rank);
  APPEND(value, '\0');
  if (entry->text.items && strcmp(entry->text.items, value.items) == 0) {
    fprintf(newgame2_trace, "%s\n", variable->name);
    return;
  }
  RESERVE(entry->text, value.count)
  memcpy(entry->text.items, value.items, value.count);
  fprintf(newgame2_trace, "%s=%s\n", variable->name, value.items);
}

void newgame2_write_variables(unsigned long long visible) {
  static long snapshot;
  snapshot++;
  for (size_t i = base; visible != 0; i++, visible >>= 1) {
    if (visible & 1) write_variable(&locals.items[i], snapshot);
  }
  for (size_t i = 0; i < globals.count; i++) write_variable(&globals.items[i], snapshot);
}
