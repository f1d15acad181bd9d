/** Pressed twice is done once. */
import { report } from "../api/client";

const SAME_SPOT = 12;
const QUICK = 400;

interface Press {
  click: MouseEvent;
  control: unknown;
  /** It did something that a second press would do again. */
  once: boolean;
}
let last: Press | undefined;
let byTouch = false;

/** By name where it has one, as a control may be drawn anew between two clicks. */
function controlOf({ target }: Event): unknown {
  const control = (target as Element).closest<HTMLElement>("button, a, label, dialog");
  return control?.dataset.do ?? control?.dataset.piece ?? control;
}

function repeats(first: Press, click: MouseEvent): boolean {
  const distance = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
  if (distance > SAME_SPOT) return false;
  const quick = click.timeStamp - first.click.timeStamp < QUICK;
  const counted = click.detail === 2 || (click.detail > 2 && quick);
  // Not every phone counts its taps.
  if (first.once) return counted || (byTouch && quick);
  return counted && controlOf(click) !== first.control;
}

/**
 * Drop the second click of a double click if the first ran a command, or brought something else under
 * the pointer, such as a dialog. Steppers and the like still count every click.
 */
export function guardPresses(): void {
  addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);
  addEventListener(
    "click",
    (click) => {
      // A key makes a click with no count, and a label passes its own click on to its field.
      if (!click.detail || click.target instanceof HTMLInputElement) return;
      if (!last || !repeats(last, click))
        return void (last = { click, control: controlOf(click), once: false });
      click.preventDefault();
      click.stopPropagation();
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
        event.preventDefault();
    },
    true,
  );
}

/** Say that the press being handled is not to be repeated by a double click. */
export function pressOnce(): void {
  if (last) last.once = true;
}

export interface Command<A extends unknown[]> {
  (...args: A): Promise<void>;
  readonly busy: boolean;
}

/** What a button does. A press is ignored while it runs, as is a double click. A refusal is shown. */
export function command<A extends unknown[]>(run: (...args: A) => unknown): Command<A> {
  let busy = $state(false);
  async function press(...args: A) {
    if (busy) return;
    pressOnce();
    busy = true;
    try {
      await run(...args);
    } catch (error) {
      report(error);
    } finally {
      busy = false;
    }
  }
  return Object.defineProperty(press, "busy", { get: () => busy }) as Command<A>;
}
