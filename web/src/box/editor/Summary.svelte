<!-- The editor's last page: what is still open, what differs from the shipped set, and a game. -->
<script lang="ts">
  import { IS_SITE } from "../../api/host";
  import type { FactoryTile } from "../../api/types";
  import { factoryName } from "../../table/supply/factories";
  import { amountsText, effectText } from "../../text/amounts";
  import { cap, has, list, number, say, t } from "../../text/text.svelte";
  import type { TableName } from "../types";
  import { differences, type Path } from "./drafts";
  import { getEditing } from "./editing.svelte";
  import { TABLES, tableKey } from "./tables";
  import Tuning from "./Tuning.svelte";

  let { onopen }: { onopen: (table: TableName) => void } = $props();
  const editing = getEditing();
  const NAMES = Object.keys(TABLES) as TableName[];
  const unchecked = $derived(NAMES.filter((name) => editing.set[name].source !== "box"));
  /** With each city's foreign values written out, if the set gives any city its own. */
  function spelt(set: typeof editing.set, name: TableName) {
    if (name !== "foreign") return set[name];
    const { values, cities } = set.foreign;
    const own = Object.keys(editing.set.foreign.cities ?? {});
    return { values, cities: Object.fromEntries(own.map((city) => [city, Object(cities)[city] ?? values])) };
  }
  const names = $derived(Object.values(editing.set.names ?? {}).flatMap(({ en, ko }) => en || ko || []));
  const changes = $derived(
    NAMES.map((name) => ({
      name,
      rows: differences(spelt(editing.standard, name), spelt(editing.set, name), [name]),
    })).filter(({ rows }) => rows.length),
  );

  function place([table, ...keys]: Path): string {
    if (table === "factories") return factoryName(String(keys[0]));
    if (table === "contracts") return t("table-contract", { number: String(keys[0]).slice(1) });
    const kinds = ["box-key", "region", "city", "achievement", "track", "bonus"];
    const word = (key: string) => t(kinds.map((kind) => `${kind}-${key}`).find(has)!);
    return cap(keys.map((key) => word(String(key).replace("_", "-"))).join(" · "));
  }

  function shown(value: unknown, table: TableName): string {
    if (value === undefined) return t("list-none");
    if (typeof value === "number") return number(value);
    if (typeof value === "string")
      return has(`good-${value}`)
        ? t(`good-${value}`)
        : has(`action-${value}`)
          ? t(`action-${value}`)
          : value;
    if (Array.isArray(value))
      return value.map((item) => shown(item, table)).join(Array.isArray(value[0]) ? " | " : " · ");
    if (table === "factories") return effectText(value as FactoryTile);
    const { needs, gain } = value as { needs?: number[]; gain: object };
    return needs ? `${needs.join(" + ")} ⇒ ${amountsText(gain)}` : amountsText(value as object);
  }
</script>

{#if unchecked.length}
  <p data-unchecked>{t("box-unchecked", { tables: list(unchecked.map((name) => t(tableKey(name)))) })}</p>
{/if}
{#each editing.oddities.filter(({ path }) => path[0] in TABLES) as { path, message } (path.join())}
  <button class="odd" onclick={() => onopen(path[0] as TableName)}>
    <b>{t(tableKey(path[0] as TableName))}</b>
    {say(message)}
  </button>
{/each}
{#each changes as { name, rows } (name)}
  <div data-differences={name}>
    <h3><button onclick={() => onopen(name)}>{t(tableKey(name))}</button></h3>
    {#each rows as { path, before, after } (path.join())}
      <p>
        <b>{place(path)}</b> <del>{shown(before, name)}</del> →
        <ins>{after === undefined ? t("box-removed") : shown(after, name)}</ins>
      </p>
    {/each}
  </div>
{:else}
  {#if !names.length}<p>{t("box-no-differences")}</p>{/if}
{/each}
{#if names.length}<div data-differences="names">
    <h3>{t("box-own-names")}</h3>
    <p>{list(names)}</p>
  </div>{/if}
{#if editing.saved.mine && !editing.dirty && !IS_SITE}<Tuning saved={editing.saved} />{/if}

<style>
  p,
  .odd {
    font-size: 0.88rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .odd {
    padding: 0.5rem;
    border-left: 0.2rem solid var(--lit);
    background: var(--caution);
  }
  h3 button {
    min-height: 2.2rem;
    color: var(--link);
    text-decoration: underline;
  }
  del {
    color: var(--soft);
    text-decoration: none;
  }
  ins {
    font-weight: 650;
    text-decoration: none;
  }
</style>
