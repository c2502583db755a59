import { type Message, message } from 'upright/sdk/rules';
import type { Opponent } from './engine/index.ts';

interface Rival {
  readonly name: Message;
  /** Introduces it on the ladder. */
  readonly boast: Message;
  /** Threats are marked against it. */
  readonly easy: boolean;
}

/** The opponents as a player meets them, weakest first. */
export const RIVALS: Readonly<Record<Opponent, Rival>> = {
  rookie: { name: message('rival-rookie'), boast: message('boast-rookie'), easy: true },
  casual: { name: message('rival-casual'), boast: message('boast-casual'), easy: true },
  clever: { name: message('rival-clever'), boast: message('boast-clever'), easy: false },
  master: { name: message('rival-master'), boast: message('boast-master'), easy: false },
  perfect: { name: message('rival-perfect'), boast: message('boast-perfect'), easy: false },
};

export const RUNGS = Object.keys(RIVALS) as readonly Opponent[];
