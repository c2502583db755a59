import { computed, type Signal, signal } from '@preact/signals';
import { priceOf } from '../../credits/price.ts';
import type { GameListing, GameSetup, KeptOptions } from '../../protocol/games.ts';
import type { Launch } from '../../protocol/stage.ts';
import type { Values } from '../../settings/field.ts';
import { allowedOptions } from '../../settings/options.ts';
import type { Volume } from '../../sound/speaker.ts';
import type { Link } from '../link/context.ts';

/** A game with the players and options chosen for it so far. */
export class GameChoice {
  readonly players = signal(1);
  readonly wanted = signal<Values>({});
  readonly freePlay = computed(() => this.link.topics.settings.value.coins.freePlay);
  /** The listing as it is now. */
  readonly terms: Signal<GameListing>;
  readonly price = computed(() => priceOf(this.terms.value, this.players.value, this.freePlay.value));
  readonly options = computed(() => this.allowed(this.wanted.value));
  /** True while every option is as a stranger finds it. */
  readonly standard = computed(() => JSON.stringify(this.options.value) === JSON.stringify(this.allowed({})));

  constructor(
    readonly listing: GameListing,
    readonly setup: GameSetup,
    private readonly link: Link,
    earlier: KeptOptions | null,
  ) {
    this.terms = signal(listing);
    this.restore(earlier);
  }

  setPlayers(players: number): void {
    const { min, max } = this.setup.manifest.players;
    this.players.value = Math.max(min, Math.min(max, players));
  }

  restoreStandard(): void {
    this.wanted.value = {};
  }

  restoreKept(): void {
    this.restore(this.setup.kept);
  }

  launch(mode: Launch['mode'], volume: Volume): Launch {
    const { settings, content, saves } = this.setup;
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const [players, options] = [this.players.peek(), this.options.peek()];
    return {
      mode,
      players,
      freePlay: this.freePlay.peek(),
      seed: seed >>> 1,
      options,
      settings,
      content,
      saves,
      volume,
    };
  }

  private restore(earlier: KeptOptions | null): void {
    this.setPlayers(earlier?.players ?? 1);
    this.wanted.value = earlier?.options ?? {};
  }

  private allowed(wanted: Values): Values {
    const { manifest, defaultOptions: defaults, locks } = this.setup;
    return allowedOptions(manifest.options, wanted, { defaults, locks, freePlay: this.freePlay.value });
  }
}
