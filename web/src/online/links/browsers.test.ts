import { expect, test } from "vitest";
import { builtInBrowser, tablePathIn, wayOut } from "./browsers";

const ANDROID =
  "Mozilla/5.0 (Linux; Android 14; SM-S918N) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36";
const VIEW = ANDROID.replace("SM-S918N", "SM-S918N; wv");
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148";

test.each([
  [ANDROID, undefined],
  [`${ANDROID} SamsungBrowser/25.0`, undefined],
  [`${IPHONE} Safari/604.1`, undefined],
  [`${VIEW} KAKAOTALK/10.8.3 (INAPP)`, "KakaoTalk"],
  [`${IPHONE} KAKAOTALK 10.8.5`, "KakaoTalk"],
  [`${IPHONE} Safari Line/14.9.0`, "LINE"],
  [`${IPHONE} NAVER(inapp; search; 2000; 12.6.1)`, "NAVER"],
  [VIEW, "other"],
])("%s is %s", (agent, app) => expect(builtInBrowser(agent)).toBe(app));

test("a seat's token survives the way out of KakaoTalk", () => {
  const url = "http://192.168.0.2:8868/games/abc#seat=a-b_c";
  expect(new URL(wayOut(url, "KakaoTalk")!).searchParams.get("url")).toBe(url);
  expect(wayOut(url, "LINE")).toBeUndefined();
});

test("a link is found in a pasted message, and only its path is kept", () => {
  expect(tablePathIn("민아 님 차례예요! https://a.example/games/abc23#seat=x-Y_1 ")).toBe(
    "/games/abc23#seat=x-Y_1",
  );
  expect(tablePathIn("<https://a.example/games/abc23>")).toBe("/games/abc23");
  expect(tablePathIn("javascript:alert(1)")).toBeUndefined();
});
