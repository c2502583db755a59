// `upright start` with one more source, which lists MANY_GAMES games that all share the folder MANY_GAMES_FOLDER.
import { parseArgs } from 'node:util';
import { ContainerModule } from 'inversify';
import { runCabinet } from '#cabinet/app/run.ts';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { builtGame } from '#cabinet/library/installed-game.ts';
import { GAME_SOURCE } from '#cabinet/library/source.ts';

const [count, root] = [Number(process.env.MANY_GAMES), process.env.MANY_GAMES_FOLDER];

const source = {
  name: 'many',
  root,
  precedence: 0,
  edition: () => String(count),
  describe: (name) => name,
  *scan() {
    const game = builtGame(root, '.');
    for (let index = 0; index < count; index++) {
      const summary = {
        ...game.summary,
        id: `game-${index}`,
        title: `${String.fromCharCode(65 + (index % 26))} game ${index}`,
        players: { min: 1, max: 1 + (index % 4) },
        art: { cover: `cover-${index % 8}.svg` },
      };
      yield { name: summary.id, game: { ...game, summary } };
    }
  },
};

const text = { type: 'string' } as const;
const { values } = parseArgs({ allowPositionals: true, options: { data: text, display: text, port: text } });
void runCabinet(
  new DataFolder(values.data),
  { display: values.display as 'none', port: Number(values.port), window: false, serial: [] },
  new ContainerModule(({ bind }) => void bind(GAME_SOURCE).toConstantValue(source)),
);
