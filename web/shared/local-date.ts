/** The date and time on the user's wall, as a boot option. */
export function localDate(): string {
  const now = new Date();
  const wall = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  // DOS knows only these years, and a computer whose battery has died may be outside them.
  wall.setUTCFullYear(Math.min(Math.max(wall.getUTCFullYear(), 1980), 2099));
  return wall.toISOString().slice(0, 19);
}
