/**
 * Runs in the page before its own scripts, and keeps what passes through its socket in
 * `window.recorded`. A canvas has no text to read, and the page has no hooks for tests.
 */
export function record() {
  const recorded = { sent: [], cells: [], outline: null, asked: null };
  window.recorded = recorded;

  const take = (message) => {
    if (message.type === "outline") recorded.outline = message;
    if (message.type !== "frame") return;
    if (message.size) {
      const [columns, rows] = message.size;
      const blank = { symbol: " " };
      recorded.cells = Array.from({ length: rows }, () => Array(columns).fill(blank));
    }
    for (const [column, row, ink, paper, flags, text] of message.runs) {
      (flags & 32 ? [text] : [...text]).forEach((symbol, at) => {
        recorded.cells[row][column + at] = { symbol, ink, paper, flags };
      });
    }
  };

  /** The rows as text, or none while the page awaits a grid of another size. */
  recorded.lines = () => {
    const { cells, asked } = recorded;
    if (cells.length !== asked?.rows || cells[0].length !== asked.columns) return [];
    return cells.map((row) => row.map(({ symbol }) => symbol[0]).join(""));
  };

  window.WebSocket = class extends window.WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        for (const line of data.split("\n")) if (line) take(JSON.parse(line));
      });
      Object.assign(recorded, { socket: this, cells: [] });
    }

    send(text) {
      const message = JSON.parse(text);
      recorded.sent.push(message);
      if (message.type === "open") recorded.asked = message.window;
      if (message.type === "window") recorded.asked = message;
      super.send(text);
    }
  };

  document.addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    console.error(`Policy violation: ${violatedDirective} ${blockedURI}`);
  });
}
