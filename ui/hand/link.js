// The socket to the laptop. Losing it is normal, so it mends itself.

const RETRY = [200, 500, 1000, 2000];
const PATIENCE = 4000;

export class Link {
  /** `quiet` is how long, in milliseconds, it may hear nothing before it asks. */
  constructor({ hello, heard, dropped, quiet }) {
    Object.assign(this, { hello, heard, dropped, quiet, socket: null, tries: 0, wanted: false });
    const wake = () => {
      if (!this.wanted || document.hidden) return;
      if (this.open) this.ask(1500);
      else this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
    window.addEventListener("offline", () => this.wanted && this.lost());
  }

  get open() {
    return Boolean(this.socket) && this.socket.readyState === WebSocket.OPEN;
  }

  connect() {
    this.stop();
    this.wanted = true;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.send({ say: "hello", ...this.hello() });
      this.later(() => this.ask(PATIENCE), this.quiet);
    };
    socket.onclose = () => this.lost();
    socket.onmessage = ({ data }) => {
      this.tries = 0;
      this.later(() => this.ask(PATIENCE), this.quiet);
      this.heard(typeof data === "string" ? JSON.parse(data) : { say: "bytes", data });
    };
    this.later(() => this.lost(), PATIENCE);
  }

  send(message) {
    // Half an emoji, cut by a length limit, is not JSON that the laptop can read.
    const whole = (_, value) =>
      typeof value === "string" ? value.replace(/[\ud800-\udfff]/gu, "\ufffd") : value;
    if (this.open) this.socket.send(JSON.stringify(message, whole));
  }

  stop() {
    const socket = this.socket;
    clearTimeout(this.timer);
    this.socket = null;
    this.wanted = false;
    if (socket) {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    }
  }

  /** Stay away for a while, and then try once more. */
  rest(milliseconds) {
    this.stop();
    this.later(() => this.connect(), milliseconds);
  }

  ask(patience) {
    this.send({ say: "ping" });
    this.later(() => this.lost(), patience);
  }

  lost() {
    this.rest(RETRY[Math.min(this.tries++, RETRY.length - 1)]);
    this.wanted = true;
    this.dropped();
  }

  later(action, milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
