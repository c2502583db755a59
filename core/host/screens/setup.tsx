import { useRef } from 'preact/hooks';
import { text } from '../../messages/text.ts';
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
import { GameMenu } from './game-menu.tsx';
import { helpRows } from './help.tsx';

function useOptionRows(choice: GameChoice): Row[] {
  const link = useLink();
  const { notices } = useUi();
  const { manifest, locks } = choice.setup;
  const options = choice.options.value;
  const binding: Binding = {
    values: options,
    set: (path, value) => {
      choice.wanted.value = withValueAt(options, path, value);
      return undefined;
    },
    allowsText: async (typed) => {
      const allowed = await link.call.allowsWords(typed);
      if (!allowed) notices.show(text('setup-words-refused'), 'bad');
      return allowed;
    },
    art: (path) => artUrl(manifest.id, path),
    player: { players: choice.players.value, freePlay: choice.freePlay.value, locks },
  };
  return [...(manifest.options ? formRows({ field: manifest.options, path: [], binding }) : []), ...helpRows(manifest)];
}

/** Rows that set every option at once. One that has appeared stays, so that a second press meets the same row. */
function useRestoringRows(choice: GameChoice): Row[] {
  const everChanged = useRef(false);
  everChanged.current ||= !choice.standard.value;
  const last: Row = {
    id: 'last-options',
    label: text('setup-last-options'),
    help: text('setup-last-options-help'),
    pick: () => choice.restoreKept(),
  };
  const standard: Row = {
    id: 'standard-options',
    label: text('setup-standard-options'),
    help: text('setup-standard-options-help'),
    tone: 'muted',
    pick: () => choice.restoreStandard(),
  };
  return [...(choice.setup.kept ? [last] : []), ...(everChanged.current ? [standard] : [])];
}

export function SetupScreen({ choice }: { choice: GameChoice }) {
  const link = useLink();
  const { flow } = useKiosk();
  const optionRows = [...useOptionRows(choice), ...useRestoringRows(choice)];
  const { min, max } = choice.setup.manifest.players;
  const [players, price] = [choice.players.value, choice.price.value];
  const short = price - link.topics.credits.value.credits;
  const { minutes } = choice.setup;
  const priceText = minutes ? text('visit-price-of-time', { price, minutes }) : text('setup-price', { price });

  const play: Row = {
    id: 'play',
    label: text(short > 0 ? 'setup-insert-coin' : 'setup-play'),
    tone: 'primary',
    value: price > 0 ? priceText : undefined,
    help: short > 0 ? text('setup-credits-short', { short }) : undefined,
    pick: () => flow.play(),
  };
  const playersRow: Row = {
    id: 'players',
    label: text('setup-players'),
    value: players,
    help: text('setup-players-help'),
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
