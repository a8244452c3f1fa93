// A miss that reaches a slow phone together with the next turn must still be seen, and a card
// that is turning back needs its face until it is down.

const SHORTEST_MISS_MS = 1000;
const TURNING_MS = 400;

/** @type {Map<number, { face: string, partner: boolean, upUntil: number, missedAt: number | null }>} */
const held = new Map();

/** The faces to draw now. @param {TompkinTable} table */
export function showing(table) {
  const now = performance.now();
  const { up, phase } = table.game;
  for (const { position, face, partner } of up) {
    const missedAt = phase.type === "missed" ? (held.get(position)?.missedAt ?? now) : null;
    held.set(position, { face, partner, upUntil: Number.POSITIVE_INFINITY, missedAt });
  }
  /** @type {Map<number, { face: string, partner: boolean, up: boolean }>} */
  const faces = new Map();
  for (const [position, card] of held) {
    if (!Number.isFinite(card.upUntil) && !up.some((one) => one.position === position)) {
      // A miss that stays up until a tap has been seen by whoever tapped.
      const mustStay = card.missedAt !== null && table.options.miss_seconds > 0;
      card.upUntil = Math.max(now, mustStay ? Number(card.missedAt) + SHORTEST_MISS_MS : 0);
    }
    const next = now < card.upUntil ? card.upUntil : card.upUntil + TURNING_MS;
    if (next <= now) held.delete(position);
    else faces.set(position, { ...card, up: now < card.upUntil });
    if (next > now && Number.isFinite(next)) table.redrawIn(next - now + 10);
  }
  return faces;
}

/** So that no card of this game shows in the next. */
export const forgetFaces = () => held.clear();
