// What outlasts a reload. A browser that keeps nothing still plays, until it is reloaded.

const fallback = new Map();

export function recall(name, otherwise) {
  try {
    const text = fallback.get(name) || localStorage.getItem(name);
    return text ? JSON.parse(text) : otherwise;
  } catch (_) {
    return otherwise;
  }
}

export function keep(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(name, text);
    fallback.delete(name);
  } catch (_) {
    fallback.set(name, text);
  }
}

/** From the address if it has one, as it does after a scan; else the one last used. */
export function roomCode() {
  return location.hash.slice(1, 21).toUpperCase() || recall("room", "");
}

export function useRoomCode(code) {
  history.replaceState(null, "", `#${code.replace(/[^a-z]/gi, "").toUpperCase()}`);
}

export function forget(name) {
  fallback.delete(name);
  try {
    localStorage.removeItem(name);
  } catch (_) {
    // It was never kept.
  }
}

/** The page and the move that were open. They outlast a reload, but a fresh scan starts afresh. */
export const lastPlace = () => history.state || { tab: "play", opened: "" };

export function keepPlace(place) {
  try {
    history.replaceState(place, "");
  } catch (_) {
    // Safari limits how often it may be asked.
  }
}
