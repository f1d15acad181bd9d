import { expect, test } from "vitest";
import type { Good } from "../../api/types";
import { fitting } from "./fitting";

const tile = (goods: string) => goods.split(" ") as Good[];
const [A, B] = [tile("paper lens clock bulb"), tile("silk bulb paper lens")];

test("tiles are turned to fit, and one that lies elsewhere is not offered", () => {
  expect(fitting([A, B], ["lens"], [])).toEqual([
    tile("lens clock bulb paper"),
    tile("lens silk bulb paper"),
  ]);
  expect(fitting([A, B], ["lens"], [tile("bulb paper lens clock")])).toEqual([tile("lens silk bulb paper")]);
  expect(fitting([A, A], ["paper"], [A])).toEqual([A]);
});
