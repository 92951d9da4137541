/**
 * Colours as people without one kind of cone see them. The matrices act on linear RGB, and are those of Machado,
 * Oliveira and Fernandes (2009) at full severity.
 */
export const VISIONS = {
  normal: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};

/** sRGB to XYZ, with each row divided by D65's white. */
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

const times = (matrix, [r, g, b]) =>
  [0, 3, 6].map((at) => matrix[at] * r + matrix[at + 1] * g + matrix[at + 2] * b);
const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);

/** CIELAB of three bytes. */
function seenAs(vision, rgb) {
  const seen = times(vision, rgb.map(linear)).map((value) => Math.min(Math.max(value, 0), 1));
  const [x, y, z] = times(TO_XYZ, seen).map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The least CIE76 difference between any two of the colours. About 2 is just noticeable. */
export function leastDifference(vision, colours) {
  const labs = colours.map((rgb) => seenAs(vision, rgb));
  return Math.min(
    ...labs.flatMap((a, at) => labs.slice(0, at).map((b) => Math.hypot(...a.map((v, i) => v - b[i])))),
  );
}
