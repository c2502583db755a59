/** Prints the design tables of docs/games/tautology.md: `npx tsx plugins/tautology/tools/tune.ts [GAMES]`. */
import { Random } from 'upright/sdk/rules';
import { autopilot } from '../rules/autopilot.ts';
import { areAdjacent, BOARD_TILES, type Board, FULL_BOARD } from '../rules/board.ts';
import { FIRST_LEVEL_SECONDS, SECOND, startCountdown, type TimeSetting } from '../rules/clock.ts';
import { PACES, type Pace } from '../rules/computer.ts';
import { deal, plainShuffle } from '../rules/deal.ts';
import { startLevel } from '../rules/game.ts';
import { type Entrant, STANDARD_HELPS } from '../rules/options.ts';
import { openPairs } from '../rules/pairs.ts';
import { PRESETS, STANDARD } from '../rules/presets.ts';
import { Seat } from '../rules/seat.ts';
import { Session } from '../rules/session.ts';
import { type Counts, isSpecial } from '../rules/tiles.ts';
import { SimulatedTime } from './simulated-time.ts';

const GAMES = Number(process.argv[2] ?? 200);
const PAIRS = BOARD_TILES / 2;
const DEALS_PER_GAME = 10;
const paces = Object.keys(PACES) as Pace[];

const sample = <T>(size: number, play: (random: Random) => T) =>
  Array.from({ length: size }, (_, seed) => play(new Random(seed)));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (values: number[], digits = 0) => `${(100 * mean(values)).toFixed(digits)}%`;
const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

function entrant(pace: Pace, time: TimeSetting): Entrant {
  return { player: 1, tileSet: 'shanghai', control: 'cursor', speedX: 1, speedY: 1, helps: STANDARD_HELPS, time, pace };
}

function playUntimedLevel(counts: Counts, pace: Pace, random: Random) {
  const time = new SimulatedTime();
  const { board } = deal(FULL_BOARD, counts, random);
  const game = startLevel({ score: 0, helps: 0 }, 1, board, startCountdown('off', 1, 0));
  const seat = new Seat(entrant(pace, 'off'), game, time);
  let steps = 0;
  seat.listen(({ type }) => {
    if (type === 'moved') steps++;
  });
  autopilot(seat, pace, time, random);
  time.pass();
  return { cleared: seat.game.end?.how === 'cleared', seconds: time.now() / SECOND, steps };
}

function playGame(pace: Pace, setting: TimeSetting, random: Random) {
  const timers = new SimulatedTime();
  const setup = { entrants: [entrant(pace, setting)], counts: STANDARD.counts, sameLayout: true };
  const session = new Session(setup, FULL_BOARD, random, {
    clock: timers,
    text: () => '',
    requestCredit: async () => true,
    record() {},
    finish() {},
  });
  timers.pass();
  return { levels: (session.seats[0]?.game.level ?? 1) - 1, minutes: timers.now() / SECOND / 60 };
}

function adjacentShare(make: (random: Random) => Board): string {
  const adjacent = (board: Board) => openPairs(board).filter((pair) => areAdjacent(board, pair)).length / PAIRS;
  return percent(sample(GAMES * DEALS_PER_GAME, make).map(adjacent), 1);
}

row('Preset', 'Kinds', 'Special tiles', 'Seconds to clear', 'Checkmated', 'Adjacent: dealt', 'Adjacent: shuffled');
for (const { title, counts } of PRESETS) {
  const levels = sample(GAMES, (random) => playUntimedLevel(counts, 'adept', random));
  row(
    title,
    counts.filter(Boolean).length,
    counts.filter((_, kind) => isSpecial(kind)).reduce((sum, count) => sum + count),
    mean(levels.filter(({ cleared }) => cleared).map(({ seconds }) => seconds)).toFixed(0),
    percent(levels.map(({ cleared }) => Number(!cleared))),
    adjacentShare((random) => deal(FULL_BOARD, counts, random).board),
    adjacentShare((random) => plainShuffle(FULL_BOARD, counts, random)),
  );
}

row('Pace', 'Seconds a pair', 'Stick presses a pair');
for (const pace of paces) {
  const levels = sample(GAMES, (random) => playUntimedLevel(STANDARD.counts, pace, random)).filter((l) => l.cleared);
  const perPair = (key: 'seconds' | 'steps') => mean(levels.map((level) => level[key] / PAIRS)).toFixed(1);
  row(pace, perPair('seconds'), perPair('steps'));
}

row('Time', 'First level', ...paces);
for (const setting of ['easy', 'normal', 'hard', 'frantic'] as const) {
  const results = paces.map((pace) => {
    const games = sample(GAMES / 4, (random) => playGame(pace, setting, random));
    const average = (key: 'levels' | 'minutes') => mean(games.map((game) => game[key])).toFixed(1);
    return `${average('levels')} levels, ${average('minutes')} min`;
  });
  row(setting, `${FIRST_LEVEL_SECONDS[setting]} s`, ...results);
}
