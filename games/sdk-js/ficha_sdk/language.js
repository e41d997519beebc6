/** The language that the player reads. */
export class Language {
  /** @param {string} tag A BCP 47 tag, such as `es` or `es-MX`. */
  constructor(tag) {
    /** @readonly */
    this.tag = tag;
    const isSpanish = tag.toLowerCase().split("-")[0] === "es";
    /**
     * `spanish` for Spanish, and `english` for any other language. It needs no `this`, so
     * `const { pick } = language` works.
     *
     * @readonly
     * @type {<T>(english: T, spanish: T) => T}
     */
    this.pick = (english, spanish) => (isSpanish ? spanish : english);
  }
}
