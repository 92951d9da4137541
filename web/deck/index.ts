/** The monitor with its controls, which the page and the editor both show. */

export { Deck } from "./deck.tsx";
export { touchScreen } from "./touch-keys.tsx";
