/** The board screen during a game. */
import type { Task } from "../../machine/io.ts";
import { box, COMMON_WORDS, commandOf, confirmEnd, setPlayState } from "../kit/index.ts";
import { ask, during, Effect, type GraphicsKit, type Input, Key, Play, type Words } from "../kit/public.ts";
import { NONE } from "./board.ts";
import { STRENGTHS, think } from "./computer.ts";
import { nextOf, steer } from "./cursor.ts";
import { fireworks } from "./fireworks.ts";
import { type Destination, HUMAN, type Match, recordFor, type Session, saveRecord } from "./match.ts";
import { panelButtons, playPanel } from "./panel.ts";
import { results } from "./results.ts";
import { afterTurn, legalMoves, type Move, route, targets } from "./rules.ts";
import { PICK, PUT_BACK, TAKE_BACK } from "./sounds.ts";
import { createView, type Scene, TABLE } from "./view.ts";
import { WORDS } from "./words.ts";

/** What ends a turn early: a move was taken back, or the player is off to another screen. */
type Interruption = "taken back" | Destination;

/** However soon the computer knows its move, its row stays lit for this long. */
const LEAST_THINKING_BEATS = 35;
const PASS_BEATS = 120;
const LAST_LOOK_BEATS = 80;

/** Where revision 1 centres its pause, and its buttons. */
const PAUSE_AREA = box(16, 16, 468, 449);
const WAYS_OUT = [
  { key: "b", label: WORDS.newGame },
  { key: "0", label: WORDS.quit },
];

export function* play(kit: GraphicsKit, session: Session, match: Match): Task<Destination> {
  const { sound } = kit;
  const { has } = session;
  const { seating, cursors, history } = match;
  const { board, players } = match.game;
  const humans = players.filter((seat) => seating[seat] === HUMAN).length;
  const againstComputer = humans > 0 && humans < players.length;
  const view = createView(kit, board);
  const showStatus = playPanel(kit, seating);
  const buttons = panelButtons(kit, has, [
    ...(againstComputer ? [{ key: "u", label: WORDS.takeBack }] : []),
    ...(has.menus
      ? [{ key: "esc", label: COMMON_WORDS.menu }]
      : [{ key: "p", label: WORDS.pause }, ...WAYS_OUT]),
  ]);

  function show(message: Words, details: Partial<Scene> = {}, lit: number = match.game.turn): void {
    const { game, trail } = match;
    view.show({ game, trail, ...details });
    showStatus({ game, lit, message, record: recordFor(session, match) });
  }

  function takeBack(): Interruption | undefined {
    const earlier = againstComputer ? history.pop() : undefined;
    sound.play(earlier ? TAKE_BACK : Effect.REFUSE);
    if (!earlier) return undefined;
    match.game = earlier;
    match.trail = [];
    return "taken back";
  }

  /** Leaving for the title or the choice of game ends nothing: the title offers to resume. */
  function* menu(): Task<Destination | undefined> {
    const choices = [WORDS.resume, WORDS.newGame, COMMON_WORDS.toTitle, WORDS.quit];
    const shortcuts = { p: 0, b: 1, 0: 3 };
    const ways = [undefined, "choice", "welcome", "farewell"] as const;
    const way = ways[yield* ask(kit, { title: WORDS.paused, choices, shortcuts, over: TABLE })];
    return way !== "farewell" || (yield* confirmEnd(kit, WORDS.quit, { over: TABLE })) ? way : undefined;
  }

  /** The keys and buttons that work whoever's turn it is. */
  function* perform(input: Input): Task<Interruption | undefined> {
    const command = commandOf(input, buttons);
    if (command === "u" || (input.type === "key" && input.key === Key.BACKSPACE)) return takeBack();
    if (command === "b") return "choice";
    if (has.menus && ["esc", "p", "0"].includes(command)) return yield* during(kit.io, Play.PAUSED, menu());
    if (command === "0") return "farewell";
    if (command !== "p" && command !== "esc") return undefined;
    const choices = [WORDS.resume, WORDS.newGame, WORDS.quit];
    const question = ask(kit, {
      title: WORDS.paused,
      choices,
      shortcuts: { p: 0, b: 1, 0: 2 },
      over: PAUSE_AREA,
    });
    const answer = yield* during(kit.io, Play.PAUSED, question);
    return answer === 1 ? "choice" : answer === 2 ? "farewell" : undefined;
  }

  function* humanTurn(moves: readonly Move[]): Task<Move | Interruption> {
    const { game } = match;
    const seat = game.turn;
    let picked: number | undefined;

    function putBack(): void {
      picked = undefined;
      sound.play(PUT_BACK);
    }

    /** Space or a click on a hole. */
    function use(hole: number): Move | undefined {
      const move = moves.find(({ from, to }) => from === picked && to === hole);
      if (move) return move;
      if (hole === picked) putBack();
      else if (game.pieces[hole] !== seat) sound.play(Effect.REFUSE);
      else {
        picked = hole;
        sound.play(PICK);
      }
      return undefined;
    }

    for (;;) {
      show(picked === undefined ? WORDS.pickPiece : WORDS.pickHole, { cursor: cursors[seat], picked });
      const input = yield* kit.next();
      let using = false;
      if (input.type === "key") {
        if (input.key === Key.ESC && picked !== undefined && !has.menus) {
          putBack();
          continue;
        }
        using = input.key === Key.SPACE || input.key === Key.ENTER;
        if (input.key !== Key.TAB) cursors[seat] = steer(board, cursors[seat], input);
        else {
          const choices = picked === undefined ? moves.map(({ from }) => from) : targets(game, picked);
          cursors[seat] = nextOf(choices, cursors[seat]);
        }
      } else if (input.type === "click" && input.button === "right") {
        if (picked !== undefined) putBack();
      } else if (input.type !== "time" && view.holeAt(input) !== NONE) {
        cursors[seat] = view.holeAt(input);
        using = input.type === "click";
      }
      const outcome = using ? use(cursors[seat]) : yield* perform(input);
      if (outcome) return outcome;
    }
  }

  /** Lets time pass until a beat, and obeys commands meanwhile. */
  function* listen(until: number): Task<Interruption | undefined> {
    for (let input = yield* kit.next(until); input.type !== "time"; input = yield* kit.next(until)) {
      const interruption = yield* perform(input);
      if (interruption) return interruption;
    }
    return undefined;
  }

  function* computerTurn(): Task<Move | Interruption | undefined> {
    const { game } = match;
    const earliest = kit.now() + LEAST_THINKING_BEATS;
    const thought = think(game, STRENGTHS[seating[game.turn] - 1], kit.random);
    show(WORDS.thinking);
    for (;;) {
      const slice = thought.next();
      const interruption = yield* listen(slice.done ? earliest : kit.now() + 1);
      if (interruption || slice.done) return interruption ?? slice.value ?? undefined;
    }
  }

  function* pass(): Task<Interruption | undefined> {
    show(WORDS.passes);
    sound.play(Effect.REFUSE);
    return yield* listen(kit.now() + PASS_BEATS);
  }

  function* celebrate(seat: number): Task {
    const moves = match.game.turnsTaken[seat];
    const record = recordFor(session, match);
    if (seating[seat] === HUMAN && (record === 0 || moves < record)) {
      saveRecord(kit.io, session, match, moves);
      match.setRecord = true;
    }
    show(WORDS.finished, {}, seat);
    yield* fireworks(kit);
  }

  function* make(move: Move | undefined): Task {
    const before = match.game;
    const trail = (move && route(before, move)) ?? [];
    if (move) {
      if (seating[before.turn] === HUMAN) history.push(before);
      show(WORDS.moving, { trail: [] });
      yield* view.carry(before, trail);
    }
    match.game = afterTurn(before, move);
    match.trail = trail;
    for (const seat of match.game.ranking.slice(before.finishers, match.game.finishers))
      yield* celebrate(seat);
  }

  // It stays in play on the other screens, from which it can be resumed.
  setPlayState(kit.io, Play.IN_PLAY);
  while (match.game.turn !== NONE) {
    const moves = legalMoves(match.game);
    const human = seating[match.game.turn] === HUMAN;
    const outcome = yield* moves.length === 0 ? pass() : human ? humanTurn(moves) : computerTurn();
    if (typeof outcome !== "string") yield* make(outcome);
    else if (outcome !== "taken back") return outcome;
  }
  setPlayState(kit.io, 0);
  show(WORDS.gameOver, {}, match.game.ranking[0]);
  yield* kit.pause(LAST_LOOK_BEATS);
  kit.flush();
  return yield* results(kit, session, match, panelButtons(kit, has, has.menus ? [] : WAYS_OUT));
}
