<script lang="ts">
  import { getRoom } from "../room.svelte";
  import Shareable from "./Shareable.svelte";

  const room = getRoom();
</script>

<Shareable load={room.invitation} offline={room.session.connection.lost} />
