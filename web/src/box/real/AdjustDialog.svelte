<!-- Gives or takes what no turn can express. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { GOODS, TRACKS, type GameView, type Schemas } from "../../api/types";
  import Icon from "../../art/Icon.svelte";
  import { label, t } from "../../text/text.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { localSeats } from "../../text/names";
  import Dialog from "../../ui/Dialog.svelte";
  import { keptForm } from "../../ui/forms.svelte";
  import NumberInput from "../NumberInput.svelte";
  import type { Typed } from "../typed";

  type Amount = Schemas["AdjustedAmount"];
  interface Props {
    game: GameView;
    busy: boolean;
    onadjust: (seat: number, amounts: Amount[]) => void;
    onclose: () => void;
  }
  let { game, busy, onadjust, onclose }: Props = $props();
  let seat = $derived(game.scene.position.to_move ?? 1);
  let sign = $state(1);
  // For one position, so that it is empty again once the adjustment is stored.
  const typed = keptForm<Record<string, Typed>>(
    untrack(() => `adjust.${game.id}.${game.version}`),
    {},
  );

  const rows = $derived.by((): Omit<Amount, "count">[] => {
    if (game.status === "finished") return [{ kind: "points" }];
    const { factories } = game.scene.position.companies[seat - 1];
    const built = GOODS.filter((good) => factories.some((factory) => factory.good === good));
    return [
      ...(["yen", "coal", "blueprints", "points", ...TRACKS] as const).map((kind) => ({ kind })),
      ...built.map((place) => ({ kind: "goods" as const, place })),
      ...[...built, "spare" as const].map((place) => ({ kind: "machines" as const, place })),
    ];
  });
  const keyOf = ({ kind, place }: Omit<Amount, "count">) => [kind, place].filter(Boolean).join("-");
  const filled = $derived(rows.filter((row) => typed[keyOf(row)]));
  const readable = $derived(
    filled.length > 0 && filled.every((row) => typeof typed[keyOf(row)] === "number"),
  );
  const amounts = () => filled.map((row) => ({ ...row, count: sign * Number(typed[keyOf(row)]) }));
</script>

<Dialog name="adjust" title={t("real-adjust")} {onclose}>
  <p>{t("real-adjust-about")}</p>
  <Choice
    name="seat"
    legend={t("real-adjust-who")}
    options={game.seats.map((each) => each.seat)}
    value={seat}
    label={(each) => localSeats(game.seats)[each - 1].name}
    onchange={(each) => (seat = each)}
  />
  <Choice
    name="sign"
    legend={t("real-adjust-how")}
    options={[1, -1]}
    value={sign}
    label={(each) => t(each > 0 ? "real-adjust-give" : "real-adjust-take")}
    onchange={(each) => (sign = each)}
  />
  <div>
    {#each rows as row (keyOf(row))}
      {const { kind, place } = $derived(row)}
      <label>
        <Icon name={kind} colour="vermilion" size="1.4rem" />
        <span>
          {place
            ? t(`real-adjust-${kind}`, { place: place === "spare" ? t("log-spare") : label("good", place) })
            : t(`box-gain-${kind}`)}
        </span>
        <NumberInput
          wide
          name={keyOf(row)}
          placeholder="0"
          value={typed[keyOf(row)] ?? ""}
          aria-invalid={!!typed[keyOf(row)] && typeof typed[keyOf(row)] !== "number"}
          ontype={(value) => (typed[keyOf(row)] = value)}
        />
      </label>
    {/each}
  </div>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t("ui-cancel")}</button>
    <button
      class="button primary"
      data-do="adjust"
      disabled={busy || !readable}
      onclick={() => onadjust(seat, amounts())}
    >
      {t("real-adjust-do")}
    </button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.25rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  span {
    flex: 1;
  }
</style>
