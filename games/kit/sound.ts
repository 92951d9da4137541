/** Tunes and effects on the PC speaker, stepped by the timer interrupt. */
import type { Io } from "../../machine/io.ts";
import { dos } from "../../turboc/index.ts";

/** A frequency in hertz for each beat; 0 is silence. */
export type Tune = readonly number[];

/** Octave 8, in hertz. Lower octaves are halvings. */
const TOP_OCTAVE = [4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902];
/** The white keys, each at its semitone. */
const SCALE = "C D EF G A B";
const NOTE = /^(?:-|([A-G])([#b]?)([1-8]))(?::(\d+))?$/;

/**
 * Reads notes such as `"E5:2 Bb4 C#5 -:2"`: a pitch or `-` for a rest, then a length in units (1 if left
 * out). Bar lines (`|`) are for the reader. A long note ends with a silent beat, so that repeats are heard.
 */
export function tune(notes: string, beatsPerUnit: number): Tune {
  if (!Number.isInteger(beatsPerUnit) || beatsPerUnit < 1)
    throw new RangeError(`tune: beatsPerUnit must be a whole number from 1, not ${beatsPerUnit}`);
  return notes
    .split(/[\s|]+/)
    .filter(Boolean)
    .flatMap((note) => {
      const [, letter, accidental, octave, units = "1"] = NOTE.exec(note) ?? badNote(note);
      const hertz = letter ? pitch(letter, accidental, Number(octave)) : 0;
      const beats = new Array<number>(Number(units) * beatsPerUnit).fill(hertz);
      if (beats.length > 5) beats[beats.length - 1] = 0;
      return beats;
    });
}

function pitch(letter: string, accidental: string, octave: number): number {
  // Counted from C0, since Cb and B# lie in the next octave.
  const semitone = octave * 12 + SCALE.indexOf(letter) + (accidental === "#" ? 1 : accidental ? -1 : 0);
  return Math.round(TOP_OCTAVE[semitone % 12] / 2 ** (8 - Math.floor(semitone / 12)));
}

function badNote(note: string): never {
  throw new SyntaxError(`tune: "${note}" is not a note, such as C4, F#5, Bb3:2 or -`);
}

/** A slide from one frequency to another. */
export function sweep(from: number, to: number, beats: number): Tune {
  return Array.from({ length: beats }, (_, beat) => Math.round(from + ((to - from) * beat) / beats));
}

/** Effects that mean the same in every game. */
export const Effect = {
  MOVE: tune("A5", 1),
  CONFIRM: tune("E5 A5", 4),
  REFUSE: tune("A2 - F2:2", 4),
  WIN: tune("C5 E5 G5 C6:2 G5 C6:4", 9),
  LOSE: tune("G4:2 F#4:2 F4:2 E4:5", 10),
} as const;

export interface Sound {
  /** Plays once, over the music and in place of any earlier effect. */
  play(effect: Tune): void;
  /** Plays round and round from its start. With no tune, stops the music. */
  music(tune?: Tune): void;
  /** While it is true the music is silent and keeps its place. Effects still play. */
  musicPaused: boolean;
}

export function createSound(io: Io): Sound & { step(): void } {
  const { sound, nosound } = dos(io);
  let effect: Tune = [];
  let effectBeat = 0;
  let music: Tune = [];
  let musicBeat = 0;
  let sounding = 0;
  const player = {
    musicPaused: false,
    play(next: Tune): void {
      effect = next;
      effectBeat = 0;
    },
    music(next: Tune = []): void {
      music = next;
      musicBeat = 0;
    },
    step(): void {
      let hertz = 0;
      if (music.length > 0 && !player.musicPaused) {
        hertz = music[musicBeat];
        musicBeat = (musicBeat + 1) % music.length;
      }
      if (effectBeat < effect.length) hertz = effect[effectBeat++];
      if (hertz === sounding) return;
      sounding = hertz;
      if (hertz > 0) sound(hertz);
      else nosound();
    },
  };
  return player;
}
