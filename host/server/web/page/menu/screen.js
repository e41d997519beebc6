// A page of the menus.

import { isChord, isComposing, isTouch } from "../device.js";
import { fill, h, onChange } from "../dom.js";
import { followArrow } from "../focus.js";
import { icon, iconButton } from "../icons.js";
import { keyOf } from "../keys.js";
import { currentAddress, onMainPage, onTextPage } from "../link/address.js";
import { setTitle } from "../link/alert.js";
import { shareButton } from "../link/share.js";
import { dropZone } from "../link/upload.js";
import { settings } from "../settings.js";
import { say } from "../words.js";
import { blockOf, noticeOf } from "./blocks.js";
import { Forms } from "./form.js";
import { homeOf, ownLinks } from "./home.js";
import { control, group, groups, withRoles } from "./items.js";
import { SearchBox } from "./search.js";
import { settingRow, showSettings } from "./setting.js";
import { forgetThumbnails, thumbnail } from "./thumbnail.js";

/** @import { Answer, Menu, Send } from "../protocol.js" */
/** @import { Entry } from "./items.js" */

export class MenuScreen {
  element = h("div", { class: "menu" });
  #notices = h("div", { role: "status", class: "notices" });
  #body = h("div", { class: "blocks" });
  #forms = new Forms();
  /** @type {Menu | undefined} */
  #page;
  /** All that the page was built from, but for the parts that are changed in place. */
  #built = "";
  /** @type {SearchBox | undefined} */
  #search;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Menu} page */
  show(page) {
    const last = this.#page;
    this.#page = page;
    const held = page.is_refresh ? undefined : this.#forms.takeAnswer(page);
    if (held !== undefined) return this.#answer({ text: held });

    // A control that is replaced loses its focus, its text, and a click that has begun on it.
    const { menu: items = [], text } = questionOf(page);
    const parts = items.map(({ detail, role }) => [detail, role]);
    const listed = [page.number, parts];
    const built = JSON.stringify([page.search ? page.id : listed, page.account, settings.language]);
    const isAskedAgain = text && !page.is_refresh;
    if (built !== this.#built || isAskedAgain) this.#build(page, page.id === last?.id && !text);
    this.#built = built;
    showSettings(items);
    if (page.search) this.#search?.show(page.search, this.#entries(page));
    this.#showBody(page.body, page.row_addresses, settings.language);
    fill(this.#notices, page.notices.map(noticeOf));
    if (page.notices.length && !page.is_refresh) this.#notices.scrollIntoView({ block: "nearest" });
    forgetThumbnails();
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    if (!this.#page || isChord(event) || isComposing(event)) return;
    const key = questionOf(this.#page).key && keyOf(event);
    if (event.key === "Escape") {
      if (!event.repeat) this.#back();
    } else if (key && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      if (!event.repeat) this.#answer({ key });
    } else {
      followArrow(this.element, event);
    }
  }

  /** What has been typed was for this visit's question. */
  close() {
    for (const input of this.element.querySelectorAll("input")) input.value = "";
    this.#page = undefined;
  }

  #back = () => this.#send({ type: "back" });

  /** @param {Answer} answer */
  #answer = (answer) => {
    if (this.#page) this.#send({ type: "answer", question: this.#page.number, answer });
  };

  #showBody = onChange((/** @type {Menu["body"]} */ body, /** @type {unknown[]} */ ..._rest) => {
    const page = /** @type {Menu} */ (this.#page);
    fill(this.#body, ...body.map((block) => blockOf(block, page, this.#answer)));
  });

  /**
   * @param {Menu} page
   * @param {boolean} keepsPlace
   */
  #build(page, keepsPlace) {
    const focused = keepsPlace ? document.activeElement : null;
    const { text, key } = questionOf(page);
    const entries = this.#entries(page);
    this.#search = page.search ? new SearchBox(page.search, this.#send) : undefined;
    const isHome = page.depth === 0;
    const isGamesMenu = withRoles(entries, "help").length > 0;
    const title = isHome ? "ficha" : isGamesMenu ? page.game : page.title;
    const heading = h("h1", { tabindex: -1 }, isHome ? say("tagline") : title);
    const form = text && this.#forms.formOf(page, text.label, (text) => this.#answer({ text }));
    const content = isHome
      ? homeOf(entries)
      : (this.#search?.element ?? [this.#settings(entries), ...groups(entries, isGamesMenu)]);
    fill(
      this.element,
      h("a", { class: "skip", href: onTextPage(currentAddress()) }, say("textPage")),
      this.#bar(page, entries, isGamesMenu),
      h(
        "main",
        { class: isHome ? "home" : isGamesMenu || page.search ? "" : "narrow" },
        isGamesMenu ? banner(page, heading) : heading,
        this.#notices,
        page.takes_file && dropZone(),
        this.#body,
        form,
        key && h("p", { class: "card asking" }, icon("keys"), key.label),
        content,
        page.is_waiting &&
          h("div", { class: "pulse", "aria-hidden": "true" }, h("i"), h("i"), h("i")),
        !isHome &&
          page.is_waiting &&
          withRoles(entries, "back").map((each) => control(each, "quiet", each.label)),
      ),
    );
    setTitle([...new Set([title, page.game, "ficha"])].filter(Boolean).join(" · "));

    const field =
      this.#search?.field ?? form?.querySelector(/** @type {"input"} */ ("input:not([hidden])"));
    const same = [...this.element.querySelectorAll("a, button, input, select")].find((each) =>
      focused?.id ? each.id === focused.id : each.textContent === focused?.textContent,
    );
    /** @type {HTMLElement} */ (field ?? same ?? heading).focus({
      preventScroll: !field || !isTouch,
    });
    if (!keepsPlace) scrollTo(0, 0);
  }

  /**
   * @param {Menu} page
   * @param {Entry[]} entries
   * @param {boolean} isGamesMenu
   */
  #bar(page, entries, isGamesMenu) {
    const letters = [..."ficha"].map((letter) => h("span", {}, letter));
    const logo = h("a", { class: "logo", href: onMainPage("/"), "aria-label": "ficha" }, letters);
    if (page.depth === 0)
      return h("header", { class: "bar" }, logo, h("nav", {}, ownLinks(entries, page.account)));
    return h(
      "header",
      { class: "bar" },
      iconButton("back", say("back"), this.#back),
      logo,
      !isGamesMenu && h("span", { class: "crumb" }, page.game),
      h(
        "nav",
        {},
        page.account && h("span", { class: "who" }, icon("account"), page.account),
        page.share && !page.code && shareButton(page.share, "quiet"),
      ),
    );
  }

  /**
   * @param {Menu} page
   * @returns {Entry[]}
   */
  #entries(page) {
    return (questionOf(page).menu ?? []).map((item, index) => {
      const choose = () => this.#answer({ item: index });
      return { ...item, index, choose, isPreselected: index === page.preselected };
    });
  }

  /** @param {Entry[]} entries */
  #settings(entries) {
    const rows = entries.flatMap((entry) => {
      const set = (/** @type {string} */ value) =>
        this.#answer({ set: { item: entry.index, value } });
      return entry.setting ? [settingRow(entry, entry.setting, set)] : [];
    });
    return group("card settings", rows);
  }
}

/** @param {Menu} page */
function questionOf({ question }) {
  return typeof question === "object" ? question : {};
}

/**
 * @param {Menu} page
 * @param {HTMLElement} heading
 */
function banner(page, heading) {
  const words = h("div", {}, heading, h("p", {}, page.game_summary));
  return h("div", { class: "banner" }, thumbnail(page.game_id), words);
}
