/**
 * Runs in the page before its own scripts, and keeps what passes through its socket in `window.recorded`, as the page
 * has no hooks for tests.
 */
export function record() {
  const recorded = { sent: [], received: {} };
  window.recorded = recorded;

  window.WebSocket = class extends window.WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        for (const line of data.trimEnd().split("\n")) {
          const message = JSON.parse(line);
          recorded.received[message.type] = message;
        }
      });
      recorded.socket = this;
    }

    send(text) {
      recorded.sent.push(JSON.parse(text));
      super.send(text);
    }
  };

  document.addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    console.error(`Policy violation: ${violatedDirective} ${blockedURI}`);
  });
}
