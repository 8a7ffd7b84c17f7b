// Builds the JSON of one value.
#include "state.h"

enum { kMaxDepth = 6, kMaxIdentities = 1 << 16 };

// A list, object or map that is being written.
typedef struct {
  const char* closer;
  int count;
  Block object;
} Level;

static LIST(char) value;
static Level levels[kMaxDepth + 1];
static int depth;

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

void newgame2_name(const char* name) {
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
  newgame2_name("#");
  newgame2_number(identity(object));
  for (int outer = 1; outer < depth; outer++) {
    if (!is_same(levels[outer].object, object)) continue;
    newgame2_close();
    return 0;
  }
  levels[depth].object = object;
  return 1;
}

const char* newgame2_take_json(void) {
  APPEND(value, '\0');
  value.count = 0;
  return value.items;
}
