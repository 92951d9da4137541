/** Values that the library loads into the VGA's registers. */

export const ALL_PLANES = 0x0f;

/** Values of the Mode register: what the byte that the CPU writes stands for, and how it reads. */
export const Access = { DATA: 0, COLOR: 2, MASK: 3, READ_COMPARE: 8 } as const;
