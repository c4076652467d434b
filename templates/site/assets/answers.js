// A typed answer: figures that are proved, or a riddle's answer that its author has listed.
/* global Progress, part, say */
"use strict";

{
  const form = document.querySelector("form.typed-answer");
  const inputs = [...(form?.querySelectorAll("input") ?? [])];
  const progress = new Progress(inputs.map((input) => input.dataset.text ?? input.dataset.accepted).join());

  /** With ordinary digits and signs, and a space before a fraction such as ½. @param {string} text */
  const plain = (text) =>
    text
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/[−–]/g, "-")
      .replace(/⁄/g, "/")
      .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`);

  /** Case, the accents of Latin letters, spaces and punctuation do not count, except within a number. @param {string} text */
  const folded = (text) => {
    const bare = plain(text).toLowerCase().normalize("NFD").replace(/(?<=[a-z])\p{M}+/gu, "");
    return (bare.match(/(?<![\p{L}\d])[-.](?=[\p{Sc}.]*\d)|(?<=\d)[.,/:\s-]+(?=\d)|[\p{L}\p{M}\p{N}\p{S}]/gu) ?? [bare.trim()]).join("");
  };

  /**
   * Each number as a fraction. It may be typed like 12, -3, 2.5, 8/7 or 1 1/7.
   * @param {string} text
   * @param {boolean} mayBeMixed Whether 1 1/7 is one number.
   * @returns {[bigint, bigint][]}
   */
  const fractions = (text, mayBeMixed) => {
    const whole = mayBeMixed ? String.raw`(?:(\d+) +(?=\d+/\d))?` : "()";
    const found = text.matchAll(new RegExp(String.raw`(-?)${whole}(?=\.?\d)(\d*)(?:\.(\d+))?(?:/(\d*[1-9]\d*))?`, "g"));
    return [...found].map(([, sign, units, top, decimals = "", bottom = "1"]) => {
      const below = BigInt(bottom) * 10n ** BigInt(decimals.length);
      return [BigInt(`${sign}1`) * (BigInt(units || 0) * below + BigInt(top + decimals)), below];
    });
  };

  /** A lone number may have its thousands parted, and its decimal sign is the book's. @param {string} text */
  const withoutThousands = (text) => {
    const hasDecimalComma = (0.5).toLocaleString(document.documentElement.lang || "en").includes(",");
    const joined = text.replace(hasDecimalComma ? /(?<=\d)[.\s'’](?=\d{3}(?!\d))/g : /(?<=\d)[,\s'’](?=\d{3}(?!\d))/g, "");
    return hasDecimalComma ? joined.replace(/(?<=\d),(?=\d)/, ".") : joined;
  };

  /** @param {string} typed @param {string} wanted The exact numbers, with a space between them. */
  const hasNumbers = (typed, wanted) => {
    const right = fractions(wanted, false);
    const readings = right.length === 1 ? [fractions(withoutThousands(typed), true)] : [fractions(typed, false), fractions(typed.replace(/(?<=\d),(?=\d{3}(?!\d))/g, ""), true)];
    return readings.some((read) => read.length === right.length && read.every(([a, b], at) => a * right[at][1] === b * right[at][0]));
  };

  /** @param {string} figure */
  const hasUnit = (figure) => /[\p{L}\p{Sc}%]/u.test(figure);

  /** @param {HTMLInputElement} input @returns {"right" | "wrong" | "units" | "missing"} */
  const verdictOn = ({ value, dataset: { text = "", numbers = "", accepted } }) => {
    if (!value.trim()) return "missing";
    if ((accepted?.split("\n") ?? [text]).some((answer) => folded(answer) === folded(value))) return "right";
    // Names and truths are numbered too, but a reader does not know how.
    if (!/\d/.test(plain(text))) return "wrong";
    const digits = (/** @type {string} */ figure) => `${fractions(withoutThousands(plain(figure)), true)}`;
    // The unit that was typed may not be the book's: 189 pence are not £189.
    if (hasUnit(value) && hasUnit(text)) return hasNumbers(plain(value), numbers) || digits(value) === digits(text) ? "units" : "wrong";
    // Shillings and pence may be typed as 15/9.
    const isInParts = hasUnit(text) && [value, value.replace("/", " ")].some((typed) => digits(typed) === digits(text));
    return hasNumbers(plain(value), numbers) || isInParts ? "right" : "wrong";
  };

  const check = () => {
    const verdicts = inputs.map(verdictOn);
    inputs.forEach((input, at) => (input.ariaInvalid = verdicts[at] === "missing" ? null : `${verdicts[at] !== "right"}`));
    const isRiddle = "accepted" in inputs[0].dataset;
    const count = verdicts.filter((verdict) => verdict === "right").length;
    if (count === inputs.length) {
      progress.markSolved();
      return isRiddle ? say("answer_accepted") : say("answer_right", { answer: inputs.map((input) => input.dataset.text).join("; ") });
    }
    if (verdicts.includes("units")) return say("answer_units");
    if (count) return say("answer_partly", { count, all: inputs.length });
    if (!verdicts.includes("wrong")) return say("answer_missing");
    // The reader may have the right amount in another unit.
    const text = inputs[verdicts.indexOf("wrong")].dataset.text ?? "";
    const pattern = text.replace(/\p{N}([\p{N},./]*\p{N})?/gu, "…");
    return isRiddle ? say("answer_unlisted") : hasUnit(text) && pattern !== text ? say("answer_wrong_form", { form: pattern }) : say("answer_wrong");
  };

  if (form instanceof HTMLFormElement) {
    const [message, saved] = [part(form, "[role=status]"), progress.load()];
    if (Array.isArray(saved)) inputs.forEach((input, at) => (input.value = saved[at] ?? ""));
    form.hidden = false;
    form.addEventListener("input", ({ target }) => {
      progress.save(inputs.map((input) => input.value));
      message.textContent = "";
      if (target instanceof Element) target.ariaInvalid = null;
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      message.textContent = check();
    });
  }
}
