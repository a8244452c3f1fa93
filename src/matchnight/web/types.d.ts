type Child = import("./lib/dom.js").Child;
type Sketch = import("./lib/dom.js").Sketch;
type Table<G = any, H = any> = import("./room/table.js").Table<G, H>;
type MemberTable<G = any> = import("./audience/member.js").MemberTable<G>;

declare namespace Wire {
  type Command = Commands[keyof Commands];
}

type Refusal = { code: string; message: string; phrase?: Wire.Phrase | null };

type View<G = any, H = any> = {
  step: number;
  remaining: number | null;
  room: Wire.RoomView;
  presence: Wire.Presence;
  you: Wire.You;
  audience: Wire.AudienceView;
  game: G;
  hand: H;
  /** Only in the audience, where `you`, `hand` and `presence` are empty. */
  member?: Wire.Member;
};

/** What a room needs of a game's folder. */
type GameScreens = {
  /** Nothing is drawn until this has settled, as when the game loads a stylesheet of its own. */
  ready?: Promise<unknown>;
  /** The screen during play and at the finish. */
  draw(table: Table): Child;
  /** Sounds, speech and effects for a view that has just arrived. */
  cue?(table: Table, before: View | null): void;
  /** The options that the lobby shows at once, and those behind "House rules". */
  mainOptions?(table: Table): Child;
  houseRules?(table: Table): Child;
  /** The house rules that give the audience a say. */
  audienceRules?(table: Table): Child;
  /** How to play, in a few sentences. */
  rules?(options: any): string[];
  /** Whether cards are drawn with these options, and the option that switches the deck on. */
  usesDeck?(options: any): boolean;
  deckSwitch?: string;
  /** Whether the room's pictures are shown with these options. Then the lobby takes selfies. */
  usesPictures?(options: any): boolean;
  /** The animated lesson that opens a first game. Its scenes share 20 seconds equally. */
  lesson?(table: Table): Scene[] | Promise<Scene[]>;
  /** What "Print cards" adds to the query of the game's printable page. */
  printChoices?(options: any, room: Wire.RoomView): Record<string, string>;
  /** Where it differs from the usual green felt. */
  cloth?(table: Table): string;
};

/** A game's audience.js: what a member sees during play. Members are sent no hand. */
type AudienceScreens = Pick<GameScreens, "ready" | "draw" | "cue" | "cloth"> & {
  emptyHand?: object;
};

/** The picture fills a box of 24 by 18 em, and is hidden from screen readers. */
type Scene = { caption: string; picture: Child };

type Tune = import("./sound/sequencer.js").Tune;

/** A game's music.js: its loops, of which one is "lobby", and which of them suits the game now. */
type Music = {
  tunes: Record<string, Tune>;
  mood(table: Table): string | null;
};

/** A game's pad-setup.js: the one option that the home page asks for, and those for so many players. */
type PadSetup = {
  option: string;
  choices(): Array<[any, string]>;
  fit(players: number): object;
};

/** What server/pages.py writes into a page. */
type Given = {
  language: string;
  languages: string[];
  words: Record<string, string>;
  /** The address of the rest of the words, if `words` is not all of them. */
  laterWords: string | null;
  installed: Record<
    string,
    {
      box: boolean;
      symbols: boolean;
      lobby: boolean;
      pad: boolean;
      music: boolean;
      audience: boolean;
      pages: string[];
    }
  >;
  /** Whether phones and TVs can join. Where they cannot, `appUrl` is a page about the app. */
  otherDevices: boolean;
  appUrl?: string;
  /** Relative addresses, with `{}` for a room's code or a printable page's name. */
  addresses: { room: string; print: string };
  // The rest is in print pages only.
  game: string;
  page: string;
  deck: any;
  cards: any[];
  links: string[];
};
