import { text } from '../../messages/text.ts';
import { artUrl } from '../../protocol/wire.ts';
import type { Field } from '../../settings/field.ts';
import { FieldPage } from '../form/form.tsx';
import { translated } from '../form/translated.ts';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { useStored } from './use-stored.ts';

/** Of these forms, only that of the help pages is the cabinet's. */
const formOf = ({ id, form }: { id: string; form: Field }) => translated(form, `content-form-${id}`);

function Editor({ game, id, close }: { game: string; id: string; close(): void }) {
  const link = useLink();
  const { notices } = useUi();
  const [item, reload] = useAnswer(() => link.call.contentItem(game, id), [game, id, link.topics.contentChanges.value]);
  const binding = useStored(item?.value, (_path, whole) => link.call.setContent(game, id, whole, {}), reload);
  if (!item) return <Menu rows={[]} onBack={close} loading />;
  const restore = () => link.call.resetContent(game, id).catch(notices.showError);
  const restoreRow = confirmedRow(
    text('content-restore'),
    text('content-restore-question'),
    restore,
    text('content-restore-help'),
  );
  return (
    <FieldPage
      field={formOf(item)}
      path={[]}
      binding={{ ...binding, art: (path) => artUrl(game, path) }}
      close={close}
      extraRows={[{ ...restoreRow, id: 'restore' }]}
    />
  );
}

/** An editor for each kind of content that a game declares, and for its help pages. */
export function ContentPage({ game, close }: { game: string; close(): void }) {
  const link = useLink();
  const [items, reload] = useAnswer(() => link.call.gameContent(game), [game]);
  const rows = (items ?? []).map(
    (item): Row => ({
      id: item.id,
      label: formOf(item).title ?? item.id,
      help: formOf(item).description,
      value: [
        item.edited && text('content-edited'),
        Array.isArray(item.value) && text('content-items', { count: item.value.length }),
      ]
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
