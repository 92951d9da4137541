/** The little that the tour asks of a browser. Keys and clicks are real input. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Result>(script: (argument) => Result, argument?: unknown): Promise<Awaited<Result>>;
  clickAt(x: number, y: number): Promise<unknown>;
  /** A key by its name in the DOM, or a chord such as `Control+v`. */
  press(chord: string): Promise<unknown>;
  close(): Promise<unknown>;
}
