import { text } from '../../messages/text.ts';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const playersText = ({ min, max }: { min: number; max: number }): string =>
  min === max ? text('ui-players', { count: min }) : text('ui-player-range', { min, max });
