import { at, edge } from 'upright/sdk/svg';
import { disc, emoji, FACES, INKS, inked, line, slab } from './svg.ts';
import type { SetArt } from './tile.ts';

const { red, blue, green, black, white, purple, orange, teal } = INKS;

const HAIRLINES = '一二三';

type Spot = readonly [x: number, y: number, color: string, degrees?: number];

const row = (y: number, color: string, ...xs: number[]) => xs.map((x): Spot => [x, y, color]);
const column = (x: number, color: string, ...ys: number[]) => ys.map((y): Spot => [x, y, color]);
// The stroke thickens hairlines that would vanish on a small screen.
const character = (text: string, size: number, color: string) =>
  inked(
    text,
    FACES.brush,
    size,
    color,
    edge(color, size * (text === '萬' ? 0 : HAIRLINES.includes(text) ? 0.1 : 0.024)),
  );

function dots(radius: number, ...spots: Spot[][]): string {
  const dot = ([x, y, color]: Spot) =>
    disc(x, y, radius, color) + disc(x, y, radius * 0.6, white) + disc(x, y, radius * 0.44, color);
  return spots.flat().map(dot).join('');
}

function bamboo(length: number, width: number, ...spots: Spot[][]): string {
  const half = length / 2;
  const cane = (color: string) =>
    slab(-width * 0.38, -half, width * 0.76, length, 2, color) +
    [-half, -2.5, half - 5].map((y) => slab(-width / 2, y, width, 5, 2.5, color)).join('') +
    line(`M0 ${6 - half}V-4M0 4V${half - 6}`, white, width * 0.13);
  return spots
    .flat()
    .map(([x, y, color, degrees]) => at(x, y, cane(color), 1, degrees))
    .join('');
}

const petals = Array.from({ length: 12 }, (_, index) => at(0, 0, disc(0, -29, 4.2, white), 1, index * 30));
const DOTS = [
  disc(0, 0, 38, green) + petals.join('') + disc(0, 0, 22, white) + dots(18, row(0, red, 0)),
  dots(21, row(-23, green, 0), row(23, blue, 0)),
  dots(16, row(-30, blue, -22), row(0, red, 0), row(30, green, 22)),
  dots(18, row(-22, blue, -20), row(-22, green, 20), row(22, green, -20), row(22, blue, 20)),
  dots(15, row(-29, blue, -23, 23), row(0, red, 0), row(29, blue, -23, 23)),
  dots(14, row(-32, green, -17, 17), row(3, red, -17, 17), row(32, red, -17, 17)),
  dots(
    12,
    row(-35, green, -26),
    row(-26, green, 0),
    row(-17, green, 26),
    row(11, blue, -15, 15),
    row(36, blue, -15, 15),
  ),
  dots(11.5, column(-15, black, -36, -12, 12, 36), column(15, black, -36, -12, 12, 36)),
  dots(12.5, row(-30, blue, -26, 0, 26), row(0, red, -26, 0, 26), row(30, green, -26, 0, 26)),
];

const zigzag = (y: number, lean: number): Spot[] => [
  ...row(y, green, -30, 30),
  [-12, y, green, lean],
  [12, y, green, -lean],
];
const BAMBOOS = [
  emoji('peacock', 82),
  bamboo(43, 19, row(-23, green, 0), row(23, green, 0)),
  bamboo(43, 18, row(-23, red, 0), row(23, green, -21, 21)),
  bamboo(42, 18, row(-23, green, -18, 18), row(23, green, -18, 18)),
  bamboo(42, 16, column(-27, green, -23, 23), row(0, red, 0), column(27, green, -23, 23)),
  bamboo(42, 16, row(-23, green, -26, 0, 26), row(23, blue, -26, 0, 26)),
  bamboo(28, 16, row(-32, red, 0), row(0, green, -26, 0, 26), row(32, green, -26, 0, 26)),
  bamboo(41, 13, zigzag(-23, 32), zigzag(23, -32)),
  bamboo(28, 16, column(-26, green, -32, 0, 32), column(0, red, -32, 0, 32), column(26, green, -32, 0, 32)),
];

// The numeral is large and the "ten thousand" small, because only the numeral tells these tiles apart.
const CHARACTERS = [...'一二三四五六七八九'].map(
  (numeral, index) =>
    at(0, -17, character(numeral, 66, [black, blue, green, purple, orange, teal, black, red, blue][index] ?? black)) +
    at(0, 32, character('萬', 35, red)),
);

const WINDS = [...'東南西北'].map((wind, index) => character(wind, 80, [black, blue, purple, teal][index] ?? black));
const DRAGONS = [
  character('中', 88, red),
  character('發', 80, green),
  slab(-28, -37, 56, 74, 5, 'none', edge(blue, 8)) + slab(-17, -26, 34, 52, 2, 'none', edge(blue, 3)),
];

const FLOWERS = ['cherry-blossom', 'tulip', 'sunflower', 'hibiscus'].map((name) => emoji(name, 70));
const SEASONS = ['seedling', 'sun', 'maple-leaf', 'snowflake'].map((name) => emoji(name, 72));

// The suits take turns, so a set-up with few kinds still shows them all.
const SUITS = [DOTS, BAMBOOS, CHARACTERS, [...DRAGONS, ...WINDS]];
const PLAIN = DOTS.flatMap((_, rank) => SUITS.flatMap((suit) => suit[rank] ?? []));

export const shanghai: SetArt = { back: '#d98a1f', faces: [...FLOWERS, ...SEASONS, ...PLAIN] };
