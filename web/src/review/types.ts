import type { Schemas } from "../api/types";

export type Course = Schemas["CourseView"];
export type DrillAnswer = Schemas["DrillAnswer"];
export type DrillList = Schemas["DrillList"];
export type DrillView = Schemas["DrillView"];
export type Explanation = Schemas["Explanation"];
export type Hint = Schemas["HintView"];
export type Solution = Schemas["Solution"];
export type Losses = Schemas["Losses"];
export type Verdict = Schemas["VerdictView"];
export type Grade = Verdict["grade"];
