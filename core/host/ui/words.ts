import { text } from '../../messages/text.ts';

export const playersText = ({ min, max }: { min: number; max: number }): string =>
  min === max ? text('ui-players', { count: min }) : text('ui-player-range', { min, max });
