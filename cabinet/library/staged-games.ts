import type { InstalledGame } from './installed-game.ts';

/** The host has at most one stage in play and one loading; the rest is slack. */
const STAGES_REMEMBERED = 8;

/** The game that each recent stage was given. Its files stay, even if it is upgraded or removed. */
export class StagedGames {
  private readonly games = new Map<string, InstalledGame>();

  set(stage: string, game: InstalledGame): void {
    this.games.set(stage, game);
    for (const old of [...this.games.keys()].slice(0, -STAGES_REMEMBERED)) this.games.delete(old);
  }

  on(stage: string): InstalledGame | undefined {
    return this.games.get(stage);
  }

  last(id: string): InstalledGame | undefined {
    return [...this.games.values()].findLast((game) => game.id === id);
  }

  folders(): string[] {
    return [...this.games.values()].map(({ folder }) => folder);
  }
}
