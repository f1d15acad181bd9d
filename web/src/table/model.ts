import type { Options } from "../api/options";
import type { Adjustment, ComponentSet, Draft, LogEntry, Scene, Scoring, SeatView } from "../api/types";

/** All that the table draws. */
export interface TableView {
  title: string;
  seats: SeatView[];
  /** The seats played at this screen. */
  mine: number[];
  components: ComponentSet;
  options?: Options;
  /** The pieces and their arithmetic, with the draft's steps made. */
  scene: Scene;
  /** The turn in the making. Without one, nothing is lit. */
  draft: Draft | null;
  /** The turns up to this scene. Keep the same array while it has not changed. */
  log: LogEntry[];
  /** What a real table did outside the rules. */
  adjustments?: Adjustment[];
  /** A rival's turn, whose pieces are to move within this many milliseconds. */
  playing?: { entry: LogEntry; duration: number } | null;
  /** A scoring to show until it is dismissed. */
  scoring?: Scoring | null;
  /** In a replay: the seat whose board is shown, or 0 for the mover's. The end opens no result. */
  watching?: number;
  /** The addresses of the game's replay and review. */
  replay?: string;
  review?: string;
  canUndo?: boolean;
  /** The seat of each turn that taking back would remove, and that redoing would bring back. */
  undoes?: number[];
  redoes?: number[];
  undoneAdjustments?: number;
  /** A cancelled draft can be brought back. */
  canRestore?: boolean;
  /** An answer is on its way; touches wait for it. */
  busy?: boolean;
}

/** What the table asks for. It leaves out the buttons of what is missing. */
export interface Controller {
  step(number: number): void;
  /** The pointer is on this step, so its answer may be fetched ahead: the draft that it leads to. */
  prepare?: (number: number) => Promise<Draft | undefined> | void;
  back(): void;
  cancel(): void;
  restore?: () => void;
  confirm(): void;
  /** Whether the draft is the hint's first choice. */
  isRecommended?: () => Promise<boolean>;
  undo?: () => void;
  redo?: () => void;
  editSeats?: () => void;
  skip?: () => void;
  dismissScoring?: () => void;
  rematch?: () => void;
  /** The record, whole or up to so many turns, for a link. */
  recordUpTo?: (turns?: number) => Promise<string>;
  /** Where the record is downloaded from. */
  record?: string;
}
