import { draftOf, setDraft } from "../lib/drafts.js";
import { toast } from "../lib/notices.js";
import { shorten } from "../lib/text.js";
import { isolate, said, t } from "../lib/words.js";

/** Room commands that must not land on a later screen than the one they were made for. */
const TIMELY = ["start", "end", "to_lobby"];
/** Refusals of a tap that came a moment late or twice. The screen already shows why. */
const HARMLESS = ["stale", "not_now", "not_your_turn", "too_fast"];
const LONGEST_LISTED_ON_TV = 18;

/** Answers and bets, which someone would miss. @param {Wire.Command} command */
const isPersonal = (command) => "seat" in command || command.type.startsWith("audience.");

/**
 * All that a screen is drawn from: the latest view, and what this device is in the middle of.
 * @template G, H
 */
export class Table {
  /**
   * @param {View<G, H>} view
   * @param {import("./connection.js").Connection} connection
   * @param {() => void} redraw
   */
  constructor(view, connection, redraw) {
    this.view = view;
    this.connection = connection;
    this.redraw = redraw;
    this.tv = connection.token === null;
    this.viewAt = performance.now();
    /** Choices that last until the step changes, even through a reload. @type {Record<string, any>} */
    this.local = draftOf(this.draftKey) ?? {};
    // On a shared device, a reload puts the cover back over a secret.
    delete this.local.uncovered;
    /** The open sheet. @type {(() => Child) | null} */
    this.sheet = null;
    this.alarm = { at: 0, timer: 0 };
  }

  get room() {
    return this.view.room;
  }
  get you() {
    return this.view.you;
  }
  get game() {
    return this.view.game;
  }
  get hand() {
    return this.view.hand;
  }

  get audience() {
    return this.view.audience;
  }

  /** Whether this is a TV that may show no way into the room. */
  get hidesCode() {
    return this.tv && this.room.audience.hide_code;
  }

  /** Everyone at this device who has not left. */
  get mine() {
    return this.you.people.filter((id) => this.person(id)?.left === false);
  }

  get players() {
    return this.room.people.filter((person) => !person.watching && !person.left);
  }

  /** Whether several players look at this one screen. */
  get shared() {
    return this.players.filter(({ id }) => this.mine.includes(id)).length > 1;
  }

  /** The options, with any changes that are still on their way. */
  get options() {
    return Object.assign({}, this.room.options, ...this.sending("configure").map((c) => c.options));
  }

  /** Seconds left on the game's timer, if it runs. */
  get remaining() {
    const { remaining } = this.view;
    if (remaining === null || this.room.paused) return remaining;
    return Math.max(0, remaining - (performance.now() - this.viewAt) / 1000);
  }

  get hostName() {
    const host = this.room.people.find((person) => person.hosts && !person.left);
    return host ? isolate(host.name) : t("play.theHost");
  }

  get draftKey() {
    return `${this.tv ? "tv" : "step"} ${this.room.code} ${this.view.step}`;
  }

  /** @param {View<G, H>} view */
  update(view) {
    if (view.step !== this.view.step) {
      if (draftOf(this.draftKey)) setDraft(this.draftKey, null);
      this.local = {};
    }
    if (view.room.playing !== this.room.playing) this.sheet = null;
    [this.view, this.viewAt] = [view, performance.now()];
  }

  /** @param {string} id */
  person(id) {
    return this.room.people.find((person) => person.id === id);
  }

  /** The team that someone plays for, or in the lobby will be dealt into. @param {string} id */
  teamOf(id) {
    const { teams } = this.room.playing ? this.room : this.room.advice;
    const team = teams.findIndex((members) => members.includes(id));
    return team < 0 ? undefined : `team${team + 1}`;
  }

  /** The name of a person, a team or the audience. @param {string} id */
  name(id, longest = Number.POSITIVE_INFINITY) {
    if (id === "audience") return t("audience.name");
    const team = /^team(\d+)$/.exec(id);
    if (team) return t("play.team", { number: Number(team[1]) });
    return isolate(shorten(this.person(id)?.name ?? "?", longest));
  }

  /** For a sentence. A TV has no room for several long ones. @param {string[]} ids */
  names(ids) {
    const longest = this.tv && ids.length > 1 ? LONGEST_LISTED_ON_TV : undefined;
    return ids.map((id) => this.name(id, longest));
  }

  /** @param {Wire.Command["type"]} type */
  can(type) {
    const hand = /** @type {Wire.Hand | null} */ (this.room.paused ? null : this.hand);
    return this.you.actions.includes(type) || Boolean(hand?.actions.includes(type));
  }

  /**
   * Commands of this step that the server has yet to answer, so that a tap can show at once.
   * @template {Wire.Command["type"]} T
   * @param {T} type
   * @returns {Array<Extract<Wire.Command, { type: T }>>}
   */
  sending(type) {
    return [...this.connection.unanswered.values()]
      .filter(
        ({ command, step }) => command.type === type && (step ?? this.view.step) === this.view.step,
      )
      .map(({ command }) => /** @type {any} */ (command));
  }

  /** Send a command, and leave any refusal to the caller. @param {Wire.Command} command */
  attempt(command) {
    const timely = command.type.includes(".") || TIMELY.includes(command.type);
    const answered = this.connection.send(command, timely ? this.view.step : null);
    this.redraw();
    return answered;
  }

  /**
   * @param {Wire.Command} command @param {string[]} harmless a game's own codes for a late tap
   * @returns {Promise<boolean>} whether it was carried out
   */
  async send(command, harmless = []) {
    const refusal = await this.attempt(command);
    if (refusal && ![...HARMLESS, ...harmless].includes(refusal.code)) toast(said(refusal));
    else if (refusal?.code === "stale" && isPersonal(command)) toast(t("play.tooLate"));
    return !refusal;
  }

  /** @param {Record<string, any>} changes */
  set(changes) {
    setDraft(this.draftKey, Object.assign(this.local, changes));
    this.redraw();
  }

  /** The props of a field whose text is kept in `local`. @param {string} name */
  typed(name, initial = "") {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) =>
      setDraft(this.draftKey, Object.assign(this.local, { [name]: target.value }));
    return { value: this.local[name] ?? initial, oninput };
  }

  /** @param {(() => Child) | null} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.redraw();
  }

  /** Ask, while drawing, to be drawn again. @param {number} ms */
  redrawIn(ms) {
    const [now, { at, timer }] = [performance.now(), this.alarm];
    if (at && at <= now + ms) return;
    clearTimeout(timer);
    const ring = () => {
      this.alarm.at = 0;
      this.redraw();
    };
    this.alarm = { at: now + ms, timer: setTimeout(ring, ms) };
  }
}
