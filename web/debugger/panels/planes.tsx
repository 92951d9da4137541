/** All of each plane, on the screen or off it, laid out in the picture's own rows. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import {
  locatePixel,
  PLANE_SIZE,
  packedDepth,
  planeByte,
  rowOffset,
  type VgaState,
} from "../../../vga/index.ts";
import { t } from "../../shared/settings.ts";
import { Bitmap, packColour } from "../parts/drawing.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { WORDS } from "../words.ts";

const PLANES = [0, 1, 2, 3];
const ALL = PLANES.length;
/** Outside the 16-colour modes a byte is not eight pixels, so each is shown as one grey, this many to a row. */
const GREYS_PER_ROW = 256;
const NARROWEST_PITCH = 20;
/** Clear and set bits, off the screen and on it. */
const INKS = [
  [packColour([18, 30, 72]), packColour([120, 160, 255])],
  [packColour([0, 0, 0]), packColour([236, 232, 220])],
];

/** 1 for each offset that the picture is made from. */
function shownOffsets(state: VgaState, width: number, height: number): Uint8Array {
  const shown = new Uint8Array(state.planes.length);
  for (let y = 0; y < height; y++) {
    const [first = 0, last = -1] = [0, width - 1].map((x) => locatePixel(state, x, y)?.offset);
    shown.fill(1, first, last + 1);
  }
  return shown;
}

export function PlanesPanel({ control }: PanelProps): JSX.Element {
  const enlarged = useSignal<number | undefined>(undefined);
  const { state } = control.hardware.vga;
  const isPacked = packedDepth(state) > 0;
  const planes = isPacked ? state.planes : state.planes.subarray(0, PLANE_SIZE);
  const screen = control.screen.value;
  const shown = shownOffsets(state, screen.width, screen.height);
  const isPlanar = locatePixel(state, 0, 0)?.planes === 0x0f;
  const pitch = isPlanar || isPacked ? Math.max(rowOffset(state), NARROWEST_PITCH) : GREYS_PER_ROW;
  const [width, height] = [isPlanar ? pitch * 8 : pitch, Math.ceil(planes.length / pitch)];
  const colours = screen.palette.map((colour) => packColour(colour));

  function fill(out: Uint32Array, plane: number): void {
    for (let offset = 0; offset < planes.length; offset++) {
      const word = planes[offset];
      const inks = INKS[shown[offset]];
      if (!isPlanar) {
        const grey = planeByte(word, plane);
        out[offset] = grey === 0 ? inks[0] : packColour([grey, grey, shown[offset] ? grey : 255]);
        continue;
      }
      for (let bit = 0; bit < 8; bit++) {
        const lanes = (word >>> (7 - bit)) & 0x01010101;
        const value = (lanes | (lanes >> 7) | (lanes >> 14) | (lanes >> 21)) & 0x0f;
        const together = value === 0 && !shown[offset] ? inks[0] : colours[value];
        out[offset * 8 + bit] = plane === ALL ? together : inks[(value >> plane) & 1];
      }
    }
  }

  const all = isPlanar ? [...PLANES, ALL] : PLANES;
  const only = all.filter((plane) => plane === enlarged.value);
  return (
    <div class={only.length > 0 ? "dbg-planes dbg-enlarged" : "dbg-planes"}>
      <div>
        {(only.length > 0 ? only : all).map((plane) => {
          const toggle = (): void => {
            enlarged.value = only.length > 0 ? undefined : plane;
          };
          return (
            <button key={plane} type="button" aria-pressed={only.length > 0} onClick={toggle}>
              {t(plane === ALL ? WORDS.allPlanes : WORDS.plane(plane))}
              <span style={{ aspectRatio: width / height }}>
                <Bitmap width={width} height={height} fill={(out) => fill(out, plane)} />
              </span>
            </button>
          );
        })}
      </div>
      <p class="dbg-dim">{t(WORDS.offScreen)}</p>
    </div>
  );
}
