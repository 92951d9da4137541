export { dacIndex } from "./attribute-controller.ts";
export type { Beam } from "./crtc.ts";
export type { Rgb } from "./dac.ts";
export { dacColour } from "./dac.ts";
export { explainWrite, type PlaneWrite, type WriteExplanation } from "./explain-write.ts";
export { planeOffset, UNMAPPED } from "./host-address.ts";
export { layout, rowOffset } from "./layout.ts";
export { locatePixel, type PixelLocation } from "./locate-pixel.ts";
export { directColour, packedDepth } from "./packed.ts";
export { PixelPlaces, type PlaceListener } from "./pixel-places.ts";
export { type VgaRegister, vgaRegisters } from "./register-table.ts";
export {
  Alu,
  Attr,
  AttributeIndex,
  ClockingMode,
  Crtc,
  Ext,
  Gc,
  MemoryMode,
  Seq,
  VgaPort,
} from "./registers.ts";
export { screen, showsDetail } from "./scan-out.ts";
export { copyState, PLANE_SIZE, planeByte, powerOnState, type VgaState } from "./state.ts";
export { Vga } from "./vga.ts";
