import { message } from '../../messages/message.ts';
import type { GameListing, GameSetup } from '../../protocol/games.ts';
import { Refusal } from '../../refusal.ts';
import type { Run, Runner } from './runner.ts';

/** Gives each game to the runner of its kind. */
export class Runners {
  constructor(private readonly all: readonly Runner[]) {}

  warmUp(): void {
    for (const runner of this.all) runner.warmUp?.();
  }

  open({ kind, title }: Pick<GameListing, 'kind' | 'title'>, setup: GameSetup): Run {
    const runner = this.all.find(({ kinds }) => kinds.includes(kind));
    if (!runner) throw new Refusal(message('runner-missing', { title }));
    return runner.open(setup);
  }
}
