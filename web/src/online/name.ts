import { recall, remember } from "../ui/stored";

/** The name that this browser last gave. */
export function usualName(): string {
  const name = recall("name");
  return typeof name === "string" ? name : "";
}

export const keepName = (name: string) => remember("name", name.trim());

/** For an input's `pattern`: more than spaces. */
export const NOT_BLANK = ".*\\S.*";
