import { api, ask, report } from "../../api/client";
import type { Network } from "../types";

/** Whether the server is open to the home network. Only its operator is told. */
export const operator = $state<{ network: Network | null }>({ network: null });

export async function loadNetwork(): Promise<void> {
  operator.network = await ask(api.GET("/api/me")).then(
    (me) => me.network,
    () => operator.network,
  );
}

export async function openNetwork(open: boolean): Promise<void> {
  await ask(api.PUT("/api/network", { body: { open } })).then(
    (network) => (operator.network = network),
    report,
  );
}
