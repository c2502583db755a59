import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { GameGroup, GameListing, GameQuery } from '../../protocol/games.ts';
import type { Link } from '../link/context.ts';

/** More rows than any screen shows, and a whole number of shelves. */
const PAGE_SIZE = 40;
const PAGES_KEPT = 16;

interface Outline {
  readonly count: number;
  readonly groups: readonly GameGroup[];
}

type Pages = ReadonlyMap<number, readonly GameListing[]>;

const pageOf = (place: number) => Math.floor(place / PAGE_SIZE);

/** The first game of the next or the previous group, round the ends. */
export function groupJump(groups: readonly GameGroup[], from: number, direction: 1 | -1): number {
  const group =
    direction > 0
      ? (groups.find(({ start }) => start > from) ?? groups[0])
      : (groups.findLast(({ start }) => start < from) ?? groups.at(-1));
  return group?.start ?? 0;
}

/** The pages that one press can lead to: those either side, the groups either side, and both ends. */
function pagesNear(place: number, { count, groups }: Outline): number[] {
  const jumps = [groupJump(groups, place, 1), groupJump(groups, place, -1)];
  const places = [place, place + PAGE_SIZE, place - PAGE_SIZE, ...jumps, 0, count - 1];
  return [...new Set(places.filter((near) => near >= 0 && near < count).map(pageOf))];
}

function placeIn(pages: Pages, id: string | undefined): number | undefined {
  for (const [page, games] of pages) {
    const offset = games.findIndex((game) => game.id === id);
    if (offset >= 0) return page * PAGE_SIZE + offset;
  }
  return undefined;
}

/**
 * A list of games of any length, with a cursor. It holds only the pages near the cursor, and asks for them before they
 * are needed, so that a press never waits for the service.
 */
export class GameList {
  /** Null until the first answer. */
  private readonly outline = signal<Outline | null>(null);
  /** In the order in which they came. */
  private readonly pages = signal<Pages>(new Map());
  private readonly cursor = signal(0);
  readonly loaded = computed(() => this.outline.value !== null);
  readonly count = computed(() => this.outline.value?.count ?? 0);
  readonly groups = computed(() => this.outline.value?.groups ?? []);
  readonly place = computed(() => this.cursor.value);
  readonly game = computed(() => this.at(this.cursor.value));
  private asked = new Map<number, Promise<void>>();
  /** A game that the cursor is to move to, once the service has said where it is. */
  private sought: string | undefined;
  private reloading = false;
  private outdated = false;

  constructor(
    private readonly link: Pick<Link, 'call' | 'topics'>,
    private readonly query: GameQuery,
  ) {}

  /** Loads the list, and keeps it current until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      void this.link.topics.library.value;
      untracked(() => void this.reload());
    });
  }

  /** Undefined while its page is on its way. */
  at(place: number): GameListing | undefined {
    return this.pages.value.get(pageOf(place))?.[place % PAGE_SIZE];
  }

  /** The game at any place, without moving the cursor. */
  async fetch(place: number): Promise<GameListing | undefined> {
    await this.need([pageOf(place)]);
    return this.at(place);
  }

  /** One item for each game, and `pending` for those that are not at hand. */
  map<Item>(itemOf: (game: GameListing) => Item, pending: Item): Item[] {
    const items = new Array<Item>(this.count.value).fill(pending);
    for (const [page, games] of this.pages.value)
      for (const [offset, game] of games.entries()) items[page * PAGE_SIZE + offset] = itemOf(game);
    return items;
  }

  moveTo(place: number): void {
    this.sought = undefined;
    this.cursor.value = Math.max(0, Math.min(place, this.count.peek() - 1));
    const outline = this.outline.peek();
    if (outline) void this.need(pagesNear(this.cursor.peek(), outline));
  }

  /** At once if the game is at hand, and otherwise when the service has answered. */
  moveToGame(id: string): void {
    const place = placeIn(this.pages.peek(), id);
    if (place !== undefined) return this.moveTo(place);
    this.sought = id;
    void this.reload();
  }

  private async need(wanted: readonly number[]): Promise<void> {
    const { asked } = this;
    const missing = wanted.filter((page) => !this.pages.peek().has(page));
    for (const page of missing.filter((page) => !asked.has(page))) {
      // A reload has made an answer to an older question worthless.
      const keep = (games: readonly GameListing[]) => void (asked === this.asked && this.keep(page, games));
      const forget = () => void asked.delete(page);
      asked.set(page, this.ask(page).then(keep).then(forget, forget));
    }
    await Promise.all(missing.map((page) => asked.get(page)));
  }

  private ask(page: number): Promise<readonly GameListing[]> {
    return this.link.call.sliceGames(this.query, page * PAGE_SIZE, PAGE_SIZE);
  }

  private keep(page: number, games: readonly GameListing[]): void {
    const pages = new Map(this.pages.peek()).set(page, games);
    const outline = this.outline.peek();
    const near = outline ? pagesNear(this.cursor.peek(), outline) : [];
    for (const old of pages.keys()) if (pages.size > PAGES_KEPT && !near.includes(old)) pages.delete(old);
    this.pages.value = pages;
  }

  /** One at a time. What was on show stays until all that replaces it has come. */
  private async reload(): Promise<void> {
    this.outdated = true;
    if (this.reloading) return;
    this.reloading = true;
    try {
      while (this.outdated) {
        this.outdated = false;
        await this.replace();
      }
    } finally {
      this.reloading = false;
    }
  }

  /** The cursor stays on its game. If that has left the list, it stays at its place. */
  private async replace(): Promise<void> {
    const [sought, from] = [this.sought, this.cursor.peek()];
    const { place: found, ...outline } = await this.link.call.outlineGames(
      this.query,
      sought ?? this.game.peek()?.id ?? null,
    );
    const place = found ?? Math.min(from, outline.count - 1);
    const pages: Pages = new Map(
      await Promise.all(pagesNear(place, outline).map(async (page) => [page, await this.ask(page)] as const)),
    );
    // The player may have moved on meanwhile, and another game may be sought.
    const [stillSought, cursor, current] = [this.sought, this.cursor.peek(), this.game.peek()];
    const hasMoved = stillSought !== sought || cursor !== from;
    this.asked = new Map();
    batch(() => {
      this.outline.value = outline;
      this.pages.value = pages;
      this.moveTo(hasMoved ? (placeIn(pages, current?.id) ?? cursor) : place);
    });
    if (stillSought !== sought) this.sought = stillSought;
  }
}
