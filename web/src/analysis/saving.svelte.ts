import { api, ask, newKey, Refused } from "../api/client";
import { address, rename } from "../ui/router.svelte";
import { remember } from "../ui/stored";
import type { Tree } from "../review/tree";

export const inStudy = (key: string) => ({ params: { path: { key } } });

/** Where a board's tree is saved, if anywhere yet. */
export class Saving {
  key = $state<string>();
  saved = $state.raw<Tree>();
  /** Another tab has changed it, so this one can only become a copy. */
  conflicted = $state(false);
  revision = 0;

  get draftKey(): string {
    return this.key ? `study.${this.key}` : "board";
  }

  async save(tree: Tree): Promise<void> {
    const page = address.path;
    const isNew = !this.key || this.conflicted;
    const [key, revision] = isNew ? [newKey().slice(0, 40), 0] : [this.key!, this.revision];
    try {
      this.revision = (
        await ask(api.PUT("/api/studies/{key}", { ...inStudy(key), body: { revision, tree } }))
      ).revision;
    } catch (error) {
      this.conflicted ||= error instanceof Refused && error.code === "study-changed";
      throw error;
    }
    remember(this.draftKey, null);
    [this.key, this.saved, this.conflicted] = [key, tree, false];
    if (address.path === page) rename(`/studies/${key}`);
  }
}
