/**
 * The computer players. The search is alpha-beta in which, after each of the computer's moves, only the
 * one opponent with the best reply answers. That sees as far with six players as with two.
 */
import { goal, NONE as NOTHING, offLine } from "./board.ts";
import { fills, type Game, idleRounds, type Move, piecesInGoal, reach } from "./rules.ts";

// Copied for speed, as in rules.ts.
const NONE = NOTHING;

export interface Strength {
  /** The most moves that it looks ahead, replies included. */
  depth: number;
  /** The most positions that it examines for one move. */
  positions: number;
  /** It misjudges each move by up to this much. A step in the middle of the board is worth about 25. */
  blur: number;
}

export const STRENGTHS: readonly Strength[] = [
  { depth: 1, positions: 500, blur: 50 },
  { depth: 3, positions: 4_000, blur: 24 },
  { depth: 9, positions: 20_000, blur: 1 },
];

/** The search yields whenever it has examined this many positions more. */
export const POSITIONS_PER_SLICE = 400;

/** Below the first move, only so many of the moves that gain most are followed. */
const BREADTH = 8;
const FINISH = 100_000;
const BEYOND_ANY_SCORE = 100 * FINISH;
/** With so few holes of the goal empty, pieces make for those holes instead of for the corner. */
const LAST_HOLES = 2;

/** A move in one integer that sorts by what it gains. */
const HOLE_BITS = 7;
const HOLE_MASK = (1 << HOLE_BITS) - 1;
const pack = (gain: number, from: number, to: number): number =>
  (((gain << HOLE_BITS) | from) << HOLE_BITS) | to;
const gainOf = (move: number): number => move >> (2 * HOLE_BITS);
const fromOf = (move: number): number => (move >> HOLE_BITS) & HOLE_MASK;
const toOf = (move: number): number => move & HOLE_MASK;

const cost = (steps: number): number => steps * (steps + 12);

/**
 * What it costs a seat to have a piece in each hole. The cost rises faster than the distance, so that
 * stragglers are fetched, and away from the middle line, where there is little to jump over.
 */
function costsFor(game: Game, seat: number): number[] {
  const { board, pieces } = game;
  const camp = goal(board, seat);
  const toCorner = board.steps[camp[0]];
  const mouth = toCorner[camp[camp.length - 1]];
  const empty = camp.filter((hole) => !fills(board, seat, pieces[hole]));
  const closing = empty.length > 0 && empty.length <= LAST_HOLES && piecesInGoal(game, seat) > 0;
  return board.holes.map((_, hole) => {
    if (board.goalOf[hole] === seat) return cost(toCorner[hole]);
    if (closing) return cost(mouth + Math.min(...empty.map((end) => board.steps[end][hole])));
    return cost(toCorner[hole]) + 2 * offLine(board, seat, hole);
  });
}

/** Chooses a move for the seat whose turn it is, or none if it has none. Each yield ends a slice of work. */
export function* think(
  game: Game,
  strength: Strength,
  random: (count: number) => number,
): Generator<void, Move | undefined, void> {
  const { board, turn: me } = game;
  const pieces = game.pieces.slice();
  const position = { board, pieces };
  const seats = [...board.camps.keys()];
  const playing = seats.map((seat) => game.players.includes(seat) && !game.ranking.includes(seat));
  const costs = seats.map((seat) => (playing[seat] ? costsFor(game, seat) : []));
  const goals = seats.map((seat) => goal(board, seat));
  const ends: number[] = [];
  let examined = 0;
  let sliceEnd = POSITIONS_PER_SLICE;

  function shift(from: number, to: number): void {
    const displaced = pieces[to];
    pieces[to] = pieces[from];
    pieces[from] = displaced;
  }

  /** The seat whose goal this move would fill, or `NONE`. */
  function finisher(from: number, to: number): number {
    const seat = board.goalOf[to];
    if (seat === NONE || !playing[seat]) return NONE;
    let own = pieces[from] === seat;
    for (const hole of goals[seat]) {
      if (hole === from || !fills(board, seat, pieces[hole === to ? from : hole])) return NONE;
      own ||= pieces[hole] === seat;
    }
    return own ? seat : NONE;
  }

  /** The computer's moves or those of all its opponents, the greatest gain first. */
  function movesOf(mine: boolean, most: number): number[] {
    const moves: number[] = [];
    for (let from = 0; from < pieces.length; from++) {
      const seat = pieces[from];
      if (seat === NONE || (seat === me) !== mine || !playing[seat]) continue;
      const count = reach(position, from, ends);
      const costOf = costs[seat];
      examined += count;
      for (let i = 0; i < count; i++) {
        const to = ends[i];
        const finished = finisher(from, to);
        const prize = finished === NONE ? 0 : (finished === me) === mine ? FINISH : -FINISH;
        const move = pack(costOf[from] - costOf[to] + prize, from, to);
        let at = moves.length;
        for (; at > 0 && moves[at - 1] < move; at--) if (at < most) moves[at] = moves[at - 1];
        if (at < most) moves[at] = move;
      }
    }
    return moves;
  }

  /** What a move is worth if the line ends with it. Most do, and they are spared the cost of a generator. */
  function lastWorth(move: number, depth: number): number | undefined {
    const gain = gainOf(move);
    // A finish ends the line, and counts for more the sooner it comes.
    if (Math.abs(gain) > FINISH / 2) return gain + Math.sign(gain) * depth * FINISH;
    return depth === 1 || examined >= strength.positions ? gain : undefined;
  }

  /** What any other is worth to the side that makes it, `depth` moves on. Exact only between the two bounds. */
  function* worth(
    move: number,
    mine: boolean,
    depth: number,
    floor: number,
    ceiling: number,
  ): Generator<void, number, void> {
    const gain = gainOf(move);
    if (examined >= sliceEnd) {
      sliceEnd = examined + POSITIONS_PER_SLICE;
      yield;
    }
    shift(fromOf(move), toOf(move));
    const replies = movesOf(!mine, depth === 2 ? 1 : BREADTH);
    let value = replies.length > 0 ? ceiling : gain;
    for (const reply of replies) {
      const answer =
        lastWorth(reply, depth - 1) ?? (yield* worth(reply, !mine, depth - 1, gain - value, gain - floor));
      value = Math.min(value, gain - answer);
      if (value <= floor) break;
    }
    shift(toOf(move), fromOf(move));
    return value;
  }

  // Two careful players can each wait for the other to open a ladder, so waiting makes a quick gain tempting.
  const impatience = idleRounds(game);
  const choices = movesOf(true, Infinity).map((move) => ({
    move,
    bias: random(strength.blur + 1) + impatience * gainOf(move),
  }));
  let [chosen] = choices;
  if (!chosen) return undefined;
  // Odd depths only: a line that ends on the computer's own move shows what its ladders are good for.
  for (let depth = 1; depth <= strength.depth; depth += 2) {
    let best = -BEYOND_ANY_SCORE;
    for (const choice of [chosen, ...choices.filter((other) => other !== chosen)]) {
      const { move, bias } = choice;
      const value =
        bias + (lastWorth(move, depth) ?? (yield* worth(move, true, depth, best - bias, BEYOND_ANY_SCORE)));
      // A line that the limit cut short is not to be trusted.
      if (examined >= strength.positions) break;
      if (value <= best) continue;
      best = value;
      chosen = choice;
    }
  }
  return { from: fromOf(chosen.move), to: toOf(chosen.move) };
}
