/** The little that differs between engines. `Tab` builds everything else on it. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  back(): Promise<unknown>;
  forward(): Promise<unknown>;
  /** Resolves to the value of a JavaScript expression in the page, or in the frame that was entered. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse on the element that an expression gives. */
  click(expression: string): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** A key by its name in `KeyboardEvent.key`, perhaps after `Shift+`. */
  press(key: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  /** Turns to the page's first frame, until the next `goto`. */
  enterFrame(): Promise<unknown>;
  /** Errors that only the browser's console shows, where the engine tells them. */
  problems: string[];
}

export interface Engine {
  /** For one test. */
  open(): Promise<Driver>;
  close(): Promise<unknown>;
}
