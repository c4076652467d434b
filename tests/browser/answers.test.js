// Typing the answer to a number puzzle or a riddle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertInView, bookOf, onDisk, siteOf, violations, visit } from "./support.js";

/** @param {string} model @param {string} claim */
const puzzle = (model, claim) => `title = 'Sum'\nquestion = 'What is it?'\n[model]\n${model}\n[[claim]]\n${claim}`;
const PAIR = "unknowns = { 'x, y' = '1..20' }\nrules = ['x + y = 30', 'y - x = 4']";
const site = siteOf(bookOf({
  "book.toml": "title = 'Answers'",
  "pair.toml": puzzle(PAIR, "answer = { x = 13, y = 17 }"),
  "unproved.toml": puzzle(PAIR, "answer = { x = 13, y = 17 }\nlong = true"),
  "money.toml": puzzle("unknowns = { x = '1..200' }\nunits = { x = '£sd' }\nrules = ['x = 189']", "answer = { x = 189 }"),
  "fraction.toml": puzzle("unknowns = { x = '1..9' }\nvalues = { y = 'x / 2' }\nrules = ['x = 5']", "answer = { y = '5/2' }"),
  "large.toml": puzzle("unknowns = { x = '1..2000' }\nrules = ['x = 1005']", "answer = { x = 1005 }"),
  "riddle.toml": "title = 'Riddle'\nquestion = 'What am I?'\naccept = ['a \"café\" <b>', '1.5']",
}));

/** @type {Record<string, [typed: string[], said: RegExp][]>} */
const TRIES = {
  pair: [[["", ""], /Type an answer/], [["17", "13"], /not the book’s/], [["13", "16"], /One of the 2/], [["-13", "1.7"], /not the book’s/], [["13", " 17 apples"], /right: 13; 17/]],
  money: [[["15s. 8d."], /not the book’s/], [["£189"], /figures alone/], [["15"], /like this: …s. …d./], [["15/9"], /right/], [["15s 9d"], /right/], [["15 9"], /right/], [["189"], /right/]],
  fraction: [[["2"], /not/], [["21/2"], /not/], [["25"], /not/], [["5/0"], /not/], [["2.5"], /right/], [["2½"], /right/], [["2 1/2"], /right/], [["10/4"], /right/]],
  large: [[["1.005"], /not/], [["105"], /not/], [["1005"], /right/], [["1,005"], /right/]],
  riddle: [[["tea"], /not among/], [["15"], /not among/], [[".1.5"], /not among/], [["-.1.5"], /not among/], [["1.5"], /author accepts/], [["A  CAFE <B>!"], /author accepts/]],
};

test("right answers are told from wrong ones, and are remembered", () =>
  visit(onDisk(site, "index.html"), async (page) => {
    for (const [name, tries] of Object.entries(TRIES)) {
      await page.goto(onDisk(site, `puzzles/${name}/index.html`));
      const boxes = page.getByRole("textbox");
      for (const [typed, said] of tries) {
        for (const [index, text] of typed.entries()) await boxes.nth(index).fill(text);
        await page.keyboard.press("Enter");
        assert.match(await page.getByRole("status").innerText(), said, `${name}: ${typed}`);
      }
      await assertInView(page, ".typed-answer");
      if (name === "pair" || name === "riddle") assert.deepEqual(await violations(page), []);
      await page.reload();
      assert.equal(await boxes.first().inputValue(), tries.at(-1)?.[0][0]);
    }
    await page.goto(onDisk(site, "puzzles/unproved/index.html"));
    assert.equal(await page.getByRole("textbox").count(), 0);
    await page.goto(onDisk(site, "index.html"));
    assert.equal(await page.locator(".is-solved").count(), Object.keys(TRIES).length);
  }, PHONE));
