// The stage in a television's browser, which may be ten years old: so one script, in ES5.
// It is sent the patches of the picture that have changed.

(function () {
  "use strict";

  var PATIENCE = 4000; // milliseconds, for the laptop to answer
  var QUIET = 30000; // before it is asked whether it is still there
  var RETRY = 1000;
  var TRY_AGAIN = 15000;

  var stage = /** @type {HTMLCanvasElement} */ (document.getElementById("stage"));
  var porch = /** @type {HTMLElement} */ (document.getElementById("hand"));
  var door = /** @type {HTMLFormElement} */ (document.getElementById("door"));
  var typed = /** @type {HTMLInputElement} */ (document.getElementById("code"));
  var words = /** @type {HTMLElement} */ (document.getElementById("words"));
  var brush = /** @type {CanvasRenderingContext2D} */ (stage.getContext("2d"));

  /** @type {WebSocket | null} */
  var socket = null;
  var timer = 0;
  var code = location.hash.slice(1, 21) || lastCode();

  /** @returns {string} */
  function lastCode() {
    try {
      return JSON.parse(localStorage.getItem("room") || '""');
    } catch (error) {
      void error; // some sets keep nothing
      return "";
    }
  }

  function keepCode() {
    try {
      localStorage.setItem("room", JSON.stringify(code));
    } catch (error) {
      void error;
    }
  }

  /**
   * @param {string} text
   * @param {boolean} [asking] for the room code
   */
  function say(text, asking) {
    words.textContent = text;
    door.hidden = !asking;
    porch.hidden = false;
    stage.hidden = true;
    if (asking) typed.focus();
  }

  /**
   * @param {() => void} action
   * @param {number} milliseconds
   */
  function later(action, milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  /** @param {object} message */
  function send(message) {
    if (socket && socket.readyState === 1) socket.send(JSON.stringify(message));
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    }
    socket = null;
  }

  function lost() {
    hangUp();
    say("Looking for the laptop. Is this on the same network, and are phones turned on there?");
    later(connect, RETRY);
  }

  function ask() {
    send({ say: "ping" });
    later(lost, PATIENCE);
  }

  /** @param {ArrayBuffer} data two numbers for the patch's corner, and then a JPEG */
  function paint(data) {
    var corner = new window.DataView(data);
    var patch = new Image();
    patch.onerror = function () {
      URL.revokeObjectURL(patch.src);
      send({ say: "seen" });
    };
    patch.onload = function () {
      brush.drawImage(patch, corner.getUint16(0), corner.getUint16(2));
      URL.revokeObjectURL(patch.src);
      send({ say: "seen" });
      if (socket && stage.hidden) {
        keepCode();
        stage.hidden = false;
        porch.hidden = true;
      }
    };
    patch.src = URL.createObjectURL(new Blob([data.slice(4)], { type: "image/jpeg" }));
  }

  /** @param {MessageEvent} event */
  function hear(event) {
    later(ask, QUIET);
    if (typeof event.data !== "string") return paint(event.data);
    var message = JSON.parse(event.data);
    if (message.say === "stranger") {
      hangUp();
      say(message.why, true);
    } else if (message.say === "trouble") {
      hangUp();
      say(message.why);
      later(connect, TRY_AGAIN);
    }
  }

  function connect() {
    hangUp();
    socket = new WebSocket("ws://" + location.host + "/socket");
    socket.binaryType = "arraybuffer";
    socket.onopen = function () {
      send({ say: "hello", code: code, screen: true });
      later(ask, QUIET);
    };
    socket.onmessage = hear;
    socket.onclose = lost;
    later(lost, PATIENCE);
  }

  door.onsubmit = function (event) {
    event.preventDefault();
    code = typed.value.replace(/[^a-z]/gi, "").toUpperCase();
    if (!code) return;
    history.replaceState(null, "", "#" + code);
    connect();
  };

  stage.onclick = function () {
    var older = /** @type {{webkitRequestFullscreen?: () => void}} */ (stage);
    var fill = stage.requestFullscreen || older.webkitRequestFullscreen;
    if (fill) fill.call(stage);
  };

  if (code) connect();
  else say("", true);
})();
