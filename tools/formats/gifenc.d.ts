/** gifenc has no types, and Node and bundlers find its functions in different places. */
declare module "gifenc" {
  export interface Encoder {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette: number[][];
        delay: number;
        dispose: number;
        transparent?: boolean;
        transparentIndex: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  }
  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8Array, colours: number, options: { format: string }): number[][];
  export function applyPalette(rgba: Uint8Array, palette: number[][]): Uint8Array;
  const exported:
    | typeof GIFEncoder
    | { GIFEncoder: typeof GIFEncoder; quantize: typeof quantize; applyPalette: typeof applyPalette };
  export default exported;
}
