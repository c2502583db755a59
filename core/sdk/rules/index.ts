/** The part of the SDK that needs no browser: safe in rules, workers and tests. */
export { DIRECTIONS, type Direction, isDirection, type Player } from '../../input/controls.ts';
export { type Box, boxAround, centerOf, contains, fitGrid, type Grid, inset, type Point, split } from './box.ts';
export { cheapest } from './cheapest.ts';
export { Clicks } from './clicks.ts';
export { faded, fillOf } from './color.ts';
export { type CursorMap, cursorMap, routesFrom, STEPS } from './cursor.ts';
export { Random } from './random.ts';
export { formatScore, type Outcome, type Score } from './score.ts';
export { type Message, message, type Texts, textsFrom } from './texts.ts';
export { type Cancel, type Clock, fixedSteps, formatClock } from './time.ts';
export { Turns } from './turns.ts';
