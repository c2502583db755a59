import type * as Jsonc from 'jsonc-parser';
import { isMoneySetting } from '#core/credits/money-settings.ts';
import { Refusal } from '#core/refusal.ts';
import { requirePackage } from '../kernel/paths.ts';

export function isMoneyKey(key: string): boolean {
  return key.startsWith('coins.') && isMoneySetting(key.slice('coins.'.length));
}

function refuseUnlessPlain(key: string, typed: string): void {
  if (!isMoneyKey(key) || /^\s*-?\d+\s*$/.test(typed)) return;
  const advice = 'Money is a whole number of the smallest unit, such as 150 for $1.50.';
  throw new Refusal(`${key}: "${typed.replace(/^"|"$/g, '').slice(0, 40)}" is not allowed. ${advice}`);
}

/**
 * Refuses an amount such as 1.00 in what was typed for a key: one value, or JSON for a group. It takes the text,
 * because once that is parsed a dollar has become a cent.
 */
export function refuseAmbiguousMoney(key: string, typed: string): void {
  refuseUnlessPlain(key, typed);
  if (key !== '' && key !== 'coins') return;
  const { visit }: typeof Jsonc = requirePackage('jsonc-parser');
  visit(typed, {
    onLiteralValue(_value, offset, length, _line, _column, path) {
      refuseUnlessPlain([...(key ? [key] : []), ...path()].join('.'), typed.slice(offset, offset + length));
    },
  });
}
