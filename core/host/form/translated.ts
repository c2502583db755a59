import { ENGLISH_TAG, spokenTag, translationOf } from '../../messages/text.ts';
import type { Field } from '../../settings/field.ts';
import { reworded } from '../../settings/form-texts.ts';

/** The lock of each of a game's options has this help, wherever the game has put the option. */
const LOCK_HELP = 'setting-game-lock_help';

/** A form of the cabinet's, which comes in English, in the language that is spoken. A game's own words stay. */
export function translated(form: Field, key: string): Field {
  if (spokenTag() === ENGLISH_TAG) return form;
  return reworded(form, key, (one, words) => translationOf(one, words) ?? translationOf(LOCK_HELP, words) ?? words);
}
