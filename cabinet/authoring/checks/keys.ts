import { KEY_CODES } from '#core/protocol/key-codes.ts';
import { suggest } from '../../validation/explain.ts';

const WEB_ACTIONS = ['Click', 'RightClick', 'Pointer', 'None'];
const MOST_AT_ONCE = 3;

/** What is wrong with the key that a manifest gives a control, or null. */
export function keyProblem(action: string, isWeb: boolean): string | null {
  const known = [...Object.keys(KEY_CODES), ...(isWeb ? WEB_ACTIONS : [])];
  const codes = isWeb ? action.split('+') : [action];
  if (codes.length > MOST_AT_ONCE) return `A control can press ${MOST_AT_ONCE} keys at most.`;
  const code = codes.find((one) => !known.includes(one));
  if (code === undefined) return null;
  const loosely = new RegExp(`^(Key|Digit|Arrow)?${code.replace(/\W/g, '')}(Left)?$`, 'i');
  const meant = known.find((one) => loosely.test(one));
  return `"${code}" is not the code of a key. ${meant ? `Did you mean "${meant}"?` : suggest(code, known)}`;
}
