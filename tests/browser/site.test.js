// Reading the site: its markup, its accessibility, its weight, and the places it can be put.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";
import { HtmlValidate } from "html-validate";
import { classics, environment, filesOf, followHints, hears, onDisk, press, program, siteOf, small, smallBook, violations, visit } from "./support.js";

const illustrated = siteOf("examples/illustrated");
const pagesOf = (/** @type {string} */ site) => filesOf(site).filter((name) => name.endsWith(".html"));
const sizeOf = (/** @type {string} */ file) => fs.statSync(file).size;

test("every page is valid HTML", async () => {
  const validator = new HtmlValidate({ extends: ["html-validate:standard", "html-validate:document"], rules: { "require-sri": "off" } });
  for (const file of [small, illustrated, classics].flatMap((site) => pagesOf(site).map((name) => path.join(site, name)))) {
    const { results } = await validator.validateString(fs.readFileSync(file, "utf8"));
    assert.deepEqual(results.flatMap(({ messages }) => messages.map(({ line, message }) => `${line}: ${message}`)), [], file);
  }
  assert.equal((await validator.validateString("<p><div></p>")).valid, false);
});

for (const [colorScheme, width] of /** @type {const} */ ([["light", 1200], ["dark", 320]])) {
  test(`axe finds nothing in ${colorScheme} at ${width} pixels, before or during play`, () =>
    visit(onDisk(small, "index.html"), async (page) => {
      const chosen = ["index.html", "puzzles/puss-in-the-corner/solution.html", "puzzles/hats/index.html"];
      const whole = [small, illustrated].flatMap((site) => pagesOf(site).map((name) => onDisk(site, name)));
      const addresses = [...whole, ...chosen.map((name) => onDisk(classics, name))];
      for (const address of addresses) {
        await page.goto(address.endsWith("search.html") ? `${address}?q=take` : address);
        assert.deepEqual(await violations(page), [], address);
        if (!(await page.locator("[data-side]").count())) continue;
        for (const folded of await page.locator(".board > summary").all()) await folded.click();
        await press(page, await page.locator("[data-side]").first().innerText());
        await press(page, "Show a best move");
        for (const summary of await page.locator("summary").all()) await summary.click();
        assert.deepEqual(await violations(page), [], address);
      }
      await page.evaluate(() => document.querySelector("main")?.append(document.createElement("button")));
      assert.notDeepEqual(await violations(page), []);
    }, { colorScheme, viewport: { width, height: 800 } }));
}

test("every page of the classics is light and fits a phone, and every puzzle can be begun", () =>
  visit(onDisk(classics, "index.html"), async (page) => {
    let weight = 0;
    page.on("request", (request) => (weight += fs.statSync(new URL(request.url())).size));
    for (const name of pagesOf(classics)) {
      weight = 0;
      await page.goto(onDisk(classics, name));
      assert.ok(weight > 0 && weight <= 150_000, `${name} costs ${weight} bytes`);
      for (const stage of await page.locator("[data-play]").all()) {
        await stage.locator("[data-side]").first().click();
        await hears(stage, /Your move|Touch th/);
      }
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
    }
  }, { viewport: { width: 360, height: 700 } }));

test("an author's pictures load, and a formula's brackets grow with it", () =>
  visit(onDisk(illustrated, "puzzles/cake/index.html"), async (page) => {
    assert.ok(await page.locator("img.picture").evaluate((image) => image instanceof HTMLImageElement && image.naturalWidth > 0));
    await page.getByRole("link", { name: "See the solution" }).click();
    const heightOf = async (/** @type {string} */ sign) => (await page.locator("mo", { hasText: sign }).first().boundingBox())?.height ?? 0;
    await page.waitForLoadState();
    await page.evaluate(() => document.fonts.ready);
    assert.ok((await heightOf("(")) > 30);
  }));

test("an author's pieces are still drawn once play has begun", () =>
  visit(onDisk(illustrated, "puzzles/more-lily-pads/index.html"), async (page) => {
    const stage = page.locator("[data-play]").first();
    await stage.locator("[data-side]").first().click();
    await hears(stage, /Your move|Touch th/);
    const pieces = await page.locator(".playing .large svg use[href^='#art-']").all();
    assert.equal(pieces.length, 6);
    for (const piece of pieces) assert.ok(((await piece.boundingBox())?.width ?? 0) > 20);
  }));

test("the classics stay within their limits on disk", () => {
  const files = filesOf(classics).map((name) => path.join(classics, name));
  assert.deepEqual(files.filter((file) => !file.endsWith(".pdf") && sizeOf(file) >= 2e6), []);
  const total = files.filter((file) => !file.endsWith(".pdf")).reduce((sum, file) => sum + sizeOf(file), 0);
  assert.ok(total < 25e6, `the site has ${total} bytes`);
});

test("without JavaScript it all reads, and hints wait until asked for", () =>
  visit(onDisk(small, "puzzles/frogs/index.html"), async (page) => {
    assert.equal(await page.getByRole("button").count(), 0);
    assert.ok(await page.getByRole("img", { name: /^Start/ }).isVisible());
    const hint = page.getByText("Somebody must begin.");
    assert.equal(await hint.isVisible(), false);
    await page.locator("summary").click();
    assert.equal(await hint.isVisible(), true);
    await page.getByRole("link", { name: "See the solution" }).click();
    assert.equal(await page.locator(".moves").innerText(), "1. a1-b1 2. c1-a1 3. b1-c1");
    assert.equal(await page.locator(".strip svg").count(), 4);
  }, { javaScriptEnabled: false }));

test("search ignores case and accents, and gives no hint away", () =>
  visit(onDisk(small, "search.html"), async (page) => {
    await page.getByRole("searchbox").fill("somebody");
    await hears(page, "Nothing was found.");
    await page.getByRole("searchbox").fill("ROSE pints");
    await hears(page, "One result");
    await page.getByRole("link", { name: "Two Jugs" }).click();
    assert.equal(await page.locator("h1").innerText(), "Two Jugs");
  }));

test("the site works under a sub-path", async (context) => {
  const PREFIX = "/some/where/";
  const types = new Map([[".html", "text/html"], [".css", "text/css"], [".js", "text/javascript"], [".svg", "image/svg+xml"]]);
  const files = new Map(filesOf(small).map((name) => [PREFIX + name, path.join(small, name)]));
  const server = http.createServer((request, response) => {
    const file = files.get(request.url ?? "");
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types.get(path.extname(file)) }).end(fs.readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await visit(`http://127.0.0.1:${port}${PREFIX}index.html`, async (page) => {
    await page.getByRole("link", { name: "Begin with the first puzzle" }).click();
    await page.getByRole("link", { name: "Next" }).click();
    await press(page, "Play");
    await followHints(page);
    await hears(page, "Solved in 6 moves.");
    await page.getByRole("link", { name: "See the solution" }).click();
    await press(page, "Last");
    await hears(page, "The end");
  });
});

test("a page that is being served reloads itself when the book changes", async (context) => {
  const server = spawn(program, ["serve", smallBook, "--port", "0"], { env: environment });
  context.after(() => server.kill());
  let address = "";
  for await (const line of readline.createInterface(server.stdout)) {
    address = line.match(/http:\S+/)?.[0] ?? "";
    if (address) break;
  }
  const answer = await fetch(address, { method: "HEAD" });
  assert.equal(answer.headers.get("connection"), "close", "a kept connection can starve another");
  await visit(`${address}puzzles/ferry/`, async (page) => {
    await page.getByRole("heading", { name: "The Ferry" }).waitFor();
    await page.setViewportSize({ width: 400, height: 300 });
    await page.goto(`${address}puzzles/ferry/solution.html`);
    await page.locator(".status.proved").first().waitFor();
    await page.evaluate(() => scrollTo(0, 400));
    const file = path.join(smallBook, "ferry.toml");
    const text = fs.readFileSync(file, "utf8");
    fs.writeFileSync(file, text.replace("moves = 7", "moves = 15"));
    await page.getByRole("alert").filter({ hasText: "refuted" }).waitFor();
    await page.waitForFunction(() => scrollY > 0 && document.querySelector("[role=alert]")?.getBoundingClientRect().top === 0);
    assert.equal(await page.locator(".status.proved:visible").count(), 0);
    assert.match(await page.locator("h1").innerText(), /The Ferry/);
    fs.writeFileSync(file, text.replace("The Ferry", "The Raft"));
    await page.getByRole("heading", { name: "The Raft" }).waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  });
});
