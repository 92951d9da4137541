/** The open project and the changes to it. Whatever else is opened, this one has been stored first. */

import { batch, signal } from "@preact/signals";
import { notify } from "../shared/notices.ts";
import { EDITOR_ADDRESS } from "../shared/route.ts";
import { Draft, deleteDraft } from "./drafts.ts";
import { EXAMPLES, type Example } from "./examples/index.ts";
import { mainFile } from "./main-file.ts";
import { type Project, projectOf, type SourceFile, sameName } from "./project.ts";
import { WORDS } from "./words.ts";

const SAVE_AFTER_MS = 300;
/** What Turbo C calls a new file. */
const NO_NAME = "noname.c";

/** These become drafts only at their first change. */
type Untouched = "example" | "link" | "blank";
type Standing = Untouched | "saved" | "unsaved";

interface Watcher {
  /** The project is about to be read, and should hear of any changes that are due. */
  collectFiles(): void;
  edited(): void;
  /** `asked` is whether the user wants to see it run, rather than read it. */
  opened(asked: boolean): void;
}

export class Workspace {
  readonly project = signal(projectOf(EXAMPLES[0].files));
  readonly standing = signal<Standing>("example");
  /** The name of the file in the editor. */
  readonly shown = signal(EXAMPLES[0].files[0].name);
  /** Counts the projects opened. */
  readonly opened = signal(0);
  watcher: Watcher | undefined;
  private draft: Draft | undefined;
  private timer: number | undefined;

  get draftId(): string | undefined {
    return this.draft?.id;
  }

  get shownFile(): SourceFile {
    const { files } = this.project.value;
    return files.find(({ name }) => name === this.shown.value) ?? files[0];
  }

  openExample({ id, files }: Example, asked = false): void {
    this.open(projectOf(files), "example", asked);
    setAddress(`${EDITOR_ADDRESS}/${id}`);
  }

  /** The link stays in the address bar, so a reload opens it again. */
  openLinked(project: Project): void {
    this.open(project, "link");
  }

  openBlank(): void {
    this.open(projectOf([{ name: NO_NAME, text: "" }]), "blank");
    setAddress(EDITOR_ADDRESS);
  }

  openNew(project: Project): void {
    this.open(project, new Draft(), true);
    this.save();
  }

  /** With no id, this tab's draft or the newest. If there is none, the first example. */
  openDraft(id?: string): void {
    this.current();
    const loaded = id === undefined ? Draft.latest() : Draft.load(id);
    if (loaded) this.open(loaded.project, loaded.draft);
    else if (id === undefined) this.open(projectOf(EXAMPLES[0].files), "example");
    loaded?.draft.makeCurrent();
  }

  discardDraft(id: string): void {
    this.current();
    const loaded = Draft.load(id);
    deleteDraft(id);
    const wasOpen = id === this.draftId;
    if (wasOpen) {
      this.draft = undefined;
      this.openDraft();
    }
    if (!loaded) return;
    const run = (): void => {
      loaded.draft.save(loaded.project);
      if (wasOpen) this.openDraft(loaded.draft.id);
    };
    notify(WORDS.removed(mainFile(loaded.project).name), { action: { label: WORDS.undo, run } });
  }

  change(changes: Partial<Project>): void {
    this.project.value = { ...this.project.peek(), ...changes };
    if (changes.files) this.watcher?.edited();
    if (this.draft) this.timer ??= window.setTimeout(() => this.save(), SAVE_AFTER_MS);
    else this.saveAsNew();
  }

  edit(name: string, text: string): void {
    this.change({
      files: this.project.peek().files.map((file) => (file.name === name ? { name, text } : file)),
    });
  }

  /** A program has been pasted over a whole file. Says whether it has been opened as a project of its own. */
  paste(name: string, text: string): boolean {
    if (this.standing.peek() === "example") {
      this.openNew(projectOf([{ name: NO_NAME, text }]));
      return true;
    }
    if (!isRevision(this.shownFile.text, text)) this.leaveCopy();
    this.edit(name, text);
    return false;
  }

  rename(from: string, name: string): void {
    batch(() => {
      this.change({
        files: this.project.peek().files.map((file) => (file.name === from ? { ...file, name } : file)),
      });
      this.shown.value = name;
    });
  }

  /** If that replaces any text, the project as it was stays behind as a draft of its own. */
  addSources(added: SourceFile[]): void {
    const { files } = this.project.peek();
    const successor = (file: SourceFile): SourceFile =>
      added.find(({ name }) => sameName(name, file.name)) ?? file;
    if (files.some((file) => successor(file).text !== file.text)) this.leaveCopy();
    batch(() => {
      this.change({ files: [...new Set([...files.map(successor), ...added])] });
      this.shown.value = added[0].name;
    });
  }

  removeSource(file: SourceFile): void {
    const opened = this.opened.peek();
    this.change({ files: this.project.peek().files.filter((other) => other !== file) });
    const run = (): void => {
      if (opened === this.opened.peek()) this.addSources([file]);
      else new Draft().save(projectOf([file]));
    };
    notify(WORDS.removed(file.name), { action: { label: WORDS.undo, run } });
  }

  /**
   * Puts files on the drive, and takes off those given as undefined. What a program writes does not turn an
   * example or a link into a draft.
   */
  changeDrive(changes: [string, Uint8Array | undefined][], { byProgram = false } = {}): void {
    const drive = new Map(this.project.peek().drive);
    for (const [name, bytes] of changes) {
      if (bytes) drive.set(name, bytes);
      else drive.delete(name);
    }
    if (byProgram && !this.draft) this.project.value = { ...this.project.peek(), drive };
    else this.change({ drive });
  }

  /** Another tab has written over this draft, so the text in this one would be gone at a reload. */
  onStorage({ key, newValue }: StorageEvent): void {
    if (!this.draft || newValue === null || !key?.endsWith(`:${this.draft.id}`)) return;
    this.saveAsNew();
    notify(WORDS.forked);
  }

  /** The project, brought up to date and stored. */
  current(): Project {
    this.watcher?.collectFiles();
    if (this.timer !== undefined) this.save();
    return this.project.peek();
  }

  private open(project: Project, as: Draft | Untouched, asked = false): void {
    this.current();
    this.draft = as instanceof Draft ? as : undefined;
    if (this.draft) setAddress(EDITOR_ADDRESS);
    batch(() => {
      this.project.value = project;
      this.standing.value = as instanceof Draft ? standingOf(as) : as;
      this.shown.value = mainFile(project).name;
      this.opened.value++;
      this.watcher?.opened(asked);
    });
  }

  /** The draft stays as it is, and the next change starts another. */
  private leaveCopy(): void {
    if (!this.draft) return;
    this.current();
    this.draft = undefined;
    notify(WORDS.olderKept);
  }

  private saveAsNew(): void {
    this.draft = new Draft();
    setAddress(EDITOR_ADDRESS);
    this.save();
  }

  private save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.draft) return;
    if (this.draft.save(this.project.peek()).forked) notify(WORDS.forked);
    this.draft.makeCurrent();
    this.standing.value = standingOf(this.draft);
  }
}

/** Whether at least half of the old text's lines live on in the new. */
function isRevision(old: string, text: string): boolean {
  const linesOf = (text: string): string[] =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => /^[^#{}]/.test(line));
  const before = linesOf(old);
  const after = new Set(linesOf(text));
  return before.filter((line) => after.has(line)).length * 2 >= before.length;
}

function standingOf(draft: Draft): Standing {
  return draft.isSafe ? "saved" : "unsaved";
}

/** The last changes are stored as the editor closes, when the address may be another view's already. */
function setAddress(address: string): void {
  if (location.hash.startsWith(EDITOR_ADDRESS)) history.replaceState(null, "", address);
}
