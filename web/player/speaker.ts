/** The PC speaker on Web Audio. A tone starts and stops on a short ramp, never a step, so it does not click. */

import { type Hardware, type Sound, TICKS_PER_SECOND } from "../../machine/index.ts";

/** Times are in seconds. Sound is scheduled this far ahead, which rides out a late frame. */
const LEAD = 0.05;
const MAX_LEAD = 0.35;
const RAMP = 0.002;
/** If no slice follows, as in a stall, the tone ends by itself after this long. */
const HOLD = 0.15;
const FULL_GAIN = 0.2;
const AUDIBLE = { low: 18, high: 20_000 };
/** Above this many changes in a slice, the program is not making sound that the graph could follow. */
const MAX_CHANGES = 2000;
const GESTURES = ["keydown", "pointerdown", "pointerup"];

/** Browsers allow a page only a few contexts, so all speakers share one. */
let context: AudioContext | undefined;

function wake(): void {
  if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {}); // the next gesture tries again
}

/** A square wave, and a cone that programs push in and out themselves, through a small speaker's filters. */
class Voice {
  private readonly wave: OscillatorNode;
  private readonly gate: GainNode;
  private readonly cone: ConstantSourceNode;
  private readonly output: GainNode;

  constructor(audio: AudioContext) {
    this.wave = new OscillatorNode(audio, { type: "square" });
    this.gate = new GainNode(audio, { gain: 0 });
    this.cone = new ConstantSourceNode(audio, { offset: 0 });
    this.output = new GainNode(audio, { gain: 0 });
    const bass = new BiquadFilterNode(audio, { type: "highpass", frequency: 40 });
    const treble = new BiquadFilterNode(audio, { type: "lowpass", frequency: 6000 });
    this.wave.connect(this.gate).connect(bass);
    this.cone.connect(bass).connect(treble).connect(this.output).connect(audio.destination);
    this.wave.start();
    this.cone.start();
  }

  setVolume(volume: number): void {
    this.output.gain.setTargetAtTime(FULL_GAIN * volume ** 2, this.output.context.currentTime, RAMP * 5);
  }

  cancelFrom(time: number): void {
    for (const param of [this.wave.frequency, this.gate.gain, this.cone.offset])
      param.cancelScheduledValues(time);
  }

  set({ hz, level }: Sound, time: number): void {
    const audible = hz >= AUDIBLE.low && hz <= Math.min(AUDIBLE.high, this.wave.frequency.maxValue);
    if (audible) this.wave.frequency.setValueAtTime(hz, time);
    this.gate.gain.setTargetAtTime(audible ? 1 : 0, time, RAMP);
    this.cone.offset.setTargetAtTime(level ? 1 : 0, time, RAMP / 50);
  }

  fadeAt(time: number): void {
    this.gate.gain.setTargetAtTime(0, time, RAMP);
  }

  end(time: number): void {
    this.wave.onended = () => this.output.disconnect();
    this.wave.stop(time);
    this.cone.stop(time);
  }
}

export class Speaker {
  private readonly listening = new AbortController();
  private level = 1;
  private voice: Voice | undefined;
  /** The audio time at which the last slice ends. */
  private until = 0;

  constructor() {
    const { signal } = this.listening;
    for (const type of GESTURES) window.addEventListener(type, wake, { capture: true, signal });
    // The gesture may be the very one that has mounted this machine.
    if (navigator.userActivation?.isActive) wake();
  }

  /** From 0 to 1. */
  get volume(): number {
    return this.level;
  }

  set volume(volume: number) {
    this.level = Math.min(Math.max(volume || 0, 0), 1);
    this.voice?.setVolume(this.level);
  }

  /**
   * Calls `run`, which moves `hardware` on, and plays what its speaker did meanwhile. `speed` is virtual time
   * over real time. Nothing is kept of the last call, so a rewind or another machine needs no notice.
   */
  play(hardware: Hardware, run: () => void, speed = 1): void {
    const first = hardware.clock.now;
    // Of several writes in one tick, only the last is heard.
    const changes = new Map<number, Sound>([[first, hardware.devices.pit.sound()]]);
    hardware.onSound = (sound, tick) => {
      if (changes.size < MAX_CHANGES) changes.set(tick, sound);
    };
    try {
      run();
    } finally {
      hardware.onSound = undefined;
    }
    if (context?.state !== "running") return;
    const seconds = (tick: number): number => (tick - first) / TICKS_PER_SECOND / speed;
    const now = context.currentTime;
    // The sound card's clock and the display's drift apart; when they have, start afresh.
    const start = this.until > now && this.until < now + MAX_LEAD ? this.until : now + LEAD;
    if (!this.voice) {
      this.voice = new Voice(context);
      this.voice.setVolume(this.level);
    }
    this.voice.cancelFrom(start);
    for (const [tick, sound] of changes) this.voice.set(sound, start + seconds(tick));
    this.until = start + seconds(hardware.clock.now);
    this.voice.fadeAt(this.until + HOLD);
  }

  /** Fades out now: for a pause. */
  silence(): void {
    if (!context || !this.voice) return;
    this.voice.cancelFrom(context.currentTime + RAMP);
    this.voice.fadeAt(context.currentTime + RAMP);
    this.until = 0;
  }

  close(): void {
    this.silence();
    if (context) this.voice?.end(context.currentTime + HOLD);
    this.voice = undefined;
    this.listening.abort();
  }
}
