import type { GameStorage } from '../../sdk/cabinet.ts';
import type { Values } from '../../settings/field.ts';
import { LOCAL_STORAGE } from '../game-saves.ts';

import { type Items, webStorage } from '../web-storage.ts';

/**
 * Gives the page a `localStorage` that is kept in the game's saves. The function that it returns is for when play
 * begins: what a game stores as it loads counts only if it is then played.
 */
export function offerWebStorage(saves: Values): (storage: GameStorage) => void {
  let storage: GameStorage | undefined;
  let storedEarly: Items | undefined;
  const keep = (items: Items) => {
    if (storage) storage.set(LOCAL_STORAGE, items);
    else storedEarly = items;
  };
  Object.defineProperties(globalThis, {
    localStorage: { value: webStorage(Object(saves[LOCAL_STORAGE]), keep) },
    sessionStorage: { value: webStorage({}) },
  });
  return (given) => {
    storage = given;
    if (storedEarly) keep(storedEarly);
  };
}
