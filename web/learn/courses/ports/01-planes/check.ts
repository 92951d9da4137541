import type { Trial } from "../../../format/trial.ts";

export default async function check(pc: Trial): Promise<string> {
  await pc.settle();
  const colour = pc.pixel(440, 240);
  if (colour === 14) return "pass";
  return colour === 6 ? "dark" : "other-colour";
}
