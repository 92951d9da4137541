/** The monitor with its controls, which the page and the editor both show. */

export { COMMON_KEYS, Deck } from "./deck.tsx";
export { LastPicture } from "./last-picture.tsx";
export { touchScreen } from "./touch-keys.tsx";
