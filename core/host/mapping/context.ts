import type { Monitor } from '../monitor.ts';
import { provided } from '../provided.ts';
import type { Runners } from '../runners/runners.ts';

/** What it takes to show a game. */
export const [GamesProvider, useGames] = provided<{ readonly runners: Runners; readonly monitor: Monitor }>();
