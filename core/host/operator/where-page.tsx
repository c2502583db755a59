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
    notices.show('Saving…');
    save(drive).then((name) => notices.show(`Saved as ${name}`), notices.showError);
  };
  const rows = (drives ?? []).map(
    ({ name, folder, problem }): Row =>
      folder
        ? { label: name, help: `${help} The drive can be pulled out once it says Saved.`, pick: saveTo(folder) }
        : { label: name, value: 'Cannot be opened', help: problem, tone: 'danger' },
  );
  return (
    <Menu rows={[{ label: 'This cabinet', help, pick: saveTo(null) }, ...rows]} onBack={close} loading={!drives}>
      <p class="note">A USB drive appears here when it is plugged in.</p>
    </Menu>
  );
}
