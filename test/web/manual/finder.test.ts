import { expect, test } from "vitest";
import { Finder } from "../../../web/manual/finder.ts";
import { addressOf } from "../../../web/manual/pages.ts";
import { PAGES } from "./support.ts";

const finder = new Finder();
for (const page of PAGES) finder.add(page);
const find = (query, language = "en") => finder.find(query, language).map(({ place }) => addressOf(place));

test.each([
  ["floodfill", "#/manual/reference-graphics/floodfill"],
  ["FloodF", "#/manual/reference-graphics/floodfill"],
  ["floodfill()", "#/manual/reference-graphics/floodfill"],
  ["missing-ampersand", "#/manual/messages/missing-ampersand"],
  ["[missing-ampersand]", "#/manual/messages/missing-ampersand"],
])("%s is found first where it is explained", (query, address) => {
  expect(find(query)[0]).toBe(address);
  expect(find(query, "zh")[0]).toBe(address);
});

test.each(["3C4h", "0x3c4", "0x03C4", "3c4"])("a port is found as %s", (query) => {
  expect(find(query).slice(0, 3)).toContain("#/manual/vga/ports");
});

test("Chinese is found within a sentence, also by a reader of the English", () => {
  expect(find("向外填充", "zh")).toContain("#/manual/reference-graphics/floodfill");
  expect(find("漏", "zh")).toContain("#/manual/reference-graphics/floodfill");
  expect(find("格式符", "zh")).toContain("#/manual/messages/format-count");
  expect(find("格式符")).toContain("#/manual/messages.zh/format-count");
  expect(finder.find("向外填充", "zh")[0].excerpt[1]).toBe("向外填充");
});

test("a pasted message, and Chinese words run together, find what has most of them", () => {
  expect(find("Reading into 'zzzzq' needs its address").slice(0, 3)).toContain(
    "#/manual/messages/missing-ampersand",
  );
  expect(
    finder
      .find("数组越界", "zh")
      .slice(0, 5)
      .flatMap(({ excerpt }) => excerpt)
      .join(""),
  ).toContain("越界");
});

test("a section is listed in one language, and what is no word finds nothing", () => {
  expect(find("missing-ampersand")).not.toContain("#/manual/messages.zh/missing-ampersand");
  expect(["", "?!", "zzzzq"].flatMap((query) => find(query))).toEqual([]);
});
