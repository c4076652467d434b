/** A book's fixed words, which the build writes to `assets/words.js`. */
declare const WORDS: Record<string, string>;
