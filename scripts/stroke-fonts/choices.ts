/**
 * The characters for which another Hershey glyph is nearer to Borland's than the one that the font's own face has.
 * Each was chosen by comparing its pixels with the real library's at size 4.
 */

/** A face of `hersheytext`, the character there if it is another, and whether it is turned upside down. */
export type Choice = [face: string, character?: string, turned?: "turned"];

const each = (characters: string, face: string): Record<string, Choice> =>
  Object.fromEntries([...characters].map((character) => [character, [face]]));

export const CHOICES: Record<string, Record<string, Choice>> = {
  TRIPLEX_FONT: { "'": ["futuram", ","], "`": ["cursive"] },
  SMALL_FONT: {
    ...each("NX", "futural"),
    "!": ["astrology"],
    "0": ["cursive"],
    P: ["futural", "p"],
    v: ["futural", "V"],
  },
  SANS_SERIF_FONT: { ...each("()", "cyrillic"), ...each("{}", "cursive"), "`": ["futuram", "'"] },
  GOTHIC_FONT: { "'": ["gothiceng", ","], "`": ["gothiceng", ",", "turned"] },
  SCRIPT_FONT: { ...each("!\"$&'()?`", "scriptc"), ",": ["scriptc", "'"], ":": ["music"], "^": ["futuram"] },
  SIMPLEX_FONT: {
    ...each('"()', "astrology"),
    ...each("&^", "futuram"),
    $: ["timesg"],
    ":": ["music"],
    "`": ["cursive"],
  },
  TRIPLEX_SCR_FONT: { "`": ["timesib", ","] },
  COMPLEX_FONT: { '"': ["cyrillic"], ":": ["music"] },
  EUROPEAN_FONT: { ...each("EFH", "futural"), "!": ["cursive"] },
};
