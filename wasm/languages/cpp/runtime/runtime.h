// What an instrumented solution calls, in C or C++. The .c files beside it have the rest.
// It includes nothing: that would cost time, and declare names that the learner may be using.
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

#define NEWGAME2_WRITER(value) newgame2::writer<decltype(value)>
#define NEWGAME2_INLINE __attribute__((always_inline)) inline

namespace newgame2 {

template <class T>
struct Bare {
  using Type = T;
};
template <class T>
struct Bare<const T> : Bare<T> {};
template <class T>
struct Bare<T&> : Bare<T> {};
template <class T>
struct Bare<T&&> : Bare<T> {};
template <class T>
T& any();
template <int>
void get();  // Lets `get<0>(tuple)` find the library's.

// Defines `name<T>`: whether the expression compiles for a T called `it`.
#define NEWGAME2_TRAIT(name, ...)                                        \
  template <class T>                                                     \
  auto name##_test(T& it, int) -> decltype((void)(__VA_ARGS__), char()); \
  template <class T>                                                     \
  int name##_test(T&, ...);                                              \
  template <class T>                                                     \
  constexpr bool name = sizeof(name##_test(any<T>(), 0)) == 1

NEWGAME2_TRAIT(is_record, it.newgame2_fields());
NEWGAME2_TRAIT(is_pair, sizeof(typename T::first_type));
NEWGAME2_TRAIT(is_tuple, get<0>(it));
NEWGAME2_TRAIT(is_string, it.c_str());
NEWGAME2_TRAIT(is_map, sizeof(typename T::mapped_type));
NEWGAME2_TRAIT(is_range, it.begin(), sizeof(typename T::value_type));
NEWGAME2_TRAIT(is_contiguous, it.data());
NEWGAME2_TRAIT(is_adaptor, sizeof(typename T::container_type));
NEWGAME2_TRAIT(is_owner, it.get(), sizeof(typename T::element_type));
NEWGAME2_TRAIT(has_capacity, it.capacity());
NEWGAME2_TRAIT(is_integer, it % 1);

template <class T>
constexpr bool is_bool = false;
template <>
inline constexpr bool is_bool<bool> = true;
template <class T>
constexpr bool is_array = false;
template <class T, newgame2_size n>
constexpr bool is_array<T[n]> = true;
template <class T>
constexpr bool is_pointer = false;
template <class T>
constexpr bool is_pointer<T*> = true;
template <class T>
constexpr bool is_pointer<T* const> = true;
template <class T>
constexpr int arity = 0;
template <template <class...> class T, class... Items>
constexpr int arity<T<Items...> > = sizeof...(Items);

template <class T>
void write(const void* address, int rank);

template <class T>
constexpr newgame2_writer writer_for() {
  if constexpr (is_array<T> || is_pointer<T> || __is_enum(T)) {
    return write<T>;
  } else if constexpr (__is_class(T) || __is_union(T)) {
    if constexpr (is_record<T> || is_range<T> || is_tuple<T> || is_adaptor<T> || is_owner<T>) {
      return write<T>;
    }
  } else if constexpr (is_integer<T>) {
    return write<T>;
  }
  return nullptr;
}

// Null for what holds no data, such as a stream.
template <class T>
constexpr newgame2_writer writer = writer_for<typename Bare<T>::Type>();
template <>
inline constexpr newgame2_writer writer<void> = nullptr;
template <>
inline constexpr newgame2_writer writer<const void> = nullptr;

template <class T>
void write_item(const T& item, int rank) {
  if constexpr (writer<T> == nullptr) {
    newgame2_null();
  } else {
    writer<T>(&item, rank);
  }
}

template <class T>
void write_pointee(T* target, int rank) {
  if constexpr (writer<T> == nullptr) {
    newgame2_null();
  } else {
    newgame2_pointee(target, sizeof(T), writer<T>, rank);
  }
}

template <int index, class T>
void write_tuple(const T& tuple) {
  if constexpr (index < arity<T>) {
    write_item(get<index>(tuple), 0);
    write_tuple<index + 1>(tuple);
  }
}

// The standard gives a stack or a queue its container as the protected member `c`.
template <class T>
struct Adaptor : T {
  static auto& container(const T& adaptor) { return adaptor.*&Adaptor::c; }
};

template <class T>
void write(const void* address, int rank) {
  const T& it = *static_cast<const T*>(address);
  if constexpr (is_array<T>) {
    newgame2_items(it, NEWGAME2_COUNT(it), sizeof it[0], writer<decltype(it[0])>, rank);
  } else if constexpr (is_pointer<T>) {
    write_pointee(it, rank);
  } else if constexpr (is_bool<T>) {
    newgame2_boolean(*static_cast<const char*>(address));
  } else if constexpr (!__is_class(T) && !__is_union(T)) {
    newgame2_number(static_cast<long long>(it));
  } else if constexpr (is_record<T>) {
    if (!newgame2_open_object(address, sizeof it, it.newgame2_identified())) return;
    it.newgame2_fields();
    newgame2_close();
  } else if constexpr (is_pair<T>) {
    if (!newgame2_open_object(address, sizeof it, 0)) return;
    newgame2_field("first", &it.first, rank, NEWGAME2_WRITER(it.first), "", sizeof it.first);
    newgame2_field("second", &it.second, rank, NEWGAME2_WRITER(it.second), "", sizeof it.second);
    newgame2_close();
  } else if constexpr (is_string<T>) {
    newgame2_text(reinterpret_cast<const char*>(it.data()), it.size());
  } else if constexpr (is_contiguous<T>) {
    newgame2_items(it.data(), it.size(), sizeof *it.data(), writer<decltype(*it.data())>, rank);
  } else if constexpr (is_map<T>) {
    if (!newgame2_open_map()) return;
    for (const auto& entry : it) {
      if (!newgame2_open_list()) continue;
      write_item(entry.first, 0);
      write_item(entry.second, rank - 1);
      newgame2_close();
    }
    newgame2_close();
  } else if constexpr (is_range<T>) {
    if (!newgame2_open_list()) return;
    for (const typename T::value_type& item : it) {
      if (!newgame2_list_has_room()) break;
      write_item(item, rank - 1);
    }
    newgame2_close();
  } else if constexpr (is_adaptor<T>) {
    write_item(Adaptor<T>::container(it), rank);
  } else if constexpr (is_owner<T>) {
    write_pointee(it.get(), rank);
  } else if (newgame2_open_list()) {
    write_tuple<0>(it);
    newgame2_close();
  }
}

template <class Base, class T>
void inherited_fields(const T* object) {
  if constexpr (is_record<Base>) ((const Base*)object)->newgame2_fields();
}

// Stands in for a list that is about to be indexed.
template <class T>
struct Indexed {
  using List = typename Bare<T>::Type;
  T&& list;
  int slack;
  int line;
  const char* name;

  template <class Index>
  NEWGAME2_INLINE decltype(auto) operator[](const Index& index) const {
    if constexpr (is_array<List>) {
      newgame2_index(index, NEWGAME2_COUNT(list), slack, line, name);
    } else if constexpr (is_pointer<List>) {
      newgame2_nonnull(list, line, name);
    } else if constexpr (is_range<List> && !is_map<List> && !is_record<List>) {
      if (static_cast<newgame2_size>(index) >= list.size()) check_beyond_size(index);
    }
    return static_cast<T&&>(list)[index];
  }

  template <class Index>
  decltype(auto) at(const Index& index) const {
    if constexpr (is_range<List> && !is_map<List> && !is_record<List>) {
      newgame2_index(index, list.size(), 0, line, name);
    }
    return static_cast<T&&>(list).at(index);
  }

  // Room that a vector has reserved is its own, so using it works at every judge.
  void check_beyond_size(newgame2_offset index) const {
    if constexpr (has_capacity<List>) {
      const newgame2_offset room = list.capacity() + is_string<List>;
      if (index >= 0 && index < room) return;
    }
    const bool can_peek = is_contiguous<List> && is_integer<typename List::value_type>;
    newgame2_index(index, list.size(), can_peek && !list.empty() ? slack : 0, line, name);
  }
};

template <class T>
NEWGAME2_INLINE Indexed<T> indexed(T&& list, int slack, int line, const char* name) {
  return {static_cast<T&&>(list), slack, line, name};
}

template <class T>
NEWGAME2_INLINE T&& nonempty(T&& list, int line, const char* name) {
  using List = typename Bare<T>::Type;
  if constexpr ((is_range<List> || is_adaptor<List>) && !is_record<List>) {
    newgame2_nonempty(list.empty(), line, name);
  }
  return static_cast<T&&>(list);
}

template <class T>
NEWGAME2_INLINE T&& nonnull(T&& pointer, int line, const char* name) {
  if constexpr (is_pointer<typename Bare<T>::Type>) newgame2_nonnull(pointer, line, name);
  return static_cast<T&&>(pointer);
}

}  // namespace newgame2

void* operator new[](newgame2_size size) { return newgame2_block(operator new(size), size); }

#endif
