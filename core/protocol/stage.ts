import * as v from 'valibot';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { type ControlEvent, PLAYERS, type Player, type PointerAction } from '../input/controls.ts';
import type { Point } from '../input/pointer.ts';
import type { Score } from '../sdk/rules/score.ts';
import type { Values } from '../settings/field.ts';
import type { Volume } from '../sound/speaker.ts';
import { SAVE_QUOTA_BYTES } from './games.ts';
import type { Mapping } from './key-map.ts';

export interface Launch {
  readonly mode: 'play' | 'demo';
  /** The operator is trying the game, so nothing is stored. */
  readonly isTrial?: boolean;
  readonly players: number;
  readonly freePlay: boolean;
  readonly seed: number;
  readonly options: Values;
  readonly settings: Values;
  readonly content: Values;
  readonly saves: Values;
  readonly volume: Volume;
}

export type ToStage =
  | { type: 'load'; manifest: Manifest; saves: Values }
  | { type: 'start'; launch: Launch }
  | { type: 'control'; event: ControlEvent }
  /** From 0 to 1 across the frame. */
  | { type: 'pointer'; action: PointerAction }
  | { type: 'command'; id: string }
  | { type: 'pause'; paused: boolean }
  | { type: 'volume'; volume: Volume }
  | { type: 'credit'; granted: boolean }
  /** A further player has bought in, and there are now this many. */
  | { type: 'join'; players: Player }
  /** The movement of a mouse, trackball or spinner, in its own counts. */
  | { type: 'roll'; by: Point }
  | { type: 'mapping'; mapping: Mapping }
  /** The players want the stick to be a pointer, or not. */
  | { type: 'stick'; points: boolean }
  /** The frame is about to go. The stage stores what is left, and answers `closed`. */
  | { type: 'close' }
  | { type: 'ping' };

/** How a web game takes the panel. `direct` is as gamepads, through the `cabinet` or through RCade's plugin. */
const PANEL_USES = ['keys', 'pointer', 'direct'] as const;
export type PanelUse = (typeof PANEL_USES)[number];

export const STACK_LENGTH = 8000;
export const PRINTOUT = { lines: 20, lineLength: 500 };
const PROBLEM_LENGTH = 500;

const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));
/** Words for the screen. One too long is cut short, which is better than ending the game and losing its scores. */
const shown = (maxLength: number) =>
  v.pipe(
    v.string(),
    v.transform((words) =>
      words.length > maxLength ? `${words.slice(0, maxLength - 1).replace(/\p{Cs}$/u, '')}…` : words,
    ),
  );
const finite = v.pipe(v.number(), v.finite());
const player = v.picklist(PLAYERS);
const speed = v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(10)));
const flag = v.optional(v.boolean());
const hint = v.optional(shown(24));
const hinted = v.optional(v.union([player, v.literal('each')]));

/** Games often read their score from the label that shows it. */
const numberInText = (score: unknown) =>
  typeof score === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(score) ? Number(score) : score;

export const SCORE = v.object({
  player,
  table: text(40),
  score: v.pipe(v.unknown(), v.transform(numberInText), finite),
  columns: v.optional(v.pipe(v.record(text(40), v.union([shown(40), finite])), v.maxEntries(10))),
  name: v.optional(shown(40)),
});
const scores = v.pipe(v.array(SCORE), v.maxLength(16));

const FROM_STAGE = v.variant('type', [
  v.object({ type: v.literal('loaded') }),
  v.object({ type: v.literal('progress') }),
  v.object({ type: v.literal('started') }),
  v.object({ type: v.literal('pong') }),
  v.object({ type: v.literal('compiling') }),
  v.object({ type: v.literal('closed') }),
  v.object({ type: v.literal('panel'), use: v.picklist(PANEL_USES) }),
  /** Something went wrong that ends nothing. */
  v.object({ type: v.literal('trouble'), text: text(STACK_LENGTH) }),
  v.object({ type: v.literal('failed'), stack: text(STACK_LENGTH) }),
  v.object({
    type: v.literal('printed'),
    lines: v.pipe(v.array(shown(PRINTOUT.lineLength)), v.maxLength(PRINTOUT.lines + 1)),
  }),
  v.object({ type: v.literal('pause') }),
  v.object({
    type: v.literal('hints'),
    hints: v.object({
      stick: hint,
      a: hint,
      b: hint,
      c: hint,
      d: hint,
      e: hint,
      f: hint,
      g: hint,
      h: hint,
      player: hinted,
    }),
  }),
  v.object({
    type: v.literal('pointer'),
    player,
    setup: v.object({
      stick: flag,
      mouse: flag,
      limitMouse: flag,
      speedX: speed,
      speedY: speed,
      startY: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    }),
  }),
  v.object({ type: v.literal('saves'), json: text(SAVE_QUOTA_BYTES) }),
  v.object({ type: v.literal('credit'), question: shown(60) }),
  v.object({ type: v.literal('record'), scores }),
  v.object({ type: v.literal('standing'), scores }),
  v.object({ type: v.literal('finish'), headline: v.optional(shown(60)), scores }),
]);

export type FromStage = v.InferOutput<typeof FROM_STAGE>;

/** A message from a game, once checked. One that cannot be accepted becomes the game's failure. */
export function checked(data: unknown): FromStage {
  const { success, output, issues } = v.safeParse(FROM_STAGE, data, { abortEarly: true });
  if (success) return output;
  const problem = `${v.getDotPath(issues[0]) ?? 'message'}: ${issues[0].message}`.slice(0, PROBLEM_LENGTH);
  return { type: 'failed', stack: `The game sent what the cabinet cannot accept. ${problem}` };
}

/** Throws on a score for a table or a player that this visit does not have. */
export function checkScores(scores: readonly Score[], manifest: Manifest, players: number): void {
  const tables = manifest.scores?.tables.map(({ id }) => id) ?? [];
  for (const { table, player } of scores) {
    if (!tables.includes(table))
      throw new Error(`The manifest has no score table "${table}". It has: ${tables.join(', ') || 'none'}.`);
    if (player > players) throw new Error(`A score names player ${player}, who is not playing.`);
  }
}
