import './mapping.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PLAYERS, type Player } from '../../input/controls.ts';
import { text } from '../../messages/text.ts';
import type { GameListing, GameSetup } from '../../protocol/games.ts';
import { type Mapping, withChanges } from '../../protocol/key-map.ts';
import { useInput } from '../input/context.ts';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { useGames } from './context.ts';
import { GameTrial } from './game-trial.ts';
import { choiceRow, mappingRows } from './mapping-rows.tsx';
import { Trying } from './trying.tsx';

interface Loaded {
  readonly setup: GameSetup;
  readonly own: Mapping;
  readonly changes: Mapping;
}

function Editor({ game, loaded, close }: { game: GameListing; loaded: Loaded; close(): void }) {
  const [link, input, { notices, sounds }, { runners }] = [useLink(), useInput(), useUi(), useGames()];
  const [changes, setChanges] = useState(loaded.changes);
  const [player, setPlayer] = useState<Player>(1);
  const [trying, setTrying] = useState(false);
  const trial = useRef<GameTrial>(undefined);
  useLayoutEffect(() => () => trial.current?.end(), []);
  const mapping = withChanges(loaded.own, changes);
  useLayoutEffect(() => trial.current?.setMapping(mapping), [changes]);

  const store = (next: Mapping) => {
    setChanges(next);
    link.call.setMapping(game.id, next).catch((error) => {
      notices.showError(error);
      setChanges(changes);
    });
  };
  const tryIt = () => {
    if (trial.current?.ended !== false) {
      trial.current?.end();
      trial.current = new GameTrial(game, loaded.setup, mapping, sounds.volume.peek(), { link, runners, input });
    }
    setTrying(true);
  };
  if (trying && trial.current) return <Trying trial={trial.current} mapping={mapping} close={() => setTrying(false)} />;

  const players = PLAYERS.slice(0, game.players.max).map((one) => [one, String(one)] as const);
  const playerRow = { id: 'player', label: text('mapping-player'), help: text('mapping-player-help') };
  const rows: Row[] = [
    { id: 'try', label: text('mapping-try'), help: text('mapping-try-help'), tone: 'primary', pick: tryIt },
    ...(players.length > 1 ? [choiceRow<Player>(playerRow, players, player, setPlayer)] : []),
    ...mappingRows(mapping, player, (change) => store(withChanges(changes, change))),
    {
      id: 'reset',
      ...confirmedRow(
        text('mapping-reset'),
        text('mapping-reset-question'),
        () => store({}),
        text('mapping-reset-help'),
      ),
    },
  ];
  return <Menu rows={rows} onBack={close} handlers={{ start: tryIt }} />;
}

/** Where the operator chooses what the panel does in a web game, with the game at hand to try. */
export function MappingPage({ game, close }: { game: GameListing; close(): void }) {
  const { call } = useLink();
  const [loaded] = useAnswer(async () => {
    const [setup, mapping] = await Promise.all([call.gameSetup(game.id), call.gameMapping(game.id)]);
    return { setup, ...mapping };
  }, [game.id]);
  return loaded ? <Editor game={game} loaded={loaded} close={close} /> : <Menu rows={[]} onBack={close} loading />;
}
