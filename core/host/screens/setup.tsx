import { artUrl } from '../../protocol/wire.ts';
import { withValueAt } from '../../settings/field.ts';
import { useKiosk } from '../flow/context.ts';
import type { GameChoice } from '../flow/game-choice.ts';
import type { Binding } from '../form/binding.ts';
import { formRows } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { counted } from '../ui/words.ts';
import { GameMenu } from './game-menu.tsx';
import { helpRows } from './help.tsx';

function useOptionRows(choice: GameChoice): Row[] {
  const link = useLink();
  const { notices } = useUi();
  const { manifest, locks, defaultOptions } = choice.setup;
  const options = choice.options.value;
  const binding: Binding = {
    values: options,
    set: (path, value) => {
      choice.wanted.value = withValueAt(options, path, value);
      return undefined;
    },
    allowsText: async (text) => {
      const allowed = await link.call.allowsWords(text);
      if (!allowed) notices.show('Please choose other words.', 'bad');
      return allowed;
    },
    art: (path) => artUrl(manifest.id, path),
    player: { players: choice.players.value, freePlay: choice.freePlay.value, locks },
  };
  const reset = () => {
    choice.wanted.value = {};
  };
  const changed =
    Object.keys(choice.wanted.value).length > 0 && JSON.stringify(options) !== JSON.stringify(defaultOptions);
  return [
    ...(manifest.options ? formRows({ field: manifest.options, path: [], binding }) : []),
    ...helpRows(manifest),
    ...(changed
      ? [{ label: 'Standard options', help: 'Puts every option back as it was.', tone: 'muted', pick: reset } as const]
      : []),
  ];
}

export function SetupScreen({ choice }: { choice: GameChoice }) {
  const link = useLink();
  const { flow } = useKiosk();
  const optionRows = useOptionRows(choice);
  const { min, max } = choice.setup.manifest.players;
  const [players, price] = [choice.players.value, choice.price.value];
  const short = price - link.topics.credits.value.credits;

  const play: Row = {
    label: short > 0 ? 'Insert coin' : 'Play',
    tone: 'primary',
    value: price > 0 ? counted(price, 'credit') : undefined,
    help: short > 0 ? `${counted(short, 'more credit')} to play.` : undefined,
    pick: () => flow.play(),
  };
  const playersRow: Row = {
    label: 'Players',
    value: players,
    help: 'How many are playing.',
    step: (direction) => choice.setPlayers(min + wrapped(players - min + direction, max - min + 1)),
  };
  const start = ({ player }: { player: number }) => {
    choice.setPlayers(Math.max(players, player));
    return flow.play();
  };
  return (
    <GameMenu game={choice.listing} title={choice.listing.title}>
      <Menu
        rows={[play, ...(max > min ? [playersRow] : []), ...optionRows]}
        onBack={() => flow.toSelect()}
        handlers={{ start }}
      />
    </GameMenu>
  );
}
