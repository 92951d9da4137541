import fc from "fast-check";
import { expect, test } from "vitest";
import { listingIn, listingSnippet } from "../../web/shared/snippet.ts";

test.each([
  ["\n    main() {\n      x;\n\n    }\n  ", "main() {\n  x;\n\n}\n"],
  ["\r\n\t\ta\r\n\t\r\n\t\t\tb\r\n", "a\n\n\tb\n"],
  ["#include <a.h>\n    main() {\n      x;\n    }", "#include <a.h>\nmain() {\n  x;\n}\n"],
  ["\n\n\n  a\n\tb", "  a\n\tb\n"],
  [" main() {} ", "main() {}\n"],
])("the listing in %j loses only the HTML's layout", (script, listing) => {
  expect(listingIn(script)).toBe(listing);
});

test("any listing stays inside its script, and comes out as it went in", () => {
  const piece = fc.constantFrom(
    "<",
    "\\",
    "/script",
    "/SCRIPT>",
    "!--",
    "<script>",
    "&lt;",
    "\n",
    " x",
    "中",
  );
  const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
    const text = `a\n${pieces.join("")};\n`;
    const html = listingSnippet("embed.js", { files: [{ name: "a.c", text }], options: {} });
    const [, script] = /"text\/x-c">(.*?)<\/script/is.exec(html);
    expect(script).not.toContain("<!--");
    expect(listingIn(script)).toBe(text);
  });
  fc.assert(property, { seed: 12, numRuns: 500 });
});

test("a snippet carries the name and the options, as text", () => {
  const options = { pace: 2, delayScale: 0.5, args: '"a" <b>' };
  expect(listingSnippet("embed.js", { files: [{ name: "a&b.cpp", text: "" }], options })).toContain(
    '<mode12h-editor name="a&#38;b.cpp" pace="2" delay-scale="0.5" args="&#34;a&#34; &#60;b&#62;">',
  );
});
