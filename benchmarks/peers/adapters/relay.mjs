// The relay has no rules, so the game is played here, and only its messages go through the server.
import { randomUUID } from "node:crypto";
import { flip, newTable, SEATS, shuffle, turnBack } from "../memory.mjs";
import { Socket } from "../socket.mjs";

// About the size of one of Matchnight's updates, and of an entry in its log.
const MESSAGE = Buffer.alloc(180, "x");

export async function join(url, screens) {
  const address = `${url}/${randomUUID()}`;
  const sockets = [];
  for (let seat = 0; seat < SEATS; seat++) {
    await new Promise((onOpen) => {
      const onError = (error) => screens.fail(error);
      sockets.push(new Socket(address, { onOpen, onMessage: () => screens.saw(seat), onError }));
    });
  }

  let [table, layout, turn] = [newTable(), shuffle(), 0];
  return {
    send(seat, type, position) {
      if (type === "flip") flip(table, layout, seat, position);
      else if (type === "deal") [table, layout] = [newTable(), shuffle()];
      else if (turnBack(table)) turn = (turn + 1) % SEATS;
      sockets[seat].send(MESSAGE);
    },
    table: () => ({ ...table, turn }),
    close: () => sockets.map((socket) => socket.close()),
  };
}
