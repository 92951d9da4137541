/** The elements of a mounted machine: its picture, its text, and the notes for a pause and a crash. */

import type { Language, Machine } from "../../machine/index.ts";
import { Display, sourceOf } from "./display.ts";
import { styled } from "./styled.ts";
import { TextLayer } from "./text-layer.ts";

const WORDS = {
  en: {
    screen: "Screen",
    leave: "Keys go to the program. Shift+Tab leaves it.",
    text: "Text on the screen",
    paused: "Paused. Tap, click or press a key to go on.",
    crashed: "The program crashed",
  },
  zh: {
    screen: "屏幕",
    leave: "按键会传给程序，按 Shift+Tab 离开。",
    text: "屏幕上的文字",
    paused: "已暂停。点击屏幕或按任意键继续。",
    crashed: "程序崩溃了",
  },
};

const NOTE = "position:absolute;display:none;box-sizing:border-box;color:#fff;font:14px/1.45 ";

export class PlayerView {
  readonly root = styled("div", "position:relative;width:100%;container-type:inline-size;background:#000", {
    class: "mode12h",
  });
  /** The element that has the focus while keys go to the program. */
  readonly surface = styled("div", "user-select:none;-webkit-user-select:none", {
    tabindex: "0",
    role: "application",
  });
  readonly display = new Display();
  private readonly language: Language;
  private readonly words: (typeof WORDS)[Language];
  readonly text: TextLayer;
  private readonly pauseNote = styled(
    "div",
    `${NOTE}system-ui,sans-serif;left:50%;bottom:4%;translate:-50%;width:max-content;max-width:94%;padding:.45em 1.1em;` +
      "border:1px solid #fff8;border-radius:2em;background:#000;text-align:center;pointer-events:none",
    { role: "status" },
  );
  private readonly crashNote = styled(
    "div",
    `${NOTE}ui-monospace,monospace;inset:auto 3% 4%;max-height:70%;overflow:auto;padding:.8em 1.1em;cursor:auto;` +
      "outline:3px double #fff;outline-offset:-7px;background:#a00;white-space:pre-wrap;overflow-wrap:anywhere",
    { role: "alert", tabindex: "0" },
  );

  constructor(language: Language, title: string | undefined) {
    this.language = language;
    this.words = WORDS[language];
    const { screen, leave, text } = this.words;
    this.text = new TextLayer(text);
    this.surface.setAttribute("aria-label", title ? `${screen}: ${title}` : screen);
    this.surface.setAttribute("aria-description", leave);
    this.text.selectByDragging(this.surface);
    this.surface.append(this.display.canvas);
    this.root.append(this.surface, this.text.element, this.text.announcer, this.pauseNote, this.crashNote);
  }

  draw(machine: Machine, atOnce: boolean): void {
    const effect = machine.effect();
    this.display.draw(effect ? sourceOf(effect) : machine.hardware.vga);
    this.text.update(machine, atOnce);
  }

  showState({ status, error }: Machine, paused: boolean): void {
    const ended = status === "exited" || status === "crashed";
    this.root.dataset.state = ended ? status : paused ? "paused" : "running";
    show(this.pauseNote, paused && !ended ? this.words.paused : "");
    show(this.crashNote, error ? `${this.words.crashed}\n${causeOf(error, this.language)}` : "");
  }

  remove(): void {
    this.display.remove();
    this.root.remove();
  }
}

/** A C program's errors have their words in both languages. */
function causeOf(error: Error & { wording?: Record<Language, string> }, language: Language): string {
  return error.wording?.[language] ?? error.message;
}

function show(note: HTMLElement, text: string): void {
  note.style.display = text ? "block" : "none";
  note.textContent = text;
}
