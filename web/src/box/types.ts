import type { ComponentSet, Schemas } from "../api/types";

export type { SavedSet, SetSummary } from "../api/types";
export type Bounds = Schemas["Bounds"];
export type Calculation = Schemas["Calculation"];
export type Capacities = Schemas["SetCapacities"];
export type City = Schemas["SheetTile"]["city"];
export type DrawPlan = Schemas["DrawPlan"];
export type Fault = Schemas["SetFault"];
export type Origin = ComponentSet["start"]["source"];
export type TableName = Exclude<keyof ComponentSet, "id" | "names" | "notes">;
