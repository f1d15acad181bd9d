/** What the page and its worker say to each other. */
export type ToWorker =
  | { type: "start"; engine: string; sizes: Record<string, number> | null }
  | { type: "request"; number: number; method: string; address: string; body: ArrayBuffer }
  | { type: "watch"; id: string; watching: boolean };

export type ToPage =
  | { type: "progress"; done: number; total: number }
  | { type: "ready"; stored: boolean }
  | { type: "failed"; cause: string }
  | { type: "reply"; number: number; status: number; body: string; file: string }
  | { type: "view"; id: string; view: string };
