import { signal } from '@preact/signals';
import { ContainerModule } from 'inversify';
import { onTestFinished } from 'vitest';
import { createHardware, createService } from '#cabinet/app/container.ts';
import { commandLine } from '#cabinet/kernel/client.ts';
import { Hub } from '#cabinet/kernel/hub.ts';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { Indexer } from '#cabinet/library/indexer.ts';
import { Lineup } from '#cabinet/library/lineup.ts';
import { GAME_SOURCE, goneFrom } from '#cabinet/library/source.ts';
import { CabinetDatabase } from '#cabinet/storage/cabinet-database.ts';
import { remoteCalls } from '#core/protocol/service.ts';
import { scratchFolder } from '#tests/support/service.ts';

export const summary = (id, changes = {}) => ({
  id,
  kind: 'mame',
  title: id,
  version: '1',
  players: { min: 1, max: 1 },
  art: {},
  hasScores: false,
  hasForms: false,
  ...changes,
});

/** A source of the summaries in `games`, by id. `scans` counts how often it was read. */
export function listSource(summaries) {
  const games = new Map<string, ReturnType<typeof summary>>(summaries.map((game) => [game.id, game]));
  return {
    games,
    scans: 0,
    name: 'list',
    root: '',
    precedence: 0,
    edition: () => JSON.stringify([...games]),
    describe: (name) => name,
    *scan({ known }) {
      this.scans++;
      yield* goneFrom(known(), new Set(games.keys()));
      for (const [name, game] of games) yield { name, game: { summary: game, folder: name, edition: '1' } };
    },
  };
}

/** The real service in this process, with one more source, and a link to it such as a page has. */
export async function openLibrary(source, data = scratchFolder()) {
  const sourceModule = new ContainerModule(({ bind }) => void bind(GAME_SOURCE).toConstantValue(source));
  const service = createService(new DataFolder(data), createHardware(), sourceModule);
  const [hub, indexer] = [service.get(Hub), service.get(Indexer)];
  service.get(Lineup).start();
  await indexer.open();

  const topics = { library: signal(hub.read('library')) };
  const published = [];
  const publish = (state) => {
    published.push(...Object.keys(state));
    if (state.library) topics.library.value = state.library;
  };
  hub.connect({ publish, emit() {} } as never);
  published.length = 0;
  let closing;
  const close = () => (closing ??= indexer.stop().then(() => service.get(CabinetDatabase).finish()));
  onTestFinished(close);
  const call = remoteCalls((name, args) => hub.call(commandLine(), name, args));
  return { service, data, call, topics, published, close, refresh: () => indexer.refresh(source) };
}
