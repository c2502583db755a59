import leven from 'leven';
import { type Message, message, type Text } from '#core/messages/message.ts';

const MOST_LISTED = 40;
const LONGEST_COMPARED = 60;
/** Two slips would turn a name of this length into almost any other. */
const SHORT_NAME = 3;

export function listed(items: readonly string[]): Text {
  const names = items.slice(0, MOST_LISTED).join(', ');
  return items.length > MOST_LISTED ? message('suggest-more', { names, count: items.length - MOST_LISTED }) : names;
}

/** The known name that this one is probably a slip or short for. */
export function likeliest(name: string, known: readonly string[]): string | undefined {
  const typed = name.toLowerCase().slice(0, LONGEST_COMPARED);
  const [nearest] = known
    .map((candidate) => ({ candidate, distance: leven(candidate.toLowerCase(), typed) }))
    .sort((a, b) => a.distance - b.distance);
  const isShort = typed.length <= SHORT_NAME;
  const allowedSlips = Math.min(typed.length - 1, isShort ? 1 : Math.max(2, typed.length / 4));
  if (nearest && nearest.distance <= allowedSlips) return nearest.candidate;
  return typed.length < SHORT_NAME ? undefined : known.find((candidate) => candidate.toLowerCase().startsWith(typed));
}

/** Names what is allowed in place of a name that is not, with the likeliest first. */
export function suggestion(name: string, known: readonly string[]): Message {
  if (known.length === 0) return message('suggest-none');
  const [meant, names] = [likeliest(name, known), listed(known)];
  return meant ? message('suggest-meant', { meant, names }) : message('suggest-allowed', { names });
}
