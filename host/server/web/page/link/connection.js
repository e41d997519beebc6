// The socket, which is opened again whenever it is lost.

import { currentAddress, follow } from "./address.js";
import { callBack } from "./alert.js";
import { Heartbeat } from "./heartbeat.js";
import { Notice } from "./notice.js";
import { tabId } from "./tab.js";

/** @import { PageMessage, ServerMessage } from "../protocol.js" */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
/** While the server probes the link, it is never silent for this long. */
const STALL_MS = 1200;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number | undefined} Set while a retry is awaited. */
  #timer;
  #retries = 0;
  #isProbed = false;
  /** @type {number | undefined} */
  #stallTimer;
  #notice = new Notice(() => this.open());
  #heartbeat = new Heartbeat(
    () => this.send({ type: "ping" }),
    () => this.#retry(""),
  );
  #page;

  /**
   * @param {object} page
   * @param {(messages: ServerMessage[]) => void} page.receive gets those that came together
   * @param {() => void} page.onClose is called when a visit has ended, for whatever reason
   * @param {boolean} [page.lines] asks for line mode
   */
  constructor(page) {
    this.#page = page;
    const retryNow = () => this.#timer !== undefined && !document.hidden && this.open();
    addEventListener("online", retryNow);
    document.addEventListener("visibilitychange", retryNow);
    // A page that the browser keeps for Back must not keep its seat.
    addEventListener("pagehide", () => this.#close());
    addEventListener("pageshow", (event) => event.persisted && this.open());
  }

  /** Starts a visit at the browser's address, in place of any other. */
  open() {
    this.#close();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    this.#socket = socket;
    socket.onopen = () => {
      const opening = {
        type: "open",
        address: currentAddress(),
        tab: tabId,
        languages: navigator.languages,
        version: document.documentElement.dataset.version,
        lines: this.#page.lines,
      };
      socket.send(JSON.stringify(opening));
    };
    socket.onmessage = ({ data }) => {
      this.#heartbeat.heard();
      const messages = String(data)
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
      this.#page.receive(messages);
      for (const message of messages) this.#take(message);
      this.#watchForStall();
    };
    socket.onclose = () => this.#retry("");
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Without a connection the message is dropped, as a late key would be a wrong one.
   * @param {PageMessage} message
   */
  send(message) {
    if (!this.isOpen) return;
    this.#socket?.send(JSON.stringify(message));
    this.#heartbeat.sent();
  }

  /**
   * Acts on what concerns the connection itself.
   * @param {ServerMessage} message
   */
  #take(message) {
    if (message.type !== "end") {
      this.#retries = 0;
      this.#notice.hide();
      if (message.type === "match") this.#isProbed = message.needs_link;
      else if (["menu", "replay", "waiting"].includes(message.type)) this.#isProbed = false;
      else if (message.type === "probe") this.#socket?.send(JSON.stringify({ type: "echo" }));
      else if (message.type === "alert") callBack();
    } else if (message.redirect) {
      this.#close();
      follow(message.redirect);
    } else if (message.retry) {
      this.#retry(message.message);
    } else {
      this.#close();
      this.#notice.showEnd(message.message);
    }
  }

  /** The server cannot say that the link has stalled, so the page does, and then checks whether it is lost. */
  #watchForStall() {
    clearTimeout(this.#stallTimer);
    if (!this.#isProbed || !this.isOpen) return;
    this.#stallTimer = setTimeout(() => {
      this.#notice.showStalled();
      this.#heartbeat.sent();
    }, STALL_MS);
  }

  /** @param {string} reason */
  #retry(reason) {
    this.#close();
    this.#notice.showLost(reason);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#retries++, LONGEST_RETRY_MS);
    // At random, so that a whole class does not return in the same instant.
    this.#timer = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }

  #close() {
    clearTimeout(this.#timer);
    clearTimeout(this.#stallTimer);
    this.#isProbed = false;
    this.#heartbeat.stop();
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.close();
      this.#page.onClose();
    }
    this.#socket = this.#timer = undefined;
  }
}
