import type { Schemas } from "../api/types";

export type Act = Schemas["You"]["may"][number];
export type ChatLine = Schemas["ChatLine"];
export type ClockSettings = Schemas["ClockSettings"];
export type History = Schemas["History"];
export type Link = Schemas["Link"];
export type Network = Schemas["Network"];
export type OnlineSettings = Schemas["OnlineSettings"];
