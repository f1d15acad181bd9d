<!-- A page on the home screen has no address bar, and on an iPhone it has its own cookies too. -->
<script lang="ts">
  import { t } from "../../text/text.svelte";
  import { notify } from "../../api/notices.svelte";
  import { tablePathIn } from "./browsers";

  let pasted = $state("");

  function open(event: SubmitEvent) {
    event.preventDefault();
    const path = tablePathIn(pasted);
    if (path) location.assign(path);
    else notify({ key: "online-not-a-link" });
  }
</script>

<form class="board stack" onsubmit={open}>
  <h2>{t("online-have-link")}</h2>
  <div class="side-by-side">
    <input
      type="text"
      name="link"
      required
      autocomplete="off"
      aria-label={t("online-paste-link")}
      placeholder={t("online-paste-link")}
      bind:value={pasted}
    />
    <button class="button" data-do="open-link">{t("online-open-link")}</button>
  </div>
</form>
