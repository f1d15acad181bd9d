<!-- What master plays first from each seat, with your own games beside it. -->
<script lang="ts">
  import { api, ask, report } from "../api/client";
  import { RULES } from "../api/rules";
  import type { ComponentSet, Schemas } from "../api/types";
  import { loadSet, preferredId, setName, SHIPPED } from "../play/sets.svelte";
  import { percent } from "../review/figures";
  import StudyNav from "../review/StudyNav.svelte";
  import { factoryName } from "../table/supply/factories";
  import { effectText } from "../text/amounts";
  import { label, number, t } from "../text/text.svelte";
  import Choice from "../ui/Choice.svelte";
  import { keptForm } from "../ui/forms.svelte";
  import Page from "../ui/Page.svelte";
  import "../ui/lists.css";

  type Opening = Schemas["Opening"];
  const usual = SHIPPED.find((id) => id === preferredId()) ?? SHIPPED[0];
  const form = keptForm("openings", { set: usual, players: 4, seat: 1, choices: [] as string[] });
  let book = $state.raw<Schemas["Openings"] & { set: ComponentSet }>();
  $effect(() => {
    const set_id = form.set;
    Promise.all([
      ask(api.GET("/api/openings/{set_id}", { params: { path: { set_id } } })),
      loadSet(set_id),
    ]).then(
      ([found, { components }]) => set_id === form.set && (book = { ...found, set: components }),
      report,
    );
  });

  const seat = $derived(Math.min(form.seat, form.players));
  const find = (all: Opening[] | undefined, choices: string[]) =>
    all?.find(
      (each) => each.players === form.players && each.seat === seat && `${each.choices}` === `${choices}`,
    );
  const after = (choices: string[]) =>
    [...(book?.master ?? []), ...(book?.own ?? [])]
      .filter(
        (each) =>
          each.players === form.players &&
          each.seat === seat &&
          each.choices.length &&
          `${each.choices.slice(0, -1)}` === `${choices}`,
      )
      .toSorted((a, b) => b.games - a.games)
      .map((each) => each.choices.at(-1)!);
  const whole = $derived(find(book?.master, form.choices));
  const nameOf = (choice: string) => (choice.includes("-") ? factoryName(choice) : label("action", choice));
  const choose = (change: Partial<typeof form>) => Object.assign(form, { choices: [] }, change);
</script>

<Page title={t("study-tab-openings")}>
  <StudyNav />
  <section class="board listing">
    <h2>{t("study-tab-openings")}</h2>
    <Choice
      name="set"
      legend={t("box-set")}
      options={SHIPPED}
      value={form.set}
      label={setName}
      onchange={(set) => choose({ set })}
    />
    <Choice
      name="players"
      legend={t("new-players")}
      options={RULES.players}
      value={form.players}
      label={(count) => t("new-count", { count })}
      onchange={(players) => choose({ players })}
    />
    <Choice
      name="seat"
      legend={t("openings-seat")}
      options={[1, 2, 3, 4].slice(0, form.players)}
      value={seat}
      label={String}
      onchange={(seat) => choose({ seat })}
    />
    <div class="buttons">
      {#each form.choices as choice, index (index)}
        <button class="button" onclick={() => choose({ choices: form.choices.slice(0, index) })}>
          {index + 1}. {nameOf(choice)} ✕
        </button>
      {/each}
    </div>
    <table class="figures" data-openings>
      <thead>
        <tr>
          <th scope="col">{t("openings-turn", { number: form.choices.length + 1 })}</th>
          {#each ["share", "wins", "points", "own"] as column (column)}<th scope="col">
              {t(`openings-${column}`)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each new Set(after(form.choices)) as choice (choice)}
          {const choices = $derived([...form.choices, choice])}
          {const [master, own] = $derived([find(book!.master, choices), find(book!.own, choices)])}
          <tr>
            <th scope="row">
              <button disabled={!after(choices).length} onclick={() => choose({ choices })}>
                {nameOf(choice)}
              </button>
              {#if choice.includes("-")}<small>{effectText(book!.set.factories.entries[choice])}</small>{/if}
            </th>
            <td>
              {master && whole ? percent(master.games / whole.games) : "–"}<small>
                {master && t("openings-games", { count: master.games })}
              </small>
            </td>
            <td>{master ? percent(master.wins / master.games) : "–"}</td>
            <td>{master ? Math.round(master.points / master.games) : "–"}</td>
            <td>{own ? `${number(own.wins)} / ${own.games}` : "–"}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if book}<p class="about">
        {t("openings-about", { games: find(book.master, [])?.games ?? 0, network: book.network })}
      </p>{/if}
  </section>
</Page>

<style>
  table small {
    display: block;
    font-weight: 450;
  }
  table th {
    white-space: normal;
  }
  @media (max-width: 399px) {
    table {
      font-size: 0.85rem;
    }
  }
  th button {
    min-width: 2.75rem;
    min-height: 2rem;
    text-align: start;
  }
  th button:enabled {
    color: var(--link);
    text-decoration: underline;
  }
</style>
