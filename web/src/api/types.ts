/** Short names for the generated schema's types. */
import type { components } from "./schema";

export type Schemas = components["schemas"];

/** Text as the server sends it. An argument is a number, plain text or another message. */
export interface Message {
  key: string;
  args?: Record<string, unknown>;
}

export type Adjustment = Schemas["AdjustmentView"];
export type Change = Schemas["Change"];
export type CityMarket = Schemas["CityMarket"];
export type Company = Schemas["Company"];
export type ComponentSet = Schemas["ComponentSet"];
export type Draft = Schemas["Draft"];
export type DraftView = Schemas["DraftView"];
export type Factory = Schemas["Factory"];
export type FactoryTile = Schemas["SetFactory"];
export type GameSummary = Schemas["GameSummary"];
export type GameView = Schemas["GameView"];
export type LogEntry = Schemas["LogEntry"];
export type NewGame = Schemas["NewGame"];
export type Offer = Schemas["Offer"];
export type Pile = Schemas["Pile"];
export type Position = Schemas["Position"];
export type Problem = Schemas["Problem"];
export type Progress = Schemas["Progress"];
export type Rank = Schemas["Rank"];
export type Reward = Schemas["Reward"];
export type RuleNumbers = Schemas["RuleNumbers"];
export type Round = Schemas["Round"];
export type SavedSet = Schemas["SavedSet"];
export type Scene = Schemas["Scene"];
export type Score = Schemas["Score"];
export type Scoring = Schemas["RegionsScored"];
export type SeatView = Schemas["SeatView"];
export type ServerMessage = Schemas["ServerMessage"];
export type ServerStatus = Schemas["ServerStatus"];
export type SetSummary = Schemas["SetSummary"];
export type Slot = Schemas["Slot"];
export type Space = Schemas["Space"];
export type Standing = Schemas["Standing"];
export type Step = Schemas["Step"];
export type Waste = Schemas["Waste"];

export type Achievement = NonNullable<Step["achievement"]>;
export type Action = NonNullable<Step["action"]>;
export type Clause = LogEntry["clauses"][number];
export type Colour = NonNullable<Step["colour"]>;
export type CompanyColour = SeatView["colour"];
export type Good = NonNullable<Step["good"]>;
export type Perk = keyof Schemas["Perks"];
export type Region = NonNullable<Step["region"]>;
export type Theme = Schemas["DrillSummary"]["theme"];
export type Track = NonNullable<Step["track"]>;

export const GOODS: Good[] = ["silk", "paper", "bento", "lens", "clock", "bulb"];
export const REGIONS: Region[] = ["north", "east", "west", "south"];
export const TRACKS: Track[] = ["income", "mine", "knowledge"];
export const COMPANY_COLOURS: CompanyColour[] = ["pine", "plum", "persimmon", "teal"];
