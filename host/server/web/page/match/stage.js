// A view on the page: its boards, its stats, its panels and its messages. A match and a replay both have one.

import { Captions } from "../board/captions.js";
import { Marks } from "../board/marks.js";
import { Pane } from "../board/pane.js";
import { Reader } from "../board/reader.js";
import { View } from "../board/view.js";
import { isTouch } from "../device.js";
import { clamp, fill, h, onChange, setText } from "../dom.js";
import { palette, reducesMotion } from "../settings.js";
import { say } from "../words.js";
import { GAP, chooseLayout, isWide, mainCell } from "./layout.js";
import { panelOf } from "./panels.js";
import { Stats } from "./stats.js";

/** @import { Message, Position, ViewChange } from "../protocol.js" */
/** @import { Layout } from "./layout.js" */
/**
 * A pane with all that goes on it and around it.
 * @typedef {{pane: Pane, element: HTMLElement, title: HTMLElement, marks: Marks, reader?: Reader, place: string}} Frame
 */

/** In CSS pixels: the room for a board's title and its labels, and under a board by turns for words. */
const TITLE = 22;
const LABELS = 20;
const BELOW = { least: 52, most: 92 };
const SIDE_CELL = { byTurns: 38, realTime: 18 };
const FIRST_PART = 0.36;
/** With less width, the viewer's own part of a board is drawn larger than the rest. */
const ROOMY = 700;

export class Stage {
  view = new View();
  /** What a screen adds: under the messages, and over the main board. */
  extras = h("div", { class: "extras" });
  cover = h("div", { class: "cover-up" });
  element = h("div", { class: "stage" });
  /** @type {Frame[]} The main board's first. */
  frames = [];
  #top = h("div", { class: "top" });
  #left = h("div", { class: "side" });
  #centre = h("div", { class: "centre" });
  #right = h("div", { class: "side", role: "group", "aria-label": say("more") });
  #below = h("div", { class: "below" });
  #stats = new Stats();
  #panels = { Left: h("div", { class: "panels" }), Right: h("div", { class: "panels" }) };
  #news = h("div", { class: "news", role: "log" });
  /** @type {Position[]} */
  #hinted = [];
  /** A board keeps the room for a title that it has once had, and has its labels inside once a finger plays it. */
  #hasTitle = false;
  #isPointedAt = false;
  /** The room for a question that must be typed is kept likewise. */
  #questionHeight = 0;
  #observer = new ResizeObserver(() => requestAnimationFrame(this.#arrange));
  #isRealTime;
  #isAlone;

  /**
   * @param {boolean} isRealTime
   * @param {boolean} isAlone true if the view is for one player, and not for several at this screen
   */
  constructor(isRealTime, isAlone) {
    this.#isRealTime = isRealTime;
    this.#isAlone = isAlone;
    const middle = h("div", { class: "middle" }, this.#left, this.#centre, this.#right);
    this.element.append(this.#top, middle, this.#below);
    this.element.classList.toggle("real-time", isRealTime);
    this.#observer.observe(this.element);
    this.#observer.observe(this.#stats.first);
    this.#observer.observe(this.extras);
    addEventListener("resize", this.#arrange);
  }

  close() {
    this.#observer.disconnect();
    removeEventListener("resize", this.#arrange);
  }

  /**
   * @param {ViewChange} change
   * @param {number} now
   * @param {number} ticksASecond
   */
  show(change, now, ticksASecond) {
    const { view } = this;
    view.apply(change, now, reducesMotion() ? 0 : 1000 / ticksASecond);
    this.#hasTitle ||= view.boards[0].title !== "";
    this.#isPointedAt ||= isTouch && view.pointing.prompt !== null;
    if (change.stats) this.#stats.show(view.stats);
    if (change.panels) this.#showPanels();
    if (change.shape || change.pointing) this.#arrange();
    this.#showFrames(Boolean(change.focus || change.shape));
  }

  /** @param {boolean} isStopped true if something holds the game's time */
  setStopped(isStopped) {
    const { view } = this;
    const isLive = view.pace === "Running" && !isStopped && !reducesMotion();
    if (isLive === (view.liveSince !== undefined)) return;
    view.liveSince = isLive ? performance.now() : undefined;
    for (const { pane } of this.frames) pane.refresh();
  }

  /** @param {Position[]} cells of the main board */
  setHinted(cells) {
    this.#hinted = cells;
    this.frames[0]?.marks.show(cells);
  }

  /**
   * One that is already there stays, so that a screen reader says only the new ones.
   * @param {Message[]} messages
   */
  showMessages(messages) {
    const ids = messages.map(({ number, text }) => `${number} ${text}`);
    const old = [...this.#news.querySelectorAll("p")];
    for (const each of old) if (!ids.includes(each.dataset.id ?? "")) each.remove();
    messages.forEach(({ tone, text }, at) => {
      if (old.some((each) => each.dataset.id === ids[at])) return;
      this.#news.append(h("p", { class: tone.toLowerCase(), "data-id": ids[at] }, text));
    });
  }

  /** @param {boolean} hasMarksMoved */
  #showFrames(hasMarksMoved) {
    this.frames.forEach(({ pane, title, marks, reader }, at) => {
      setText(title, at === 0 || pane.index > 0 ? pane.board.title : "");
      if (hasMarksMoved) marks.show(at === 0 ? this.#hinted : []);
      if (this.view.pace !== "Animating") reader?.show();
      pane.refresh();
    });
  }

  #showPanels() {
    const { panels } = this.view;
    fill(this.#panels.Left, panels.filter(([, place]) => place === "Left").map(panelOf));
    fill(this.#panels.Right, panels.filter(([, place]) => place !== "Left").map(panelOf));
  }

  #arrange = () => {
    const { view, element } = this;
    const room = { width: element.clientWidth - GAP, height: element.clientHeight - GAP };
    if (view.boards.length === 0 || room.width <= 0) return;
    const isNarrow = room.width < ROOMY && !isWide(room) && this.#isAlone;
    const sizes = view.boards.map(({ width, height, place }) => [width, height, place]);
    this.#makeFrames(isNarrow ? view.pointing.own_columns : null, sizes);
    this.#recolour(palette());
    const [{ pane: main }, ...sides] = this.frames;
    const layout = chooseLayout(room, main, {
      left: sides.some(({ place }) => place === "Left"),
      right: sides.some(({ place }) => place === "Right"),
      isPart: sides.some(({ pane }) => pane.index === 0),
    });
    this.#place(layout, this.frames.length, sizes, view.stats.length > 0);
    this.#size(layout, room);
  };

  #recolour = onChange((/** @type {unknown} */ _palette) => this.#showPanels());

  #makeFrames = onChange(
    (/** @type {View["pointing"]["own_columns"]} */ own, /** @type {unknown} */ _sizes) => {
      const { view } = this;
      const { width } = view.boards[0];
      const { first, count } = own ?? { first: 0, count: width };
      const parts = [
        { first: first + count, count: width - first - count },
        { first: 0, count: first },
      ];
      const sideBoards = view.boards.flatMap((board, index) =>
        index > 0 && board.width * board.height > 0
          ? [this.#frame(new Pane(view, index), board.place)]
          : [],
      );
      this.frames = [
        this.#frame(new Pane(view, 0, { first, count }), "Main"),
        ...parts
          .filter((part) => part.count > 0)
          .map((part) => this.#frame(new Pane(view, 0, part), "Right")),
        ...sideBoards,
      ];
      this.#showFrames(true);
    },
  );

  /**
   * @param {Pane} pane
   * @param {string} place
   * @returns {Frame}
   */
  #frame(pane, place) {
    const captions = new Captions(pane);
    pane.onFrame = (now) => captions.show(now);
    const marks = new Marks(pane);
    const title = h("figcaption");
    const isMain = place === "Main";
    const board = h("div", { class: "board" }, pane.element, isMain && [marks.labels, this.cover]);
    const element = h("figure", { class: isMain ? "frame main" : "frame" }, title, board);
    element.hidden = pane.board.width * pane.board.height === 0;
    return {
      pane,
      element,
      title,
      marks,
      place,
      reader: this.#isRealTime ? undefined : new Reader(pane),
    };
  }

  #place = onChange((/** @type {Layout} */ layout, /** @type {unknown[]} */ ..._rest) => {
    const at = (/** @type {string[]} */ ...places) =>
      this.frames.filter(({ place }) => places.includes(place)).map(({ element }) => element);
    const { Left, Right } = this.#panels;
    const words = [this.#isRealTime ? undefined : this.#news, this.extras];
    const stats = [this.#stats.first, this.#stats.rest];
    // With no stats, panels take their place. What does not go above a flanked board goes into a column.
    const [upper, under] =
      this.#isRealTime && this.view.stats.length === 0 ? [Right, undefined] : [stats[0], Right];
    const [above, moved] = layout.isShort ? [[], [upper, stats[1]]] : [[upper], [stats[1]]];
    const [movedLeft, movedRight] = layout.left ? [moved, []] : [[], moved];
    const parts = {
      beside: layout.left
        ? [[], [...at("Left"), ...stats, Left], [...at("Right", "Below"), Right, ...words], []]
        : [[], [], [...stats, ...at("Right", "Below"), Left, Right, ...words], []],
      flanked: [
        above,
        [...at("Left"), ...movedLeft, Left],
        [...at("Right"), ...movedRight],
        [...at("Below"), ...words, under],
      ],
      stacked: [
        [...stats, ...at("Left", "Right")],
        [],
        [],
        [...at("Below"), ...words, Left, Right],
      ],
    }[layout.kind];
    const focused = document.activeElement;
    [this.#top, this.#left, this.#right, this.#below].forEach((place, at) =>
      arrange(place, parts[at]),
    );
    arrange(this.#centre, [...at("Main"), this.#isRealTime ? this.#news : undefined]);
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
    this.element.dataset.layout = layout.kind;
    this.element.classList.toggle("short", layout.isShort);
    this.#left.style.width = `${layout.left}px`;
    this.#right.style.width = `${layout.right}px`;
    this.#left.hidden = layout.left === 0;
    this.#right.hidden = layout.right === 0;
    // A browser scrolls with the keys only what can have the focus.
    this.#right.tabIndex = layout.kind === "beside" ? 0 : -1;
    this.#below.tabIndex = layout.kind === "beside" || this.#isRealTime ? -1 : 0;
  });

  /**
   * @param {Layout} layout
   * @param {{width: number, height: number}} room
   */
  #size({ kind, left, right, isShort }, room) {
    const [{ pane: main, element }, ...sides] = this.frames;
    if (kind === "stacked") {
      for (const { pane } of sides) {
        const height = this.#isRealTime ? SIDE_CELL.realTime : SIDE_CELL.byTurns;
        pane.resize(Math.min(height, pane.cellFor({ width: room.width, height: room.height / 6 })));
      }
    }
    const { row_labels, column_labels } = main.board;
    const hasLabels = row_labels.length + column_labels.length > 0;
    const hasTitle = this.#hasTitle && !(isShort && this.#isRealTime);
    const [labels, title] = [hasLabels && !this.#isPointedAt ? LABELS : 0, hasTitle ? TITLE : 0];
    const gap = isWide(room) ? 2 * GAP : GAP;
    const below = kind === "beside" ? 0 : this.#roomBelow(room.height);
    const free = {
      width: room.width - (left && left + gap) - (right && right + gap) - labels,
      height: room.height - contentHeight(this.#top) - below - labels - title,
    };
    const cell = mainCell(main, free, !this.#isRealTime || this.view.focus[0] !== "Nowhere");
    main.resize(cell, free);
    element.classList.toggle("labelled", hasLabels && !main.scrolls);
    element.classList.toggle("tight", this.#isPointedAt);
    element.classList.toggle("titled", hasTitle);
    element.style.setProperty("--cell", `${main.cell.width}px`);
    const height = Math.min(cell * main.board.height, free.height) + labels + title;
    this.element.style.setProperty("--board-height", `${height}px`);
    this.element.style.setProperty("--stage-height", `${room.height}px`);
    if (kind === "stacked") return;

    // Two parts of the main board share one column, and the second has the height that the first leaves.
    const parts = sides.filter(({ pane }) => pane.index === 0).length;
    let rest = kind === "beside" && !left ? room.height * 0.6 : height;
    sides.forEach(({ pane, place }, at) => {
      const width =
        place === "Left" ? left : place === "Right" || kind === "beside" ? right : room.width;
      const wanted = pane.board.height === 1 && !this.#isRealTime ? SIDE_CELL.byTurns : cell * 0.8;
      const share = parts > 1 && at === 0 ? rest * FIRST_PART : rest - TITLE;
      const own = Math.min(
        wanted,
        SIDE_CELL.byTurns,
        pane.cellFor({ width: width - 2, height: share }),
      );
      pane.resize(own);
      if (pane.index === 0) rest -= own * pane.board.height + GAP;
    });
  }

  /** @param {number} height of the stage */
  #roomBelow(height) {
    const question = this.extras.querySelector("form:not([hidden], .aside)")?.parentElement;
    if (question) this.#questionHeight = question.offsetHeight + GAP;
    const words = this.#isRealTime ? 0 : clamp(height - 480, BELOW.least, BELOW.most);
    return Math.max(words, this.#questionHeight);
  }
}

/**
 * Gives `parent` these children. If it has them, it is left alone, so that none loses the focus.
 * @param {HTMLElement} parent
 * @param {(HTMLElement | undefined)[]} wanted
 */
function arrange(parent, wanted) {
  const children = wanted.filter((child) => child !== undefined);
  const isSame = children.length === parent.children.length;
  if (!isSame || children.some((child, at) => parent.children[at] !== child))
    fill(parent, children);
}

/**
 * The height that its children take, as it may have grown beyond that.
 * @param {HTMLElement} parent
 */
function contentHeight(parent) {
  const boxes = [...parent.children].map((child) => child.getBoundingClientRect());
  const shown = boxes.filter(({ height }) => height > 0);
  if (shown.length === 0) return 0;
  return (
    Math.max(...shown.map((box) => box.bottom)) - Math.min(...shown.map((box) => box.top)) + GAP
  );
}
