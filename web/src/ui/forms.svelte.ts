import { on } from "svelte/events";

/** Whether a stored value has the shape of the model, as one from another release may not. */
function fits(value: unknown, model: unknown): boolean {
  if (model === null || value === null) return true;
  if (typeof value !== typeof model || Array.isArray(value) !== Array.isArray(model)) return false;
  if (Array.isArray(model))
    return !model.length || (value as unknown[]).every((item) => fits(item, model[0]));
  if (typeof model !== "object") return true;
  return Object.entries(model!).every(([name, part]) => fits(Object(value)[name], part));
}

/** Storage may be full or switched off, and a form works without it. */
function stored<T>(name: string, use: (key: string) => T): T | undefined {
  try {
    return use(`nippon.1.form.${name}`);
  } catch {
    return undefined;
  }
}

/** A form's values, kept in this tab over Back and reload. Call it while a component is being set up. */
export function keptForm<T extends object>(name: string, initial: T): T {
  const kept = stored(name, (key) => JSON.parse(sessionStorage.getItem(key) ?? "null"));
  const form = $state(kept && fits(kept, initial) ? (kept as T) : initial);
  $effect(() => {
    const text = JSON.stringify(form);
    stored(name, (key) => sessionStorage.setItem(key, text));
  });
  return form;
}

export const forgetForm = (name: string) => stored(name, (key) => sessionStorage.removeItem(key));

/** For a form that only its button may send: Enter in a field goes on to the next one. */
export function enterMovesOn(form: HTMLFormElement): () => void {
  function onkeydown(event: KeyboardEvent) {
    const field = event.target;
    if (event.key !== "Enter" || event.isComposing || !(field instanceof HTMLInputElement)) return;
    event.preventDefault();
    const fields = [...form.querySelectorAll<HTMLInputElement>("input[type=text]")];
    if (fields.includes(field)) fields[fields.indexOf(field) + 1]?.focus();
  }
  return on(form, "keydown", onkeydown);
}
