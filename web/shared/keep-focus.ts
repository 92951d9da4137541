/** For the `onMouseDown` of a button: a click on it leaves the keys with the program. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
