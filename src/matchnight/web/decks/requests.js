import { say } from "../words/decks.js";
import { say as room } from "../words/room.js";

export const MAX_BYTES = 2 * 1024 * 1024;

/** What the host is told, one sentence to a line. */
export class Trouble extends Error {
  /** @param {string[]} lines */
  constructor(...lines) {
    super(lines.join(" "));
    this.lines = lines;
  }
}

/**
 * Send a file as it is, and anything else as JSON. Throws Trouble.
 * @param {string} path @param {object} body @param {Record<string, string>} [headers]
 * @returns {Promise<any>} the answer's JSON, or else a file
 */
export async function post(path, body, headers) {
  const sent = body instanceof ArrayBuffer ? body : JSON.stringify(body);
  let message = room.unreachable;
  try {
    const response = await fetch(path, { method: "POST", body: sent, headers });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    if (response.ok) return await (isJson ? response.json() : response.blob());
    if (isJson) message = (await response.json()).message;
    else if (response.status === 413) message = say.proxyLimit;
  } catch {
    // The message above says all that is known.
  }
  throw new Trouble(message);
}

/**
 * Put a deck in play. Throws Trouble.
 * @param {Table} table @param {import("./saved.js").Kind} kind
 * @param {{ name?: string, cards?: any[], folder?: string, mixed: boolean }} choice
 */
export async function useDeck(table, kind, choice) {
  const { room, connection } = table;
  const headers = { "Matchnight-Token": connection.token ?? "" };
  await post(`api/rooms/${room.code}/decks/${kind}`, choice, headers);
  // Whoever brings their own dares means them to be played.
  if (room.options.dares === false) table.send({ type: "configure", options: { dares: true } });
}

/** @param {File} file @returns {Promise<ArrayBuffer>} */
export const bytesOf = (file) =>
  new Response(file).arrayBuffer().catch(() => {
    throw new Trouble(say.paste.unreadable(file.name));
  });

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
