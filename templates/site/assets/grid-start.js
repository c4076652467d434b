// Offers to solve each grid on the page. All that solving needs is loaded only when it begins.
/* global GridDesk, Pieces, Progress, element, part, say */
"use strict";

{
  const assets = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const SHARED = ["grid-work", "grid-tool", "grid-advice", "grid-pointer", "grid-desk"];
  /** The scripts of each tool. @type {Record<string, string[]>} */
  const TOOLS = {
    symbols: ["grid-symbols"],
    words: ["grid-symbols", "grid-words"],
    shading: ["grid-shading"],
    lines: ["grid-lines"],
    rectangles: ["grid-lines", "grid-rectangles"],
    rings: ["grid-rings"],
    route: ["grid-route"],
  };
  /** @type {Map<string, Promise<unknown>>} */
  const loads = new Map();

  /** Not shared with play.js through pieces.js, for a copied theme keeps its own. @param {string} name */
  const load = (name) => {
    const loading = loads.get(name) ?? new Promise((onload, reject) => {
      const onerror = () => {
        loads.delete(name);
        reject(new Error(say("not_loaded")));
      };
      document.head.append(element("script", { src: new URL(`${name}.js`, assets).href, onload, onerror }));
    });
    loads.set(name, loading);
    return loading;
  };

  for (const stage of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-sheet]"))) {
    const progress = new Progress(`${stage.dataset.sheet} ${stage.dataset.name}`);
    const data = new Pieces(stage.dataset.sheet ?? "");
    const [offer, plate] = [part(stage, ".sheet-start"), part(stage, ".plate")];
    const failure = element("span", { role: "alert" });
    let hasBegun = false;

    const begin = async () => {
      if (hasBegun) return null;
      hasBegun = true;
      stage.ariaBusy = "true";
      try {
        const [{ row }] = await Promise.all([data.row(0), ...SHARED.map(load)]);
        const sheet = /** @type {Sheet} */ (row);
        // In turn, because one tool may build on another.
        for (const name of TOOLS[sheet.tool]) await load(name);
        return new GridDesk(stage, sheet, data, progress);
      } catch (error) {
        hasBegun = false;
        failure.textContent = say("not_loaded");
        offer.append(failure);
        throw error;
      } finally {
        stage.ariaBusy = null;
      }
    };

    offer.hidden = false;
    part(offer, "button").addEventListener("click", async () => (await begin())?.show());
    plate.addEventListener("click", async ({ clientX, clientY }) => {
      // Beginning moves the diagram, so the place is found first.
      const place = new DOMPoint(clientX, clientY).matrixTransform(plate.querySelector("svg")?.getScreenCTM()?.inverse());
      (await begin())?.show(place);
    });
    if (progress.load()) begin();
  }
}
