import { MediaQuery } from "svelte/reactivity";
import { narrow } from "../ui/settings.svelte";

/**
 * `whole` shows every part at once. The others have tabs: a phone `upright` or `sideways` shows one
 * part, and a `tablet` the map and one more.
 */
export type Arrangement = "whole" | "upright" | "sideways" | "tablet";

const roomy = new MediaQuery("(min-width: 700px) and (min-height: 640px)");
const flat = new MediaQuery("(min-width: 560px) and (orientation: landscape)");

export function arrangement(): Arrangement {
  if (!narrow.current) return "whole";
  return roomy.current ? "tablet" : flat.current ? "sideways" : "upright";
}
