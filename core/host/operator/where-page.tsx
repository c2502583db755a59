import { text, textOf } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { PageViewProps } from './operator-page.ts';
import { useWatched } from './use-watched.ts';

interface Props extends PageViewProps {
  readonly help: string;
  /** Takes a drive's folder, or null for the data folder. Resolves to the name of what it wrote. */
  save(drive: string | null): Promise<string>;
}

/** Asks where a file is to go: on the cabinet, or on a drive that is plugged in. */
export function WherePage({ help, save, close }: Props) {
  const link = useLink();
  const { notices } = useUi();
  const drives = useWatched(() => link.call.drives());
  const saveTo = (drive: string | null) => () => {
    notices.show(text('where-saving'));
    save(drive).then((name) => notices.show(text('where-saved', { name })), notices.showError);
  };
  const rows = (drives ?? []).map(
    ({ name, folder, problem = '' }, index): Row =>
      folder
        ? { id: folder, label: textOf(name), help: text('where-drive-help', { help }), pick: saveTo(folder) }
        : {
            id: `unopened-${index}`,
            label: textOf(name),
            value: text('where-unopened'),
            help: textOf(problem),
            tone: 'danger',
          },
  );
  return (
    <Menu
      rows={[{ id: 'cabinet', label: text('drive-own'), help, pick: saveTo(null) }, ...rows]}
      onBack={close}
      loading={!drives}
    >
      <p class="note">{text('where-note')}</p>
    </Menu>
  );
}
