/** A canvas that shows a VGA's picture at 4:3, sharp at any size and pixel density. */

import type { Picture } from "../../machine/index.ts";

/** What a display needs of a VGA. */
export interface PictureSource {
  size(): { width: number; height: number };
  render(rgba: Uint32Array): void;
}

export function sourceOf(picture: Picture): PictureSource {
  return { size: () => picture, render: (out) => out.set(new Uint32Array(picture.rgba.buffer)) };
}

/**
 * Nearest-neighbour scaling by a fraction makes some pixels wider than others, and smoothing blurs them all.
 * So the picture is enlarged by a whole number, and the browser shrinks that the rest of the way:
 * only the one device pixel on the border between two of the machine's is ever a blend.
 * A browser that shrinks by much skips pixels, and thin lines with them, so a small picture is halved first.
 */
export class Display {
  /** It fills its parent's width. */
  readonly canvas = document.createElement("canvas");
  /** The share of its size below which a picture is halved. A canvas that will be zoomed needs 0. */
  least = 0.6;
  private readonly unscaled = document.createElement("canvas");
  private readonly observer = new ResizeObserver((entries) => this.resized(entries[0]));
  private image = new ImageData(1, 1);
  private shown = new Uint32Array(this.image.data.buffer);
  private next = new Uint32Array(1);
  private device = { width: 0, height: 0 };

  constructor() {
    this.canvas.style.cssText = "display:block;width:100%;aspect-ratio:4/3;contain:size;background:#000";
    try {
      this.observer.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      this.observer.observe(this.canvas); // Safari has no such box
    }
  }

  draw(source: PictureSource): void {
    const { width, height } = source.size();
    const sameSize = width === this.image.width && height === this.image.height;
    if (!sameSize) {
      this.image = new ImageData(width, height);
      this.shown = new Uint32Array(this.image.data.buffer);
      this.next = new Uint32Array(width * height);
      this.unscaled.width = width;
      this.unscaled.height = height;
    }
    source.render(this.next);
    const [top, bottom] = sameSize ? changedRows(this.next, this.shown, width) : [0, height];
    if (top === bottom) return;
    this.shown.set(this.next.subarray(top * width, bottom * width), top * width);
    this.unscaled.getContext("2d")?.putImageData(this.image, 0, 0, 0, top, width, bottom - top);
    this.present(top, bottom);
  }

  /** The machine's pixel under a point of the window, or the nearest one. */
  pixelAt({ clientX, clientY }: { clientX: number; clientY: number }): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    const along = (part: number, pixels: number): number =>
      Math.min(Math.max(Math.floor(part * pixels) || 0, 0), pixels - 1);
    return {
      x: along((clientX - box.left) / box.width, this.image.width),
      y: along((clientY - box.top) / box.height, this.image.height),
    };
  }

  remove(): void {
    this.observer.disconnect();
    this.canvas.remove();
  }

  private resized({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const width = contentRect.width * devicePixelRatio;
    const height = contentRect.height * devicePixelRatio;
    const exact = devicePixelContentBoxSize?.[0];
    // Under an emulated pixel density, Chromium gives this box in CSS pixels.
    this.device =
      exact && Math.abs(exact.inlineSize - width) < 2
        ? { width: exact.inlineSize, height: exact.blockSize }
        : { width: Math.round(width), height: Math.round(height) };
    this.present();
  }

  private present(top = 0, bottom = this.image.height): void {
    const { canvas, image, device } = this;
    const scale = (wanted: number): number => (wanted && wanted < this.least ? 0.5 : Math.ceil(wanted) || 1);
    const down = scale(device.height / image.height);
    const width = image.width * scale(device.width / image.width);
    const height = image.height * down;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const exact = width === device.width && height === device.height;
    canvas.style.imageRendering = exact ? "pixelated" : "auto";
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = width < image.width || height < image.height;
    // Pixels are then blended in pairs, which a part of the picture could split.
    if (context.imageSmoothingEnabled) [top, bottom] = [0, image.height];
    const rows = bottom - top;
    context.drawImage(this.unscaled, 0, top, image.width, rows, 0, top * down, width, rows * down);
  }
}

/** The rows from the first to the last in which two pictures differ. */
function changedRows(a: Uint32Array, b: Uint32Array, width: number): [top: number, bottom: number] {
  let first = 0;
  let last = a.length;
  while (first < last && a[first] === b[first]) first++;
  while (last > first && a[last - 1] === b[last - 1]) last--;
  return [Math.floor(first / width), Math.ceil(last / width)];
}
