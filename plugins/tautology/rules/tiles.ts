/** Which picture a tile carries. Every set has the same kinds: two special groups of four, then the plain ones. */
export type Kind = number;

/** How many tiles of each kind a board holds. */
export type Counts = readonly number[];

export const SPECIAL_GROUP_SIZE = 4;
export const SPECIAL_KINDS = 2 * SPECIAL_GROUP_SIZE;
export const KINDS = 42;
export const MOST_OF_A_KIND = 8;

export function isSpecial(kind: Kind): boolean {
  return kind < SPECIAL_KINDS;
}

/** Tiles of one group match each other. A group is known by its first kind. */
export function groupOf(kind: Kind): Kind {
  return isSpecial(kind) ? kind - (kind % SPECIAL_GROUP_SIZE) : kind;
}

/** The keys of the names of each set's two special groups. */
export const TILE_SETS = {
  shanghai: ['group-flowers', 'group-seasons'],
  eddies: ['group-fruit', 'group-elements'],
  ripley: ['group-runes', 'group-mirrors'],
  numbers: ['group-arrows', 'group-symbols'],
  fuji: ['group-fujis', 'group-balls'],
} as const;

export type TileSet = keyof typeof TILE_SETS;
