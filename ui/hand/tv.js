// The stage, in any browser: it is sent the patches of the picture that have changed.

import { h, render } from "./dom.js";
import { codePage, porch, waitPage } from "./door.js";
import { keep, roomCode } from "./kept.js";
import { Link } from "./link.js";

const TRY_AGAIN = 15000;

const stage = document.getElementById("stage");
const root = document.getElementById("hand");

function show(page) {
  stage.hidden = Boolean(page);
  root.hidden = !page;
  render(root, page);
}

function paint(data) {
  const corner = new DataView(data);
  const patch = new Image();
  patch.onload = patch.onerror = () => {
    URL.revokeObjectURL(patch.src);
    link.send({ say: "seen" });
    stage.getContext("2d").drawImage(patch, corner.getUint16(0), corner.getUint16(2));
    if (stage.hidden) keep("room", roomCode());
    show(null);
  };
  patch.src = URL.createObjectURL(new Blob([data.slice(4)], { type: "image/jpeg" }));
}

const link = new Link({
  quiet: 30000,
  hello: () => ({ code: roomCode(), screen: true }),
  heard(message) {
    if (message.say === "bytes") paint(message.data);
    if (message.say === "wait") show(waitPage(true));
    if (message.say === "trouble") {
      link.rest(TRY_AGAIN);
      show(porch(h("p.trouble", { role: "alert" }, message.why)));
    }
    if (message.say === "stranger") {
      link.stop();
      show(codePage(message.why, join));
    }
  },
  dropped: () => show(waitPage(false)),
});

function join() {
  link.connect();
}

stage.onclick = () => stage.requestFullscreen && stage.requestFullscreen();
if (roomCode()) join();
else show(codePage("", join));
