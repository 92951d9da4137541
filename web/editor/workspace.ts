/** The open project and the changes to it. Each is stored at once, and what it replaces goes to the history. */

import { batch, signal } from "@preact/signals";
import type { Files } from "../../machine/index.ts";
import { type Notice, notify } from "../shared/notices.ts";
import type { Phrase } from "../shared/settings.ts";
import { movedBreakpoints } from "./breakpoints/list.ts";
import { type Hold, isOvertaken } from "./drafts/database.ts";
import { type Library, newHold, type Past } from "./drafts/library.ts";
import { newId, type Reason } from "./drafts/state.ts";
import { DRAFT_WORDS } from "./drafts/words.ts";
import { EXAMPLES, type Example } from "./examples/index.ts";
import { isFolder, withFolders } from "./files/drive-paths.ts";
import { mainFile } from "./main-file.ts";
import { NO_NAME, type Project, projectOf, type SourceFile, STARTER, sameName } from "./project.ts";
import { WORDS } from "./words.ts";

/** Typing adds a state to the history this often. */
const TYPING_MS = 60_000;
/** An edit that takes away this many characters is more than typing. */
const CUT_LENGTH = 16;

/** These become drafts only at their first change. */
type Untouched = "example" | "link" | "blank";

interface Watcher {
  /** Called before the project is read, so that files which the running program has written get into it. */
  collectFiles(): void;
  edited(): void;
  /** `asked` is whether the user wants to see it run, rather than read it. */
  opened(asked: boolean): void;
}

/** What a reload comes back to. */
export interface Place {
  draft(): string | undefined;
  setDraft(id: string): void;
  /** With no id, a blank program. */
  setExample(id?: string): void;
}

export class Workspace {
  readonly project = signal(projectOf(EXAMPLES[0].files));
  readonly standing = signal<Untouched | "draft" | "deleted">("example");
  /** The name of the file in the editor. */
  readonly shown = signal(EXAMPLES[0].files[0].name);
  /** Counts the projects opened. */
  readonly opened = signal(0);
  readonly library: Library;
  watcher: Watcher | undefined;
  private readonly place: Place;
  private hold: Hold | undefined;
  /** The current minute of typing, and the current run. All changes within one share a state in the history. */
  private spells: { typing?: number; run?: string } = {};
  /** Counts the requests to open something: one that took long gives way to a later one. */
  private requests = 0;
  private readonly withdrawals: (() => void)[] = [];
  private withdrawAtEdit: (() => void) | undefined;

  constructor(library: Library, place: Place) {
    this.library = library;
    this.place = place;
    library.onForked = (writer, id) => {
      if (this.hold?.writer !== writer || this.hold.id === id) return;
      this.hold.id = id;
      place.setDraft(id);
      notify(WORDS.forked);
    };
  }

  get draftId(): string | undefined {
    return this.hold?.id;
  }

  /** The one that it has been given, if any. */
  get draftName(): string | undefined {
    return this.hold?.name;
  }

  get shownFile(): SourceFile {
    const { files } = this.project.value;
    return files.find(({ name }) => name === this.shown.value) ?? files[0];
  }

  openExample({ id, files }: Example, asked = false): void {
    this.open(projectOf(files), "example", asked);
    this.place.setExample(id);
  }

  /** The link stays in the address bar, so a reload opens it again. */
  openLinked(project: Project): void {
    this.open(project, "link");
  }

  openBlank(text = ""): void {
    this.open(projectOf([{ name: NO_NAME, text }]), "blank");
    this.place.setExample();
  }

  openNew(project: Project, name?: string): void {
    this.open(project, newHold(name), true);
    this.save();
  }

  /** With no id, this tab's draft or the newest. If there is none, the first example. */
  async openDraft(id?: string): Promise<void> {
    this.current();
    const request = ++this.requests;
    const live = id ? [] : (await this.library.list()).filter(({ deletedAt }) => deletedAt === undefined);
    const wanted = id ?? (live.find((draft) => draft.id === this.place.draft()) ?? live[0])?.id;
    const loaded = await this.load(wanted);
    if (request !== this.requests) return;
    if (loaded) this.open(loaded.project, loaded.hold);
    else if (id === undefined) this.open(projectOf(EXAMPLES[0].files), "example");
  }

  async discardDraft(id: string, name: string): Promise<void> {
    this.current();
    const wasOpen = id === this.draftId;
    // Its run stops first: a file that it wrote afterwards would bring the draft back.
    if (wasOpen) this.openBlank();
    await this.library.relabel(id, { deletedAt: Date.now() });
    if (wasOpen) await this.openDraft();
    this.offer(WORDS.removed(name), { label: WORDS.undo, run: () => this.reviveDraft(id, wasOpen) });
  }

  async reviveDraft(id: string, open: boolean): Promise<void> {
    await this.library.relabel(id, { deletedAt: undefined });
    if (open) await this.openDraft(id);
  }

  /** With an empty name, it is named after its program again. */
  renameDraft(id: string, typed: string): Promise<void> {
    const name = typed.trim() || undefined;
    if (this.hold?.id === id) this.hold.name = name;
    return this.library.relabel(id, { name });
  }

  /** If it may replace any source or data, the project as it was goes to the history for that `reason`. */
  change(changes: Partial<Project>, reason: Reason | undefined = changes.files && "open"): void {
    this.spells = {};
    this.apply(changes, reason);
  }

  edit(name: string, text: string): void {
    const { files } = this.project.peek();
    const old = files.find((file) => file.name === name)?.text ?? "";
    const changes = { files: files.map((file) => (file.name === name ? { ...file, text } : file)) };
    if (removedLength(old, text) >= CUT_LENGTH) {
      this.change(changes, "cut");
      return;
    }
    const isDue = Date.now() - (this.spells.typing ?? 0) > TYPING_MS;
    if (isDue) this.spells.typing = Date.now();
    this.apply(changes, isDue ? "typing" : undefined);
  }

  /** A program has been pasted over a whole file. Says whether it has been opened as a project of its own. */
  paste(name: string, text: string): boolean {
    if (this.standing.peek() === "example") {
      this.openNew(projectOf([{ name: NO_NAME, text }]));
      return true;
    }
    const before = this.current();
    const old = before.files.find((file) => file.name === name)?.text ?? "";
    this.change({ files: before.files.map((file) => (file.name === name ? { name, text } : file)) }, "paste");
    if (old.trim() !== "" && old !== STARTER && old !== text) {
      const run = (): void => this.library.save(newHold(), before);
      this.offer(DRAFT_WORDS.inHistory, { label: DRAFT_WORDS.keepAsDraft, run });
    }
    return false;
  }

  rename(from: string, name: string): void {
    const files = this.project.peek().files.map((file) => (file.name === from ? { ...file, name } : file));
    batch(() => {
      this.apply({ files });
      this.shown.value = name;
    });
  }

  /** They take the place of any files of the same names. */
  addSources(added: SourceFile[], drive: Files = new Map()): void {
    const project = this.current();
    const successor = (file: SourceFile): SourceFile =>
      added.find(({ name }) => sameName(name, file.name)) ?? file;
    const files = added.length > 0 && { files: [...new Set([...project.files.map(successor), ...added])] };
    batch(() => {
      this.change({ ...files, drive: new Map([...project.drive, ...drive]) }, "open");
      if (added.length > 0) this.shown.value = added[0].name;
    });
  }

  removeSource(file: SourceFile): void {
    this.change({ files: this.current().files.filter((other) => other !== file) }, "delete");
    this.offerUndo(file.name, () => this.addSources([file]));
  }

  /** A folder goes with all that is in it. */
  removeData(name: string): void {
    const drive = new Map(this.current().drive);
    const removed = [...drive].filter(([key]) => (isFolder(name) ? key.startsWith(name) : key === name));
    if (removed.length === 0) return;
    for (const [key] of removed) drive.delete(key);
    this.change({ drive }, "delete");
    this.offerUndo(name, () => this.addSources([], withFolders(new Map(removed))));
  }

  removeInput(): void {
    const { keys } = this.current();
    this.change({ keys: undefined }, "delete");
    this.offer(WORDS.inputRemoved, { label: WORDS.undo, run: this.later(() => this.change({ keys })) });
  }

  /** A run that the user started has changed the drive. */
  takeDrive(drive: Files, run: string): void {
    const isFirst = this.spells.run !== run;
    this.spells.run = run;
    this.apply({ drive }, isFirst ? "run" : undefined);
  }

  /** Puts in the history the drive of a run that may not change the project. Each such run keeps only its latest. */
  noteDrive(drive: Files, run: string): void {
    const project = { ...this.project.peek(), drive };
    this.save([{ id: run, at: this.library.now(), reason: "trial", project }]);
  }

  restore(project: Project): void {
    const before = this.current();
    this.open(project, this.hold ?? newHold());
    this.save([this.past(before, "restore")]);
  }

  /** A notice whose action works on this workspace, and so goes when that closes. */
  offer(text: Phrase, action: Notice["action"]): void {
    this.withdrawals.push(notify(text, { action }));
  }

  /** The same for an action that puts old source back. It goes at the next edit, which it would undo as well. */
  offerUntilEdit(text: Phrase, action: Notice["action"]): void {
    this.withdrawAtEdit = notify(text, { action });
    this.withdrawals.push(this.withdrawAtEdit);
  }

  /** What is still being opened is stored, but not run. */
  close(): void {
    this.watcher = undefined;
    for (const withdraw of this.withdrawals.splice(0)) withdraw();
  }

  /**
   * Wraps `run` so that it acts on the draft that is open now. If another is open by then, this one is
   * reopened first.
   */
  later(run: () => void): () => Promise<void> {
    const { hold } = this;
    return async () => {
      if (hold && hold.id !== this.draftId) await this.openDraft(hold.id);
      if (hold?.id === this.draftId) run();
    };
  }

  /** Another tab has written to a draft. If that is the open one, what is shown here must not be lost. */
  async onOtherTab(id: string): Promise<void> {
    const { hold } = this;
    if (!hold || hold.id !== id) return;
    const stored = await this.library.stored(id);
    if (hold !== this.hold || hold.id !== id) return;
    if (stored && isOvertaken(hold, stored)) this.save();
    else {
      hold.name = stored?.name;
      this.standing.value = stored && stored.deletedAt === undefined ? "draft" : "deleted";
    }
  }

  /** The project, brought up to date. */
  current(): Project {
    this.watcher?.collectFiles();
    return this.project.peek();
  }

  private async load(id: string | undefined): ReturnType<Library["load"]> {
    try {
      return id === undefined ? undefined : await this.library.load(id);
    } catch {
      notify(DRAFT_WORDS.unreadable, { kind: "problem" });
      return undefined;
    }
  }

  private offerUndo(name: string, undo: () => void): void {
    this.offer(WORDS.removed(name), { label: WORDS.undo, run: this.later(undo) });
  }

  private open(project: Project, as: Hold | Untouched, asked = false): void {
    this.current();
    this.requests++;
    this.spells = {};
    this.hold = typeof as === "string" ? undefined : as;
    if (this.hold) this.place.setDraft(this.hold.id);
    batch(() => {
      this.project.value = project;
      this.standing.value = typeof as === "string" ? as : "draft";
      this.shown.value = mainFile(project).name;
      this.opened.value++;
      this.watcher?.opened(asked);
    });
  }

  private apply(changes: Partial<Project>, reason?: Reason): void {
    const before = this.project.peek();
    const moved = changes.files &&
      before.breakpoints && { breakpoints: movedBreakpoints(before, changes.files) };
    this.project.value = { ...before, ...moved, ...changes };
    if (changes.files) {
      this.withdrawAtEdit?.();
      this.watcher?.edited();
    }
    const isEmpty = !before.keys && before.drive.size === 0 && before.files.every(({ text }) => text === "");
    this.save(reason && !isEmpty ? [this.past(before, reason)] : []);
  }

  private past(project: Project, reason: Reason): Past {
    return { id: newId(), at: this.library.now(), reason, project };
  }

  private save(earlier?: Past[]): void {
    if (!this.hold) {
      this.hold = newHold();
      this.place.setDraft(this.hold.id);
    }
    this.library.save(this.hold, this.project.peek(), earlier);
    this.standing.value = "draft";
  }
}

/** How much of the old text is gone, between the start and the end that both have. */
function removedLength(old: string, text: string): number {
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start++;
  let end = 0;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return old.length - start - end;
}
