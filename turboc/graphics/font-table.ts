/** The library's table of stroke fonts: which numbers there are, and where each one's letters come from. */

import type { Io } from "../../machine/io.ts";
import { Access, FAILED, handles } from "../handles.ts";
import { finish } from "../services.ts";
import { type ChrFont, MAX_FILE_SIZE, NAME_LENGTH, parseChr } from "./chr-file.ts";
import { grError, grFontNotFound, grInvalidFont, grInvalidFontNum, grOk } from "./constants.ts";
import { STROKE_FONTS } from "./stroke-data.ts";
import { decodeGlyph, FIRST_CODE, type Typeface } from "./stroke-format.ts";

/** The names of Borland's font files, from font 1 on. */
const BORLAND_NAMES = ["TRIP", "LITT", "SANS", "GOTH", "SCRI", "SIMP", "TSCR", "LCOM", "EURO", "BOLD"];
const MAX_FONTS = 20;
/** Where Turbo C keeps its fonts. Our DOS drops folders that are missing, so this also finds a plain BGI folder. */
const USUAL_FOLDER = "C:\\TC\\BGI\\";

const builtIn: Typeface[] = [];

function builtInFace(font: number): Typeface | undefined {
  const data = STROKE_FONTS[font - 1];
  if (data) builtIn[font] ??= { ...data, first: FIRST_CODE, glyphs: data.glyphs.split(" ").map(decodeGlyph) };
  return builtIn[font];
}

function readFile(io: Io, path: string): Uint8Array | undefined {
  const dos = handles(io);
  // Look for attributes first: a device such as CON has none, and reading it would wait for keys.
  const handle = dos.attributes(path) === FAILED ? FAILED : dos.open(path, Access.READ);
  if (handle === FAILED) return undefined;
  let bytes = "";
  while (bytes.length < MAX_FILE_SIZE) {
    const part = finish(dos.read(handle, MAX_FILE_SIZE));
    if (!part) break;
    bytes += part;
  }
  dos.close(handle);
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}

export class FontTable {
  /** The font that was last selected. */
  face: Typeface | undefined;
  /** The file that was last looked for, which `grapherrormsg` names. */
  file = "";
  private readonly io: Io;
  private readonly names = [...BORLAND_NAMES];
  /** The fonts that were read from the drive or registered, by number. */
  private readonly loaded = new Map<number, ChrFont>();

  constructor(io: Io) {
    this.io = io;
  }

  /** Returns the font's number, or an error. A font is known by the first four letters of its file's name. */
  install(path: string): number {
    const name = path
      .toUpperCase()
      .replace(/^.*[\\/:]|\.CHR$/g, "")
      .slice(0, NAME_LENGTH);
    if (this.names.includes(name)) return this.names.indexOf(name) + 1;
    return this.names.length < MAX_FONTS ? this.names.push(name) : grError;
  }

  /** Takes the bytes of a font file in place of the file. Returns the font's number, or an error. */
  register(bytes: Uint8Array): number {
    const face = parseChr(bytes);
    if (!face) return grInvalidFont;
    const font = this.names.indexOf(face.name) + 1;
    if (font > 0) this.loaded.set(font, face);
    return font || grError;
  }

  /** Returns `grOk` or an error. A file on the drive goes before the built-in font. */
  select(font: number, folder: string): number {
    const name = this.names[font - 1];
    if (name === undefined) return grInvalidFontNum;
    if (!this.loaded.has(font)) {
      this.file = `${name}.CHR`;
      const bytes = this.find(folder);
      const face = bytes && parseChr(bytes);
      if (face?.name === name) this.loaded.set(font, face);
      else if (bytes) return grInvalidFont;
    }
    this.face = this.loaded.get(font) ?? builtInFace(font);
    return this.face ? grOk : grFontNotFound;
  }

  private find(folder: string): Uint8Array | undefined {
    for (const start of [folder.replace(/[^\\/]$/, "$&\\"), "", USUAL_FOLDER]) {
      const bytes = readFile(this.io, start + this.file);
      if (bytes) return bytes;
    }
    return undefined;
  }
}
