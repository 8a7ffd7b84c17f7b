#include "core/follow/blame/symptoms.h"

#include <algorithm>
#include <map>

namespace newgame2 {
namespace {

// One long game must not drown out the rest.
constexpr int kMostMovesFromAGame = 200;

template <class Wanted>
std::vector<MoveAt> moves_where(const Games& games, const Wanted& wanted) {
  std::vector<MoveAt> found;
  for (const Followed& game : games) {
    for (int move = 1, taken = 0; move <= game.move_count() && taken < kMostMovesFromAGame;
         ++move) {
      if (!wanted(game.moves[move - 1])) continue;
      found.push_back({&game, move});
      ++taken;
    }
  }
  return found;
}

std::vector<Traits> traits_of(const std::vector<MoveAt>& moves) {
  std::vector<Traits> traits(moves.size());
  std::ranges::transform(moves, traits.begin(), &MoveAt::traits);
  return traits;
}

int crash_line(MoveAt move) {
  const std::optional<Crash>& crash = move.game->run.trace.crash;
  return move.judged().defect == Defect::crash && crash ? crash->line : 0;
}

auto kind_of(MoveAt move) {
  return std::tuple{move.judged().defect, move.judged().in_copy, crash_line(move)};
}

bool comes_first(MoveAt move) { return move.game->first_wrong_move() == move.move; }

// Less is plainer: nothing went wrong before it, the answer is wrong too, and it comes soon.
auto obscurity(MoveAt move) {
  const Board& board = move.game->run.game.board;
  return std::tuple{!comes_first(move), !move.game->fails(), board.size, board.piece_count(),
                    move.move};
}

// One defect may have two causes, so conditions are peeled off until most of its moves are covered.
void add_symptoms(std::vector<MoveAt> wrong, const Games& games, std::vector<Symptom>& symptoms) {
  const JudgedMove& sample = wrong.front().judged();
  // A move is given its gravest defect, so one with a lesser defect did not have this one.
  const auto lacks_it = [&](const JudgedMove& move) {
    return move.is_right() || (move.defect > sample.defect && !is_of_ending(move.defect));
  };
  const std::vector<Traits> right_traits =
      traits_of(comparable(moves_where(games, lacks_it), sample.defect));
  // A few moves that are left over say nothing by themselves.
  for (const std::size_t all = wrong.size(); 4 * wrong.size() > all;) {
    Symptom symptom{sample.defect, sample.in_copy, condition_for(traits_of(wrong), right_traits)};
    const auto rest = std::ranges::stable_partition(
        wrong, [&](MoveAt move) { return move.traits().has(symptom.when.traits); });
    symptom.moves.assign(wrong.begin(), rest.begin());
    wrong.erase(wrong.begin(), rest.begin());
    symptom.example = std::ranges::min(symptom.moves, {}, obscurity);
    symptoms.push_back(std::move(symptom));
  }
}

bool fits_moves(Mistake mistake, const Symptom& symptom, const std::vector<MoveAt>& right) {
  const auto reproduces = [&](MoveAt move) {
    const Game& game = move.game->run.game;
    return Referee({game.board, game.settings, {mistake}})
               .rule(move.before().pieces, move.move)
               .pieces == move.after().pieces;
  };
  return !symptom.in_copy && std::ranges::all_of(symptom.moves, reproduces) &&
         std::ranges::all_of(right, reproduces);
}

bool fits_endings(Mistake mistake, const Symptom& symptom, const std::vector<MoveAt>& right) {
  const auto spoils = [&](MoveAt move) {
    const Game& game = move.game->run.game;
    return answer_of({game.board, game.settings, {mistake}}) != answer_of(game);
  };
  const auto is_clean_ending = [](MoveAt move) { return move.game->first_wrong_move() == 0; };
  return wrong_rule(mistake).after == Step::check && comes_first(symptom.example) &&
         std::ranges::all_of(symptom.moves,
                             [&](MoveAt move) { return !comes_first(move) || spoils(move); }) &&
         std::ranges::none_of(right,
                              [&](MoveAt move) { return is_clean_ending(move) && spoils(move); });
}

bool fits_limit(Mistake mistake, const Symptom& symptom) {
  const Game& game = symptom.example.game->run.game;
  const Play play({game.board, game.settings, {mistake}});
  if (symptom.defect == Defect::noEndNumber)
    return play.no_end_answer == symptom.example.game->run.printed;
  return play.settings.turn_limit != game.settings.turn_limit &&
         play.settings.turn_limit == symptom.turns;
}

}  // namespace

bool Symptom::does_harm() const {
  return is_of_limit(defect) ||
         std::ranges::any_of(moves, [](MoveAt move) { return move.game->fails(); });
}

bool Symptom::covers(MoveAt move) const {
  return kind_of(move) == kind_of(example) && move.traits().has(when.traits);
}

void Symptom::consider(const Followed& game) {
  for (int move = 1; move <= game.move_count(); ++move) {
    if (!covers({&game, move})) continue;
    moves.push_back({&game, move});
    if (obscurity(moves.back()) < obscurity(example)) example = moves.back();
  }
}

std::vector<MoveAt> right_moves(const Games& games) {
  return moves_where(games, [](const JudgedMove& move) { return move.is_right(); });
}

std::vector<MoveAt> comparable(std::vector<MoveAt> right, Defect defect) {
  const bool is_of_last_move = defect == Defect::endMissed || defect == Defect::wrongNumber;
  std::erase_if(right, [&](MoveAt move) {
    return move.ends_game() != is_of_last_move || move.judged().defect == defect;
  });
  return right;
}

std::vector<Symptom> symptoms_in(const Games& games) {
  std::map<decltype(kind_of({})), std::vector<MoveAt>> kinds;
  for (const MoveAt move :
       moves_where(games, [](const JudgedMove& move) { return move.defect != Defect::none; }))
    kinds[kind_of(move)].push_back(move);

  std::vector<Symptom> symptoms;
  for (auto& [_, wrong] : kinds) add_symptoms(std::move(wrong), games, symptoms);

  for (Symptom& symptom : symptoms) {
    const auto& [game, trace, printed] = symptom.example.game->run;
    if (symptom.defect != Defect::wrongNumber || printed != kNoEnd ||
        answer_of(game) < game.settings.turn_limit - 1)
      continue;
    symptom = {
        .defect = Defect::lastTurnLost, .example = symptom.example, .turns = answer_of(game)};
  }
  std::ranges::stable_sort(symptoms, std::greater{}, [](const Symptom& symptom) {
    return std::pair{std::ranges::count_if(symptom.moves, comes_first), symptom.moves.size()};
  });
  return symptoms;
}

std::vector<Symptom> limit_symptoms(const Failure& failure, const Followed& failed,
                                    const Followed& endless, bool has_other_faults) {
  const int limit = failed.run.game.settings.turn_limit;
  const auto turns_of = [](const Followed& game) {
    return game.move_count() / game.run.game.board.piece_count();
  };
  const auto stops_unended = [](const Followed& game) {
    return game.observed.ending == Ending::finished && game.move_count() > 0 &&
           !MoveAt{&game, game.move_count()}.ends_game();
  };
  std::vector<Symptom> symptoms;
  const auto add = [&](Defect defect, const Followed& game, int turns) {
    if (game.move_count() > 0)
      symptoms.push_back({.defect = defect, .example = {&game, game.move_count()}, .turns = turns});
  };

  // A program may rightly stop soon on the endless board, having seen it repeat.
  const bool failed_early = stops_unended(failed) && failed.first_wrong_move() == 0 &&
                            turns_of(failed) < limit && failed.fails();
  if (failed_early && (!has_other_faults || turns_of(failed) >= kLongGame))
    add(Defect::givesUp, failed, turns_of(failed));
  else if (stops_unended(endless) && Range{kLongGame, limit - 1}.holds(turns_of(endless)))
    add(Defect::givesUp, endless, turns_of(endless));

  if (stops_unended(endless) && turns_of(endless) >= kLongGame && endless.run.printed != kNoEnd)
    add(Defect::noEndNumber, endless, turns_of(endless));
  else if (const int printed = failure.printed.value_or(0);
           printed > limit && turns_of(failed) >= limit)
    add(Defect::playsOn, failed, printed);

  if (failure.timed_out && failed.observed.ending == Ending::cut_short && turns_of(failed) > limit)
    add(Defect::neverStops, failed, turns_of(failed));
  return symptoms;
}

std::optional<Mistake> mistake_behind(const Symptom& symptom, const Games& games) {
  const std::vector<MoveAt> right = comparable(right_moves(games), symptom.defect);
  for (std::size_t row = 0; row < catalogue().size(); ++row) {
    const auto mistake = static_cast<Mistake>(row);
    const bool fits = is_of_limit(symptom.defect) ? fits_limit(mistake, symptom)
                      : is_of_ending(symptom.defect)
                          ? fits_endings(mistake, symptom, right)
                          : symptom.defect > Defect::hang && fits_moves(mistake, symptom, right);
    if (fits) return mistake;
  }
  return std::nullopt;
}

}  // namespace newgame2
