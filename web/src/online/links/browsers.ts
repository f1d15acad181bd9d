/** Apps that open links in a browser of their own, with its own cookies and no notifications. */
const APPS: [string, RegExp][] = [
  ["KakaoTalk", /KAKAOTALK/i],
  ["LINE", /\bLine\//],
  ["NAVER", /NAVER\(inapp/],
  ["BAND", /\bBAND\//],
  ["Instagram", /\bInstagram\b/],
  ["Facebook", /FBAN|FBAV|FB_IAB/],
  ["WeChat", /MicroMessenger/],
  ["other", /; wv\)/],
];

export const builtInBrowser = (agent = navigator.userAgent) => APPS.find(([, mark]) => mark.test(agent))?.[0];

/** The address that makes the app hand a page to the phone's own browser, if it has one. */
export const wayOut = (url: string, app = builtInBrowser()) =>
  app === "KakaoTalk" ? `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}` : undefined;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** An iPad calls itself a Mac. */
export const isApplePhone = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** The path and private part of a table's link, wherever in a pasted text it stands. */
export const tablePathIn = (text: string) => /\/games\/[a-z0-9]+(#seat=[\w-]+)?/.exec(text)?.[0];
