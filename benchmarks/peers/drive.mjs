// The load driver: node drive.mjs ADAPTER URL
//
// It keeps its rooms open, answers each JSON line on standard input with one on standard output,
// and stops when standard input closes. A failure is {"error": "…"} and exit code 1.
//
//   {"open": 50}             Open 50 more rooms of 8 sockets. Answers {"rooms": total}.
//   {"close": true}          Close every room. Answers {"rooms": 0}.
//   {"run": 2}               Play for 2 s, each room flipping as soon as it can.
//   {"run": 2, "rate": 500}  Play for 2 s at 500 flips a second, spread evenly over the rooms.
//
// A run answers with turn_backs, seconds, and latencies_ms, which has one for each flip, and
// leaves no move in flight. A latency is from a flip's sending to the last of its 8 screens.
// Turning back is not a flip, so CPU time divided by flips includes it.
//
// adapters/ADAPTER.mjs exports `async openRoom(url)`, which seats 8 sockets, deals, and returns:
//
//   table()         {faceDown: positions, missed: boolean, over: boolean}, as the screens show it
//   flip(position)  for the seat on turn; resolves when all 8 screens have the change
//   turnBack()      the same, after a miss
//   close()
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const STALL_SECONDS = 20;
const OPEN_AT_ONCE = 10;

const [adapter, url] = process.argv.slice(2);
if (!url) {
  console.error("Usage: node drive.mjs ADAPTER URL");
  process.exit(2);
}
const { openRoom } = await import(`./adapters/${adapter}.mjs`);
const rooms = [];

async function open(count) {
  for (let left = count; left > 0; left -= OPEN_AT_ONCE) {
    const opening = Array.from({ length: Math.min(left, OPEN_AT_ONCE) }, () => openRoom(url));
    rooms.push(...(await within(STALL_SECONDS, Promise.all(opening), "A room did not open")));
  }
  return { rooms: rooms.length };
}

async function run(seconds, rate) {
  const gap = rate ? 1000 / rate : 0;
  // Out of step with any other driver on the same server.
  const start = performance.now() + Math.random() * gap;
  const end = start + seconds * 1000;
  const latencies = [];
  let turnBacks = 0;

  async function play(index) {
    for (let due = start + index * gap; due < end; due += rooms.length * gap) {
      const now = performance.now();
      if (now >= end) return;
      if (due > now) await sleep(due - now);
      const room = rooms[index];
      const { faceDown } = room.table();
      // A flip held up by its room's last move has been waiting since it was due.
      const sent = rate && due < now ? due : performance.now();
      await room.flip(faceDown[Math.floor(Math.random() * faceDown.length)]);
      latencies.push(performance.now() - sent);

      const { missed, over } = room.table();
      if (over) {
        room.close();
        rooms[index] = await openRoom(url);
      } else if (missed) {
        await room.turnBack();
        turnBacks += 1;
      }
    }
  }

  const playing = Promise.all(rooms.map((_, index) => play(index)));
  await within(seconds + STALL_SECONDS, playing, "A move did not reach all of its screens");
  const elapsed = (performance.now() - start) / 1000;
  return { turn_backs: turnBacks, seconds: elapsed, latencies_ms: latencies };
}

function closeAll() {
  for (const room of rooms.splice(0)) room.close();
  return { rooms: 0 };
}

function within(seconds, work, complaint) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(complaint)), seconds * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function obey(line) {
  const { open: count, run: seconds, rate, close } = JSON.parse(line);
  if (close) return closeAll();
  if (Number.isInteger(count) && count > 0) return open(count);
  if (Number.isFinite(seconds) && seconds > 0 && (rate == null || rate > 0)) {
    if (rooms.length === 0) throw new Error("Open some rooms first");
    return run(seconds, rate);
  }
  throw new Error(`Expected {"open": rooms} or {"run": seconds, "rate": flips}, not ${line}`);
}

const answer = (reply) =>
  new Promise((resolve) => process.stdout.write(`${JSON.stringify(reply)}\n`, resolve));

try {
  for await (const line of createInterface({ input: process.stdin })) {
    await answer(await obey(line));
  }
  process.exit(0);
} catch (error) {
  await answer({ error: String(error.message ?? error) });
  process.exit(1);
}
