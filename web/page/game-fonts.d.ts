/** Made at build time by scripts/site/game-fonts.ts. */
declare module "virtual:game-fonts" {
  /** The bytes of the whole built-in font. */
  export const FONT_SIZE: number;
  export const GAME_FONTS: Record<string, () => Promise<{ glyphs: Uint8Array }>>;
}
