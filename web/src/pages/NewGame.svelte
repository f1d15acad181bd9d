<script lang="ts">
  import { untrack } from "svelte";
  import { newKey } from "../api/client";
  import { defaultOptions } from "../api/options";
  import { server } from "../api/status.svelte";
  import { COMPANY_COLOURS, type ComponentSet, type NewGame } from "../api/types";
  import Icon from "../art/Icon.svelte";
  import SetChoice from "../play/SetChoice.svelte";
  import { SetPicker } from "../play/sets.svelte";
  import { remember } from "../ui/stored";
  import { t } from "../text/text.svelte";
  import Choice from "../ui/Choice.svelte";
  import RuleOptions from "../ui/RuleOptions.svelte";
  import Page from "../ui/Page.svelte";
  import SeatRow from "./SeatRow.svelte";
  import { startGame, usualSeats, type SeatChoice } from "../play/starting";
  import { enterMovesOn, forgetForm, keptForm } from "../ui/forms.svelte";
  import { command } from "../ui/presses.svelte";
  import { RULES } from "../api/rules";
  import Warming from "../ui/Warming.svelte";

  /** For a real table, whose set-up comes next. It takes the choices in place of starting the game. */
  let {
    real,
  }: { real?: (seats: SeatChoice[], rest: Omit<NewGame, "seats">, set: ComponentSet) => Promise<void> } =
    $props();
  const key = newKey();
  const picker = new SetPicker();
  const heading = $derived(t(real ? "box-way-real" : "home-new"));
  const form = keptForm(
    untrack(() => (real ? "real-table" : "new-game")),
    {
      seats: [] as SeatChoice[],
      count: RULES.players.at(-1)!,
      title: "",
      rated: false,
      options: defaultOptions(),
    },
  );
  const { seats, count } = $derived(form);

  const ratable = $derived(!real && seats.slice(0, count).filter((seat) => !seat.bot).length === 1);

  $effect(() => {
    if (server.status && !untrack(() => seats.length))
      form.seats = usualSeats(real ? "" : server.status.default_bot);
  });

  /** Take the next colour, from whoever has it. */
  function recolour(seat: SeatChoice) {
    const next = COMPANY_COLOURS[(COMPANY_COLOURS.indexOf(seat.colour) + 1) % COMPANY_COLOURS.length];
    seats.find(({ colour }) => colour === next)!.colour = seat.colour;
    seat.colour = next;
  }

  function swap(a: number, b: number) {
    [seats[a], seats[b]] = [seats[b], seats[a]];
  }

  function shuffle() {
    for (let last = count - 1; last > 0; last--) swap(last, Math.floor(Math.random() * (last + 1)));
  }

  const start = command(async () => {
    const playing = seats.slice(0, count);
    const people = playing.filter((seat) => !seat.bot);
    if (people.length === 1) remember("name", people[0].name.trim());
    const rest = {
      key,
      rated: ratable && form.rated,
      title: form.title,
      options: form.options,
      components: await picker.toml(),
    };
    if (real) return real(playing, rest, picker.chosen!.components);
    await startGame(playing, rest);
    forgetForm("new-game");
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void start();
  }
</script>

<Page title={heading}>
  <Warming />
  <form {onsubmit} {@attach enterMovesOn}>
    <section class="board">
      <h2><Icon name="worker-red" size="2rem" />{heading}</h2>
      <Choice
        name="players"
        legend={t("new-players")}
        options={RULES.players}
        value={count}
        label={(count) => t("new-count", { count })}
        onchange={(chosen) => (form.count = chosen)}
      />
      <header>
        <b>{t("new-seats")}</b>
        <button type="button" class="button" data-do="shuffle" onclick={shuffle}>
          <Icon name="shuffle" />{t("new-shuffle")}
        </button>
      </header>
      {#if server.status}
        <ol>
          {#each seats.slice(0, count) as seat, index (seat)}
            <SeatRow
              bind:choice={form.seats[index]}
              seat={index + 1}
              status={server.status}
              oncolour={() => recolour(seat)}
              onearlier={() => swap(index, index - 1)}
            />
          {/each}
        </ol>
      {/if}
      <p>{t("new-hot-seat")}</p>
    </section>
    <section class="board">
      <h2><Icon name="knowledge" size="2rem" />{t("new-rules")}</h2>
      <RuleOptions bind:options={form.options} />
      <SetChoice {picker} />
      {#if ratable}
        <Choice
          name="rated"
          legend={t("rated")}
          options={["no", "yes"]}
          value={form.rated ? "yes" : "no"}
          label={(answer) => t(`rated-${answer}`)}
          onchange={(answer) => (form.rated = answer === "yes")}
        />
        <p>{t(form.rated ? "rated-yes-about" : "rated-no-about")}</p>
      {/if}
      <label>
        <b>{t("home-title")}</b><input
          type="text"
          name="title"
          maxlength={server.status?.title_length}
          bind:value={form.title}
        />
      </label>
      <button
        class="button primary"
        data-do="start"
        disabled={!seats.length || start.busy || (real && !picker.chosen)}
      >
        {t(start.busy ? "page-loading" : real ? "real-next" : "new-start")}
      </button>
    </section>
  </form>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 1rem;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 1rem;
    padding: 1rem;
  }
  h2,
  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  header {
    justify-content: space-between;
    margin-bottom: -0.4rem;
  }
  header button,
  p {
    font-size: 0.82rem;
  }
  p {
    color: var(--soft);
  }
  ol,
  label {
    display: grid;
    gap: 0.5rem;
  }
  .primary {
    margin-top: auto;
    font-size: 1.15rem;
  }
  /* On a phone the form is longer than the screen. */
  @media (max-width: 899px) {
    .primary {
      position: sticky;
      bottom: 0;
    }
  }
</style>
