import { expect, test } from "vitest";
import { MAX_EARLIER, Notebook } from "../../../web/learn/notebook.ts";

const LESSON = { id: "ports/planes", listing: "given", solution: "solved" };

function refuse(): never {
  throw new DOMException("full", "QuotaExceededError");
}

/** Notebooks that share one storage, as tabs do. */
function tabs() {
  const items = new Map<string, string>();
  const area = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  };
  return { items, area, open: () => new Notebook(() => area as unknown as Storage) };
}

test("an edit and a pass outlast the page", () => {
  const { open } = tabs();
  const first = open();
  first.edit(LESSON, "mine");
  first.pass(LESSON);
  expect(open().page(LESSON)).toEqual({ edit: "mine", earlier: [], passed: true });
});

test("an empty text is an edit, and the listing itself is none", () => {
  const notebook = tabs().open();
  notebook.edit(LESSON, "");
  expect(notebook.text(LESSON)).toBe("");
  notebook.edit(LESSON, "given");
  expect(notebook.text({ ...LESSON, listing: "a later version" })).toBe("a later version");
});

test("starting over and taking the solution lose no edit, even over a reload", () => {
  const { open } = tabs();
  const first = open();
  first.edit(LESSON, "one");
  first.replace(LESSON, LESSON.listing);
  first.edit(LESSON, "two");
  first.replace(LESSON, LESSON.solution);
  first.replace(LESSON, LESSON.listing);
  const later = open();
  const brought = [1, 2, 3].map(() => {
    later.bringBack(LESSON);
    return later.text(LESSON);
  });
  expect(brought).toEqual(["two", "one", "two"]);
});

test("only the oldest of too many edits that were put aside go", () => {
  const notebook = tabs().open();
  for (let i = 0; i <= MAX_EARLIER; i++) {
    notebook.edit(LESSON, `edit ${i}`);
    notebook.replace(LESSON, LESSON.listing);
  }
  expect(notebook.page(LESSON).earlier).toEqual(Array.from({ length: 20 }, (_, i) => `edit ${i + 1}`));
});

test("a tab follows another, and keeps an edit of the other's that it has not seen", () => {
  const { open } = tabs();
  const [left, right] = [open(), open()];
  expect(right.text(LESSON)).toBe("given");
  left.edit(LESSON, "left");
  right.refresh();
  right.edit(LESSON, `${right.text(LESSON)} and right`);
  right.pass(LESSON);
  expect(right.page(LESSON).earlier).toEqual([]);
  left.edit(LESSON, "left again");
  expect(open().page(LESSON)).toEqual({ edit: "left again", earlier: ["left and right"], passed: true });
});

test("an edit that a full storage refuses stays in the page, and is known to be in danger until it is taken", () => {
  const { area, open } = tabs();
  const notebook = open();
  const { setItem } = area;
  area.setItem = refuse;
  notebook.pass(LESSON);
  expect(notebook.hasUnkeptEdit).toBe(false);
  notebook.edit(LESSON, "mine");
  notebook.refresh();
  expect([notebook.text(LESSON), notebook.hasUnkeptEdit]).toEqual(["mine", true]);
  area.setItem = setItem;
  notebook.edit(LESSON, "mine, and more");
  expect(notebook.hasUnkeptEdit).toBe(false);
  expect(open().page(LESSON)).toEqual({ edit: "mine, and more", earlier: [], passed: true });
});

test("a tab whose edit was refused keeps what another tab has stored meanwhile", () => {
  const { area, open } = tabs();
  const [left, right] = [open(), open()];
  const { setItem } = area;
  left.edit(LESSON, "begun");
  right.refresh();
  area.setItem = refuse;
  left.edit(LESSON, "left");
  right.edit(LESSON, "right");
  area.setItem = setItem;
  right.pass(LESSON);
  left.refresh();
  expect(left.text(LESSON)).toBe("left");
  left.edit(LESSON, "left again");
  right.refresh();
  expect(right.page(LESSON)).toEqual({ edit: "left again", earlier: ["right"], passed: true });
});

test("a damaged item is set aside, and the lesson opens as given", () => {
  const { items, open } = tabs();
  const damaged = '{"version":1,"data":{"edit":7}}';
  items.set("mode12h:lesson:ports/planes", damaged);
  expect(open().text(LESSON)).toBe("given");
  expect([...items.values()]).toEqual([damaged]);
});
