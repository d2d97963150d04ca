// Parses a claim, and tests it against the solver and the rules.
#include "parse/claim.h"

#include "base/escape.h"
#include "base/text.h"
#include "core/fare.h"
#include "core/names.h"
#include "core/replay.h"
#include "parse/hints.h"

#include <strings.h>

typedef struct {
	Span count_text;
	int32_t count; // or IMPOSSIBLE
	bool has_square;
	Square square;
	int moves_played;
	Replay *replay;
} Claim;

static const char *const move_errors[] = {
	[MOVE_NO_KING] = "the king is not there",
	[MOVE_NO_KNIGHT] = "no knight is there",
	[MOVE_NOT_A_STEP] = "a king steps to a neighbouring square",
	[MOVE_NOT_A_JUMP] = "that is not a knight's jump",
	[MOVE_DISMOUNT] = "the king cannot dismount",
	[MOVE_KING_DROPPED] = "that knight carries the king, and cannot leave him",
};
_Static_assert(COUNT_OF(move_errors) == MOVE_ERRORS, "each illegal move needs its words");

// Moves on by one field, and returns a cursor over that field alone.
static Cursor take_field(Cursor *cursor)
{
	const Span field = cursor_take_field(cursor);
	cursor_skip_gap(cursor);
	return (Cursor){field.start, field.start, field.end, cursor->error};
}

static Text quoted(const Cursor *field)
{
	return excerpt((Span){field->start, field->end});
}

static bool accept_word(Cursor *field, const char *word)
{
	const bool is_next = strncasecmp(field->at, word, strlen(word)) == 0;
	if (is_next)
		field->at += strlen(word);
	return is_next;
}

static bool accept_square(Cursor *field, Coordinates *square)
{
	if (!is_square_start(field->at))
		return false;
	*square = cursor_take_square(field);
	return true;
}

static bool read_count(Claim *claim, Cursor field)
{
	claim->count_text = (Span){field.start, field.end};
	if (cursor_is_done(&field))
		return cursor_fail(&field, field.start, "no answer follows the board");
	if (is_square_start(field.at))
		return cursor_fail(&field, field.start,
		                   "the count comes first, and then the square %s (if that is a knight, "
		                   "leave out the tab before it)",
		                   quoted(&field).text);
	if (accept_word(&field, "impossible"))
		claim->count = IMPOSSIBLE;
	else if (is_digit(*field.at))
		claim->count = cursor_take_number(&field);
	return cursor_is_done(&field) ||
	       cursor_fail(&field, field.start, "'%s' is neither a number of moves nor 'impossible'%s",
	                   quoted(&field).text, comment_hint(&field));
}

static bool read_square(Claim *claim, Cursor field)
{
	Coordinates square;
	if (!accept_square(&field, &square) || !cursor_is_done(&field))
		return cursor_fail(&field, field.start, "'%s' is not a square", quoted(&field).text);
	if (!size_holds(claim->replay->size, square.col, square.row))
		return cursor_fail(&field, field.start, "%s is off the board", quoted(&field).text);
	claim->has_square = true;
	claim->square = square_at(square.col, square.row);
	return true;
}

static bool accept_mover(Cursor *field, Mover *mover)
{
	for (*mover = MOVER_KING; *mover <= MOVER_KNIGHT_WITH_KING; (*mover)++)
		if (accept_word(field, mover_prefixes[*mover]))
			return true;
	return false;
}

// Returns why the move is not allowed, or NULL.
static const char *play(Replay *replay, Cursor field)
{
	Mover mover;
	Coordinates from, to;
	if (!accept_mover(&field, &mover) || !accept_square(&field, &from) ||
	    !cursor_accept(&field, '-') || !accept_square(&field, &to) || !cursor_is_done(&field))
		return "a move looks like K:D4-C4, N:A3-B5 or NK:D4-B5";
	if (!size_holds(replay->size, from.col, from.row) || !size_holds(replay->size, to.col, to.row))
		return "that is off the board";
	const Move move = {mover, square_at(from.col, from.row), square_at(to.col, to.row)};
	return move_errors[replay_move(replay, move)];
}

static bool read_claim(Claim *claim, Cursor *cursor)
{
	if (!read_count(claim, take_field(cursor)))
		return false;
	if (claim->count == IMPOSSIBLE && !cursor_is_done(cursor))
		return cursor_fail(cursor, cursor->at, "nothing may follow 'impossible'%s",
		                   comment_hint(cursor));
	if (is_square_start(cursor->at) && !read_square(claim, take_field(cursor)))
		return false;
	while (!cursor_is_done(cursor)) {
		const Cursor field = take_field(cursor);
		const char *const reason = play(claim->replay, field);
		claim->moves_played++;
		if (reason)
			return cursor_fail(cursor, field.start, "move %d, '%s', is illegal: %s%s",
			                   claim->moves_played, quoted(&field).text, reason,
			                   comment_hint(&field));
	}
	return true;
}

static bool check_count(const Claim *claim, const Cursor *cursor, int32_t minimum)
{
	if (claim->count == minimum)
		return true;
	if (claim->count == IMPOSSIBLE)
		return cursor_fail(cursor, cursor->start, "claims impossible, the minimum is %d", minimum);
	const Text count = excerpt(claim->count_text);
	if (minimum == IMPOSSIBLE)
		return cursor_fail(cursor, cursor->start, "claims %s move%s, but gathering is impossible",
		                   count.text, plural(claim->count));
	return cursor_fail(cursor, cursor->start, "claims %s move%s, the minimum is %d", count.text,
	                   plural(claim->count), minimum);
}

static bool check_moves(const Claim *claim, const Cursor *cursor)
{
	const Square goal = claim->has_square ? claim->square : claim->replay->king;
	Square away;
	if (claim->moves_played != claim->count)
		return cursor_fail(cursor, cursor->start, "claims %d move%s, but lists %d", claim->count,
		                   plural(claim->count), claim->moves_played);
	return !replay_find_piece_away(claim->replay, goal, &away) ||
	       cursor_fail(cursor, cursor->start, "the moves leave a piece on %s, away from %s",
	                   square_name(away).text, square_name(goal).text);
}

static bool check_square(const Claim *claim, const Cursor *cursor, int32_t cost)
{
	const SquareName name = square_name(claim->square);
	if (cost == IMPOSSIBLE)
		return cursor_fail(cursor, cursor->start, "the knights cannot reach %s", name.text);
	return cost == claim->count ||
	       cursor_fail(cursor, cursor->start, "gathering on %s takes %d move%s, the minimum is %d",
	                   name.text, cost, plural(cost), claim->count);
}

bool claim_holds(Cursor *cursor, Solver *solver, const Board *board, int32_t minimum)
{
	Replay replay;
	replay_start(&replay, board);
	Claim claim = {.replay = &replay};
	if (!read_claim(&claim, cursor) || !check_count(&claim, cursor, minimum))
		return false;
	if (claim.moves_played > 0)
		return check_moves(&claim, cursor);
	return !claim.has_square ||
	       check_square(&claim, cursor,
	                    gathering_cost(solver_distances(solver, board->size), board, claim.square));
}
