/** The manifest's `options`. It is generated because it repeats itself: two players, 42 tiles, ten presets. */
import { BOARD_TILES } from '../rules/board.ts';
import { FIRST_LEVEL_SECONDS } from '../rules/clock.ts';
import { STANDARD_HELPS, STANDARD_ROUNDS, tileId } from '../rules/options.ts';
import { PRESETS, STANDARD } from '../rules/presets.ts';
import { groupOf, isSpecial, type Kind, MOST_OF_A_KIND, SPECIAL_KINDS, type TileSet } from '../rules/tiles.ts';

const FOR_TWO = { 'x-when': { players: [2] } };
const AGAINST_COMPUTER = { players: [1], rival: ['novice', 'adept', 'master'] };
const ON_SPLIT_SCREEN = { 'x-when': [{ players: [2] }, AGAINST_COMPUTER] };
const IF_COMPETITIVE = { 'x-when': [{ players: [2], type: ['competitive'] }, AGAINST_COMPUTER] };

const option = (value: string, title: string, description: string, more = {}) => ({
  const: value,
  title,
  description,
  ...more,
});
const number = (title: string, description: string, minimum: number, maximum: number, initial: number) => ({
  type: 'integer',
  title,
  description,
  minimum,
  maximum,
  default: initial,
});
const page = (title: string, description: string, properties: object) => ({
  type: 'object',
  title,
  description,
  default: {},
  properties,
});

const SETS: Record<TileSet, [title: string, groups: string]> = {
  shanghai: ['Shanghai', 'flowers and seasons'],
  eddies: ["Eddie's", 'fruit and elements'],
  ripley: ['Ripley', 'runes and mirrors'],
  numbers: ['Numbers', 'arrows and symbols'],
  fuji: ['Fuji', 'fujis and balls'],
};

const tileSet = (title: string) => ({
  title,
  default: 'shanghai',
  oneOf: Object.entries(SETS).map(([id, [name, groups]]) =>
    option(id, name, `Special groups: ${groups}.`, {
      'x-icon': `assets/tiles/${id}.svg#${tileId(SPECIAL_KINDS)}`,
    }),
  ),
});

const timed = (setting: keyof typeof FIRST_LEVEL_SECONDS, title: string, note = '') =>
  option(setting, title, `${FIRST_LEVEL_SECONDS[setting]} seconds for the first level.${note}`);

const playerPage = (title: string) =>
  page(title, 'Time, helps and controls.', {
    time: {
      title: 'Time',
      default: 'normal',
      oneOf: [
        option('off', 'Off', 'No clock. These scores have a table of their own.', { 'x-freePlayOnly': true }),
        timed('easy', 'Easy', ' Scores go to the Casual table.'),
        timed('normal', 'Normal'),
        timed('hard', 'Hard'),
        timed('frantic', 'Frantic'),
      ],
    },
    helps: number(
      'Helps',
      `A help takes a pair for you. With more than ${STANDARD_HELPS}, scores go to the Casual table.`,
      0,
      20,
      STANDARD_HELPS,
    ),
    control: {
      title: 'Control',
      default: 'cursor',
      oneOf: [
        option('cursor', 'Tile to tile', 'The stick or keys jump from one tile to the next.'),
        option('pointer', 'Stick pointer', 'The stick or keys steer a free pointer.'),
        option('mouse', 'Mouse', 'The mouse or trackball is yours. If both ask for it, player 1 has it.'),
      ],
    },
    speedX: number('X speed', 'How fast a stick pointer or a limited mouse moves across.', 1, 10, 5),
    speedY: number('Y speed', 'How fast a stick pointer or a limited mouse moves up and down.', 1, 10, 5),
  });

const tileRow = (count: number, kind: Kind) => ({
  type: 'integer',
  title: isSpecial(kind) ? `Special group ${groupOf(kind) === 0 ? 1 : 2}` : `Tile ${kind + 1 - SPECIAL_KINDS}`,
  minimum: 0,
  maximum: MOST_OF_A_KIND,
  multipleOf: 2,
  default: count,
  'x-icon': `assets/tiles/{tileSet1}.svg#${tileId(kind)}`,
});

const byTile = <T>(values: readonly T[]) => Object.fromEntries(values.map((value, kind) => [tileId(kind), value]));

const configurator = {
  ...page(
    'Configure tiles',
    'How often each tile appears. Presets 1 to 6 are ranked; other set-ups go to the Casual table.',
    byTile(STANDARD.counts.map(tileRow)),
  ),
  'x-layout': 'grid',
  'x-total': { title: 'Tiles', minimum: BOARD_TILES, maximum: BOARD_TILES },
  'x-presets': PRESETS.map(({ title, counts }) => ({ title, values: byTile(counts) })),
};

export const OPTIONS_FORM = {
  type: 'object',
  properties: {
    rival: {
      title: 'Rival',
      default: 'none',
      'x-when': { players: [1] },
      oneOf: [
        option('none', 'None', 'Clear level after level against the clock.'),
        option('novice', 'Novice computer', 'A competitive game against a rival who takes its time.'),
        option('adept', 'Adept computer', 'A competitive game against a practised rival.'),
        option('master', 'Master computer', 'A competitive game against a very quick rival.'),
      ],
    },
    type: {
      title: 'Game type',
      default: 'competitive',
      ...FOR_TWO,
      oneOf: [
        option('competitive', 'Competitive', 'The first to clear takes the bonus. The best score wins.'),
        option('separate', 'Separate', 'Each plays a game of their own, for as long as they last.'),
      ],
    },
    tileSet1: tileSet('Tile set'),
    tileSet2: { ...tileSet('Player 2 tile set'), ...FOR_TWO },
    more: page('More options', 'Time, helps, controls, rounds and the tiles on the board.', {
      p1: playerPage('Player 1'),
      p2: { ...playerPage('Player 2'), ...FOR_TWO },
      tiles: configurator,
      layout: {
        title: 'Tile layout',
        default: 'same',
        ...ON_SPLIT_SCREEN,
        oneOf: [
          option('same', 'Same', 'On a split screen both get the same board: fair, but you can be copied.'),
          option('different', 'Different', 'On a split screen each gets a board of their own.'),
        ],
      },
      rounds: {
        ...number(
          'Rounds',
          `The length of a competitive game. With more than ${STANDARD_ROUNDS}, scores go to the Casual table.`,
          1,
          99,
          STANDARD_ROUNDS,
        ),
        ...IF_COMPETITIVE,
      },
      limitMouse: {
        type: 'boolean',
        title: 'Limit mouse',
        description: "Holds the mouse to its player's X and Y speed, to be fair to a stick.",
        default: false,
        ...FOR_TWO,
      },
    }),
  },
};
