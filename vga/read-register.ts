/** What each port reads, apart from Input Status 1, which depends on the beam. */

import { readCrtc } from "./crtc.ts";
import { readDac } from "./dac.ts";
import { AttributeIndex, InputStatus, VgaPort } from "./registers.ts";
import type { VgaState } from "./state.ts";

export const OPEN_BUS = 0xff;

/** The CRTC's ports are given as 3Dxh. */
export function readRegister(state: VgaState, port: number, isSuperVga: boolean): number {
  switch (port) {
    case VgaPort.ATTRIBUTE:
      return state.attributeIndex;
    case VgaPort.ATTRIBUTE_READ:
      return state.attribute[state.attributeIndex & AttributeIndex.REGISTER] ?? 0;
    case VgaPort.MISC_OUTPUT:
      return InputStatus.SWITCH_SENSE;
    case VgaPort.SUBSYSTEM_ENABLE:
      return state.subsystemEnable;
    case VgaPort.SEQUENCER_INDEX:
      return state.sequencerIndex;
    case VgaPort.SEQUENCER_DATA:
      return state.sequencer[state.sequencerIndex] ?? 0;
    case VgaPort.DAC_MASK:
      return state.dacMask;
    case VgaPort.DAC_READ_INDEX:
      return state.dacState;
    case VgaPort.DAC_WRITE_INDEX:
      return state.dacWriteIndex;
    case VgaPort.DAC_DATA:
      return readDac(state);
    case VgaPort.FEATURE_READ:
      return state.featureControl;
    case VgaPort.MISC_OUTPUT_READ:
      return state.miscOutput;
    case VgaPort.GRAPHICS_INDEX:
      return state.graphicsIndex;
    case VgaPort.GRAPHICS_DATA:
      return state.graphics[state.graphicsIndex] ?? 0;
    case VgaPort.CRTC_INDEX:
      return state.crtcIndex;
    case VgaPort.CRTC_DATA:
      return readCrtc(state);
    case VgaPort.EXTENSION_INDEX:
      return isSuperVga ? state.extensionIndex : OPEN_BUS;
    case VgaPort.EXTENSION_DATA:
      return isSuperVga ? (state.extension[state.extensionIndex] ?? 0) : OPEN_BUS;
    default:
      return OPEN_BUS;
  }
}
