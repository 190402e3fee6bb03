// What the learner's page remembers. It belongs to one tab and goes with it, as school computers are shared.

const NAME = "writing";

/** Enough to tell one learner's link from another's, and too little to be of use as a key. */
const checksum = (key) => [...(key ?? "")].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);

/** What was kept for this key. Another learner's work is thrown away. */
export function recall(key) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(NAME));
    if (kept?.owner === checksum(key)) return kept.state;
    sessionStorage.removeItem(NAME);
  } catch {
    // A browser may forbid storage. The page works without it.
  }
  return {};
}

export function remember(key, state) {
  try {
    sessionStorage.setItem(NAME, JSON.stringify({ owner: checksum(key), state }));
  } catch {
    // As above.
  }
}
