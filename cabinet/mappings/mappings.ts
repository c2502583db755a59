import * as v from 'valibot';
import { PLAYERS } from '#core/input/controls.ts';
import { isWrittenActions, MAPPED_CONTROLS, type Mapping, mappingOf } from '#core/protocol/key-map.ts';
import type { MappingCalls } from '#core/protocol/web-games.ts';
import { ARG, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Catalog } from '../library/catalog.ts';
import type { KeptValues } from '../storage/kept-values.ts';

const SCOPE = 'mappings';

const ACTIONS = v.pipe(v.string(), v.check(isWrittenActions));
const MAPPING = v.strictObject({
  keys: v.exactOptional(
    v.record(
      v.picklist(PLAYERS.map((player) => `p${player}` as const)),
      v.record(v.picklist(MAPPED_CONTROLS), ACTIONS),
    ),
  ),
  stick: v.exactOptional(v.picklist(['auto', 'keys', 'pointer'])),
  startButton: v.exactOptional(v.picklist(['pause', 'game'])),
  gamepad: v.exactOptional(v.boolean()),
  stickSpins: v.exactOptional(v.boolean()),
});

/** The operator's changes to web games' controls. Only changes are kept, so the rest follows an upgrade of the game. */
export class Mappings implements Feature {
  readonly calls: Handlers<MappingCalls> = {
    gameMapping: {
      roles: STAFF,
      args: [ARG.id],
      run: (game) => ({ own: mappingOf(this.catalog.get(game).manifest), changes: this.changesTo(game) }),
    },
    setMapping: {
      roles: STAFF,
      args: [ARG.id, MAPPING],
      run: (game, changes) => this.kept.set(SCOPE, this.catalog.get(game).id, changes),
    },
  };

  constructor(
    private readonly catalog: Catalog,
    private readonly kept: KeptValues,
  ) {}

  changesTo(game: string): Mapping {
    return this.kept.get<Mapping>(SCOPE, game) ?? {};
  }
}
