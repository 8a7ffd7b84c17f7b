// Why an input is refused, as a value. wasm/messages/ has the sentence for each fault.
#pragma once

#include <cstdint>

// Each fault, and what its `value` and `wanted` hold.
#define NEWGAME2_FAULTS(X)                                         \
  X(noBoard)                                                       \
  X(noHeader)                                                      \
  X(sizeRange)       /* the size; the largest */                   \
  X(pieceCountRange) /* the count; the largest */                  \
  X(heightRange)     /* the ending height; the largest */          \
  X(turnLimitRange)  /* the turn limit; the largest */             \
  X(unknownRules)    /* the rules */                               \
  X(unknownMistake)                                                \
  X(cellCount)     /* cells given; cells due */                    \
  X(rowLength)     /* cells given; cells due */                    \
  X(pieceForRow)   /* the row that is due; the size */             \
  X(missingRows)   /* rows given; rows due */                      \
  X(pieceLength)   /* numbers given; the piece that is due */      \
  X(missingPieces) /* pieces given; pieces announced */            \
  X(extraPiece)    /* its number; pieces announced */              \
  X(extraNumbers)                                                  \
  X(notANumber)                                                    \
  X(badColour) /* the colour */                                    \
  X(countedFromZero)                                               \
  X(rowOffBoard)  /* the row; the size */                          \
  X(colOffBoard)  /* the column; the size */                       \
  X(badDirection) /* the direction */                              \
  X(startsEnded)  /* the piece that completes it; ending height */ \
  X(lineTooLong)  /* nothing; the most megabytes */                \
  X(textTooLong)  /* nothing; the most megabytes */                \
  X(colourMix)                                                     \
  X(turnRange) /* the turn; the largest */                         \
  X(linkCut)                                                       \
  X(linkAltered)                                                   \
  X(linkTooNew)

namespace newgame2 {

#define NEWGAME2_ENUMERATOR(name) name,
enum class Fault : std::uint8_t { NEWGAME2_FAULTS(NEWGAME2_ENUMERATOR) };
#undef NEWGAME2_ENUMERATOR

// A stretch of one line of text, in UTF-16 units, as editors count. Line 0 means no place.
struct Place {
  int line = 0;
  int column = 0;
  int offset = 0;
  int length = 0;
  bool operator==(const Place&) const = default;
};

struct Problem {
  Fault fault{};
  int value = 0;
  int wanted = 0;
  Place place{};
  int board = 0;  // Which board of a text, or 0.
  bool operator==(const Problem&) const = default;
};

}  // namespace newgame2
