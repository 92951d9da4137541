import gifenc, { type Encoder } from "gifenc";
import type { Screen } from "../../machine/index.ts";
import { paletteOf } from "./png.ts";

const MAX_DELAY_MS = 655_350;
const LEAVE_IN_PLACE = 1;

const pixelsOf = ({ rgba, indices }: Screen): Uint32Array =>
  new Uint32Array(rgba.buffer, rgba.byteOffset, indices.length);

/** Builds a GIF of one size. Equal pictures are merged, and pixels that stay are not stored again. */
export class GifWriter {
  private readonly encoder: Encoder = typeof gifenc === "function" ? gifenc() : gifenc.GIFEncoder();
  private readonly width: number;
  private readonly height: number;
  private written: Uint32Array | undefined;
  private waiting: { screen: Screen; ms: number } | undefined;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  /** A screen of another size is stretched to fit, as a monitor would. */
  add(given: Screen, ms: number): void {
    const screen = this.fit(given);
    const { waiting } = this;
    if (waiting && waiting.ms + ms <= MAX_DELAY_MS && same(pixelsOf(screen), pixelsOf(waiting.screen))) {
      waiting.ms += ms;
      return;
    }
    this.flush();
    this.waiting = { screen, ms };
  }

  finish(): Uint8Array {
    this.flush();
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private flush(): void {
    if (!this.waiting) return;
    const { screen, ms } = this.waiting;
    const pixels = pixelsOf(screen);
    const palette = paletteOf(screen);
    const indices = screen.indices.slice();
    const transparentIndex = palette.length;
    const transparent = this.written !== undefined && transparentIndex < 256;
    if (transparent && this.written) {
      palette.push([0, 0, 0]);
      for (let i = 0; i < indices.length; i++)
        if (pixels[i] === this.written[i]) indices[i] = transparentIndex;
    }
    const options = { palette, delay: ms, dispose: LEAVE_IN_PLACE, transparent, transparentIndex };
    this.encoder.writeFrame(indices, this.width, this.height, options);
    this.written = pixels;
    this.waiting = undefined;
  }

  private fit(screen: Screen): Screen {
    const { width, height } = this;
    if (screen.width === width && screen.height === height) return screen;
    const fitted = {
      width,
      height,
      indices: new Uint8Array(width * height),
      rgba: new Uint8ClampedArray(width * height * 4),
    };
    const [from, to] = [pixelsOf(screen), pixelsOf(fitted)];
    for (let y = 0; y < height; y++) {
      const row = Math.floor((y * screen.height) / height) * screen.width;
      for (let x = 0; x < width; x++) {
        const source = row + Math.floor((x * screen.width) / width);
        fitted.indices[y * width + x] = screen.indices[source];
        to[y * width + x] = from[source];
      }
    }
    return fitted;
  }
}

function same(a: Uint32Array, b: Uint32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
