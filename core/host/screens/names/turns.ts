import type { Player } from '../../../input/controls.ts';

/** A stick that has lain still for this long before the screen opened was not played with. */
const PLAYED_WITHIN_MS = 5 * 60_000;
/** A player who does nothing for this long has left, and someone else may finish their name. */
const LEFT_AFTER_MS = 15_000;

interface Panel {
  /** When each player's own controls were last used. */
  readonly lastUsed: ReadonlyMap<Player, number>;
  readonly openedAt: number;
  readonly now: number;
}

function isAtOwnStick(player: Player, { lastUsed, openedAt, now }: Panel): boolean {
  const last = lastUsed.get(player) ?? Number.NEGATIVE_INFINITY;
  return last > openedAt - PLAYED_WITHIN_MS && now < Math.max(last, openedAt) + LEFT_AFTER_MS;
}

/** Whose name a stick types: its own player's, and after that those of players who have no stick of their own. */
export function nameTypedBy(stick: Player, unnamed: readonly Player[], panel: Panel): Player | undefined {
  return unnamed.includes(stick) ? stick : unnamed.find((player) => !isAtOwnStick(player, panel));
}
