// A question for text, as a form.
//
// The host asks for a name and a password in turn. People and password managers expect one form, so the page asks all
// at once, and holds each later answer until the very question that it was typed for comes.

import { VERBATIM, h, wellFormed } from "../dom.js";
import { say } from "../words.js";

/** @import { FieldKind, Menu } from "../protocol.js" */

export class Forms {
  /** @type {{kind: FieldKind, label: string, text: string}[]} */
  #held = [];
  /** A password manager files a password under the name beside it. */
  #username = "";

  /**
   * The answer that was typed for this page's question, if all has gone well since. Otherwise every one is dropped.
   * @param {Menu} page
   */
  takeAnswer({ question, field, notices }) {
    const [next, ...later] = this.#held;
    const label = typeof question === "object" ? question.text?.label : undefined;
    const isItsOwn = next?.kind === field && next.label === label && notices.length === 0;
    this.#held = isItsOwn ? later : [];
    return isItsOwn ? next.text : undefined;
  }

  /**
   * @param {Menu} page
   * @param {string} first the label of its question
   * @param {(text: string) => void} answer
   */
  formOf(page, first, answer) {
    /** @type {[FieldKind, string][]} */
    const fields = [[page.field, first], ...page.next_fields];
    const inputs = fields.map(([kind]) => inputFor(kind));
    inputs[0].value = page.typed;
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const answers = fields.map(([kind, label], at) => {
        return { kind, label, text: wellFormed(inputs[at].value) };
      });
      if (page.field === "username") this.#username = answers[0].text;
      this.#held = answers.slice(1);
      button.disabled = true;
      answer(answers[0].text);
    };
    // Enter goes on to a field that is still empty.
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      const next = inputs[inputs.findIndex((input) => input === event.target) + 1];
      if (event.key !== "Enter" || event.isComposing || event.target === button) return;
      if (!next || next.value) return;
      event.preventDefault();
      next.focus();
    };
    const button = h(
      "button",
      { class: "primary" },
      page.next_fields.length ? page.title : say("goOn"),
    );
    const name = { hidden: true, autocomplete: "username", value: this.#username };
    return h(
      "form",
      { class: "card", submit, keydown },
      page.field.endsWith("password") && h("input", name),
      fields.map(([, label], at) => h("label", {}, label.replace(/:\s*$/, ""), inputs[at])),
      button,
    );
  }
}

/** @param {FieldKind} kind */
function inputFor(kind) {
  return h("input", {
    ...VERBATIM,
    type: kind.endsWith("password") ? "password" : "text",
    autocomplete: kind === "text" ? "off" : kind,
  });
}
