import type { Picture } from "../../machine/index.ts";
import { GIFEncoder, indexed } from "./gif-colours.ts";

const MAX_DELAY_MS = 655_350;
const LEAVE_IN_PLACE = 1;

const pixelsOf = ({ rgba }: Picture): Uint32Array =>
  new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);

/** Builds a GIF of one size. Equal pictures are merged, and pixels that stay are not stored again. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly width: number;
  private readonly height: number;
  private written: Uint32Array | undefined;
  private waiting: { pixels: Uint32Array; ms: number } | undefined;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  /** A picture of another size is stretched to fit, as a monitor would. */
  add(picture: Picture, ms: number): void {
    const pixels = this.fit(picture);
    const { waiting } = this;
    if (waiting && waiting.ms + ms <= MAX_DELAY_MS && same(pixels, waiting.pixels)) {
      waiting.ms += ms;
      return;
    }
    this.flush();
    this.waiting = { pixels, ms };
  }

  finish(): Uint8Array {
    this.flush();
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private flush(): void {
    if (!this.waiting) return;
    const { pixels, ms } = this.waiting;
    const { palette, indices, transparent } = indexed(pixels, this.written);
    const transparentIndex = palette.length - 1;
    const options = { palette, delay: ms, dispose: LEAVE_IN_PLACE, transparent, transparentIndex };
    this.encoder.writeFrame(indices, this.width, this.height, options);
    this.written = pixels;
    this.waiting = undefined;
  }

  private fit(picture: Picture): Uint32Array {
    const { width, height } = this;
    const from = pixelsOf(picture);
    if (picture.width === width && picture.height === height) return from;
    const to = new Uint32Array(width * height);
    for (let y = 0; y < height; y++) {
      const row = Math.floor((y * picture.height) / height) * picture.width;
      for (let x = 0; x < width; x++) to[y * width + x] = from[row + Math.floor((x * picture.width) / width)];
    }
    return to;
  }
}

function same(a: Uint32Array, b: Uint32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
