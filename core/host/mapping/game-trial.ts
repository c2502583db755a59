import { signal } from '@preact/signals';
import { type Player, seatAmong } from '../../input/controls.ts';
import type { GameListing, GameSetup } from '../../protocol/games.ts';
import type { Mapping } from '../../protocol/key-map.ts';
import type { ButtonHints } from '../../sdk/cabinet.ts';
import type { Volume } from '../../sound/speaker.ts';
import { GameChoice } from '../flow/game-choice.ts';
import type { InputService } from '../input/input-service.ts';
import type { Link } from '../link/context.ts';
import type { Run } from '../runners/runner.ts';
import type { Runners } from '../runners/runners.ts';

/** A game that the operator plays to try its controls. Nothing is paid, counted or stored. */
export class GameTrial {
  readonly hints = signal<ButtonHints>({});
  readonly over = signal(false);
  readonly run: Run;
  private readonly players: number;
  /** A player's game may be waiting beneath the menu, with pointers of its own. */
  private readonly givePointersBack: () => void;

  constructor(
    game: GameListing,
    setup: GameSetup,
    mapping: Mapping,
    volume: Volume,
    { link, runners, input }: { link: Link; runners: Runners; input: InputService },
  ) {
    const choice = new GameChoice(game, setup, link, null);
    choice.setPlayers(game.players.max);
    this.players = choice.players.peek();
    this.hints.value = setup.manifest.buttons;
    this.givePointersBack = input.rig.borrow();
    this.run = runners.open(game, setup);
    this.run.watch((report) => {
      if (report.type === 'hints') this.hints.value = report.hints;
      else if (report.type === 'pointer') input.rig.override(report.player, report.setup);
      else if (report.type === 'credit') this.run.feed({ type: 'credit', granted: true });
      else if (report.type === 'finish') this.over.value = true;
    });
    this.setMapping(mapping);
    this.run.start({ ...choice.launch('play', volume), freePlay: true, isTrial: true });
  }

  get ended(): boolean {
    return this.over.value || this.run.failure.value !== null;
  }

  seatOf(player: Player): Player | null {
    return seatAmong(this.players, player);
  }

  setMapping(mapping: Mapping): void {
    this.run.feed({ type: 'mapping', mapping });
  }

  end(): void {
    this.run.end();
    this.givePointersBack();
  }
}
