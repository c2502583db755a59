import { artUrl } from '../../protocol/wire.ts';
import { FieldPage } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { counted } from '../ui/words.ts';
import { useStored } from './use-stored.ts';

function Editor({ game, id, close }: { game: string; id: string; close(): void }) {
  const link = useLink();
  const { notices } = useUi();
  const [item, reload] = useAnswer(() => link.call.contentItem(game, id), [game, id, link.topics.contentChanges.value]);
  const binding = useStored(item?.value, (_path, whole) => link.call.setContent(game, id, whole, {}), reload);
  if (!item) return <Menu rows={[]} onBack={close} loading />;
  const restore = () => link.call.resetContent(game, id).catch(notices.showError);
  const restoreRow = confirmedRow(
    'Restore',
    'Throw away your changes to this, and use what the game came with?',
    restore,
    'Goes back to what the game came with.',
  );
  return (
    <FieldPage
      field={item.form}
      path={[]}
      binding={{ ...binding, art: (path) => artUrl(game, path) }}
      close={close}
      extraRows={[restoreRow]}
    />
  );
}

/** An editor for each kind of content that a game declares, and for its help pages. */
export function ContentPage({ game, close }: { game: string; close(): void }) {
  const link = useLink();
  const [items, reload] = useAnswer(() => link.call.gameContent(game), [game]);
  const rows = (items ?? []).map(
    (item): Row => ({
      label: item.form.title ?? item.id,
      help: item.form.description,
      value: [item.edited && 'Edited', Array.isArray(item.value) && counted(item.value.length, 'item')]
        .filter(Boolean)
        .join(' · '),
      open: (done) => (
        <Editor
          game={game}
          id={item.id}
          close={() => {
            done();
            reload();
          }}
        />
      ),
    }),
  );
  return <Menu rows={rows} onBack={close} loading={!items} />;
}
