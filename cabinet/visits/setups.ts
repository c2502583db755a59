import * as v from 'valibot';
import { fitsSaveQuota, type GameCalls, type GameSetup, type KeptOptions } from '#core/protocol/games.ts';
import { withChanges } from '#core/protocol/key-map.ts';
import { Refusal } from '#core/refusal.ts';
import { type Field, leavesOf, type Values, valueAt, withValueAt } from '#core/settings/field.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { type Content, HELP } from '../content/content.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Catalog } from '../library/catalog.ts';
import type { PerGameSettings } from '../library/per-game-settings.ts';
import type { Mappings } from '../mappings/mappings.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import { type AcceptedValue, accepted, rechecked } from '../validation/accepted-value.ts';
import { isSoldByTime } from './allowance.ts';

const SAVES = 'saves';
const OPTIONS = 'options';

interface StoredOptions {
  readonly players: number;
  readonly rows: Record<string, AcceptedValue>;
}

/** Gathers what a game starts with, and keeps what it leaves behind. */
export class Setups implements Feature {
  readonly calls: Handlers<GameCalls> = {
    assignStage: { roles: DISPLAY, args: [ARG.id, ARG.id], run: (stage, game) => this.catalog.stage(stage, game) },
    gameSetup: { roles: DISPLAY, args: [ARG.id], run: (game) => this.setup(game) },
    keepOptions: {
      roles: DISPLAY,
      args: [ARG.id, v.object({ players: ARG.count, options: ARG.values })],
      run: (game, kept) => this.keepOptions(game, kept),
    },
    storeSaves: {
      roles: DISPLAY,
      args: [ARG.id, ARG.values],
      run: (game, saves) => {
        if (!fitsSaveQuota(saves)) throw new Refusal(`${game} tried to store more than its quota.`);
        this.kept.set(SAVES, game, saves);
      },
    },
  };

  constructor(
    private readonly catalog: Catalog,
    private readonly settings: PerGameSettings,
    private readonly content: Content,
    private readonly kept: KeptValues,
    private readonly mappings: Mappings,
  ) {}

  private setup(game: string): GameSetup {
    const { manifest } = this.catalog.get(game);
    const { settings = {}, options = {}, locks = {}, ...terms } = this.settings.ofGame(game);
    const { [HELP]: help, ...content } = Object.fromEntries(this.content.of(game).map(({ id, value }) => [id, value]));
    return {
      manifest: {
        ...(manifest.kind === 'web' ? withChanges(manifest, this.mappings.changesTo(game)) : manifest),
        help: help as Manifest['help'],
      },
      settings,
      defaultOptions: options,
      locks,
      kept: manifest.keepOptions ? this.keptOptions(game) : null,
      minutes: isSoldByTime(terms, manifest) ? terms.minutes : null,
      content,
      saves: this.kept.get<Values>(SAVES, game) ?? {},
    };
  }

  /** Only what differs from the operator's defaults is kept, so that a new default takes effect. */
  private keepOptions(game: string, { players, options }: KeptOptions): void {
    const defaults = this.settings.ofGame(game).options;
    const rows = this.optionRows(game)
      .filter(({ path }) => JSON.stringify(valueAt(options, path)) !== JSON.stringify(valueAt(defaults, path)))
      .map(({ path, field }) => [path.join('.'), accepted(field, valueAt(options, path))]);
    this.kept.set(OPTIONS, game, { players, rows: Object.fromEntries(rows) } satisfies StoredOptions);
  }

  private keptOptions(game: string): KeptOptions | null {
    const stored = this.kept.get<StoredOptions>(OPTIONS, game);
    if (!stored) return null;
    let options: Values = {};
    for (const { path, field } of this.optionRows(game)) {
      const row = stored.rows[path.join('.')];
      const checked = row && rechecked(field, row);
      if (checked && !checked.problem) options = withValueAt(options, path, checked.value);
    }
    return { players: stored.players, options };
  }

  private optionRows(game: string): { path: readonly string[]; field: Field }[] {
    const form = this.catalog.get(game).manifest.options;
    return form ? leavesOf(form) : [];
  }
}
