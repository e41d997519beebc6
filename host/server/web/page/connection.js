// The socket, which is opened again whenever it is lost.

import { currentAddress, follow } from "./address.js";
import { callBack } from "./alert.js";
import { isTouch } from "./dom.js";
import { Heartbeat } from "./heartbeat.js";
import { Notice } from "./notice.js";

/** @import { PageMessage, ServerMessage, Size } from "./protocol.js" */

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
  #tab = tabId();
  #notice = new Notice(() => this.open());
  #heartbeat = new Heartbeat(
    () => this.send({ type: "ping" }),
    () => this.#retry(""),
  );
  #window;
  #receive;
  #onLoss;

  /**
   * @param {() => Size | null} window the grid to ask for, or `null` for line mode
   * @param {(message: ServerMessage) => void} receive
   * @param {() => void} onLoss
   */
  constructor(window, receive, onLoss = () => {}) {
    this.#onLoss = onLoss;
    this.#window = window;
    this.#receive = receive;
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
        tab: this.#tab,
        languages: navigator.languages,
        light: matchMedia("(prefers-color-scheme: light)").matches,
        touch: isTouch,
        window: this.#window(),
      };
      socket.send(JSON.stringify(opening));
    };
    socket.onmessage = ({ data }) => {
      this.#heartbeat.heard();
      for (const line of data.split("\n")) if (line) this.#take(JSON.parse(line));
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

  /** @param {ServerMessage} message */
  #take(message) {
    if (message.type !== "end") {
      this.#retries = 0;
      this.#notice.hide();
      if (message.type === "outline") this.#isProbed = message.probed;
      if (message.type === "probe") this.#socket?.send(JSON.stringify({ type: "echo" }));
      else if (message.type === "alert") callBack();
      else this.#receive(message);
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
    this.#onLoss();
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
    }
    this.#socket = this.#timer = undefined;
  }
}

function tabId() {
  // crypto.randomUUID is missing on plain http.
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    return (sessionStorage.tab ??= fresh);
  } catch {
    // Storage is blocked, so a reload cannot end the connection before it.
    return fresh;
  }
}
