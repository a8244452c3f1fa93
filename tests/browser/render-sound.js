// Renders the effects and the games' music without playing them, each at its loudest.
async ({ games, whole }) => {
  const load = (path) => import(new URL(path, location.href));
  const { createOutput } = await load("web/sound/synth.js");
  const { lengthInSteps, playLooped, playOnce, stepsOf } = await load("web/sound/sequencer.js");
  const folders = ["web/sound", ...games.map((game) => `games/${game}/web`)];
  const modules = await Promise.all(folders.map((folder) => load(`${folder}/effects.js`)));
  const EFFECTS = Object.assign({}, ...modules.map((one) => one.EFFECTS));
  const { MUSIC_LEVEL } = await load("web/sound/player.js");
  const rate = whole ? 44100 : 22050;
  // The limiter fades in when it is new.
  const LEAD_IN = 0.3;

  async function render(seconds, play) {
    const audio = new OfflineAudioContext(1, Math.ceil((LEAD_IN + seconds) * rate), rate);
    const output = createOutput(audio);
    const music = new GainNode(audio, { gain: MUSIC_LEVEL });
    music.connect(output);
    play(output, music);
    return (await audio.startRendering()).getChannelData(0).slice(LEAD_IN * rate);
  }

  const decibels = (level) => Math.round(200 * Math.log10(level + 1e-6)) / 10;
  const peak = (samples) => decibels(samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0));
  const rms = (samples) =>
    decibels(Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length));
  const describe = (samples) => ({
    peak: peak(samples),
    rms: rms(samples),
    ending: peak(samples.slice(-200)),
    samples: whole ? Array.from(samples, (x) => Math.round(x * 32767)).join() : "",
  });

  const [effects, loops] = [{}, {}];
  for (const [name, tune] of Object.entries(EFFECTS)) {
    const seconds = lengthInSteps(tune) * tune.step + 1.6;
    effects[name] = describe(await render(seconds, (output) => playOnce(output, tune, LEAD_IN)));
  }
  const pile = await render(2, (output) => {
    for (const tune of Object.values(EFFECTS)) playOnce(output, tune, LEAD_IN);
  });
  for (const game of games) {
    for (const [name, tune] of Object.entries((await load(`games/${game}/web/music.js`)).tunes)) {
      const steps = lengthInSteps(tune);
      // The last bar or so, or all of them, and then the first again.
      const [from, to] = [whole ? 0 : steps - 8, steps + 8];
      const samples = await render((to - from) * tune.step, (_, music) =>
        playLooped(music, tune, LEAD_IN - from * tune.step, [from, to]),
      );
      const bar = Math.floor(8 * tune.step * rate);
      const bars = tune.parts.flatMap(([, notes]) => (notes.includes("|") ? notes.split("|") : []));
      loops[`${game}-${name}`] = {
        ...describe(samples),
        seam: rms(samples.slice(-bar)) - rms(samples.slice(-2 * bar, -bar)),
        leftOver: tune.parts.map(([, notes]) => steps % stepsOf(notes).length),
        barLengths: [...new Set(bars.map((notes) => stepsOf(notes).length))],
      };
    }
  }
  return { rate, effects, loops, pile: describe(pile) };
};
