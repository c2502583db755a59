import { text } from '../../messages/text.ts';
import type { Visit } from '../flow/visit.ts';
import { Confirm, confirmedRow } from '../ui/confirm.tsx';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { GameMenu } from './game-menu.tsx';
import { aboutRow, helpRows } from './help.tsx';
import { moreTimeRows } from './play-on.tsx';

function QuitConfirm({ visit, onBack }: { visit: Visit; onBack(): void }) {
  return (
    <Confirm
      question={text('visit-quit-question')}
      no={text('visit-keep-playing')}
      yes={text('visit-quit')}
      onYes={() => visit.end('quit')}
      onNo={() => visit.pauses.resume()}
      onBack={onBack}
    />
  );
}

/** Many web games are played by keys, but have menus that need a click. */
function stickRows(visit: Visit): Row[] {
  const points = visit.stickPoints.value;
  const pick = () => {
    visit.run.feed({ type: 'stick', points: !points });
    visit.pauses.resume();
  };
  return points === null
    ? []
    : [{ id: 'stick', label: text(points ? 'mapping-use-stick' : 'mapping-use-pointer'), pick }];
}

export function PauseMenu({ visit }: { visit: Visit }) {
  const { manifest } = visit.choice.setup;
  const resume = () => visit.pauses.resume();
  const commands = manifest.commands.map(({ id, title, confirm }): Row => {
    const give = () => visit.command(id);
    return { ...(confirm ? confirmedRow(title, confirm, give) : { label: title, pick: give }), id: `command ${id}` };
  });
  const rows: Row[] = [
    { id: 'resume', label: text('visit-resume'), tone: 'primary', pick: resume },
    ...moreTimeRows(visit),
    ...commands,
    ...stickRows(visit),
    ...helpRows(manifest),
    aboutRow(manifest),
    { id: 'quit', label: text('visit-quit'), open: (close) => <QuitConfirm visit={visit} onBack={close} /> },
  ];
  return (
    <GameMenu game={visit.choice.listing} title={text('visit-paused')}>
      <Menu rows={rows} onBack={resume} handlers={{ pause: resume, start: resume }} />
    </GameMenu>
  );
}

/** Asked by a button or key during play, and not from the menu. */
export function QuitQuestion({ visit }: { visit: Visit }) {
  return (
    <GameMenu game={visit.choice.listing} title={text('visit-quit')}>
      <QuitConfirm visit={visit} onBack={() => visit.pauses.resume()} />
    </GameMenu>
  );
}

export function CommandQuestion({ visit, id }: { visit: Visit; id: string }) {
  const { title = '', confirm = '' } = visit.choice.setup.manifest.commands.find((command) => command.id === id) ?? {};
  return (
    <GameMenu game={visit.choice.listing} title={text('visit-paused')}>
      <Confirm question={confirm} yes={title} onYes={() => visit.command(id)} onNo={() => visit.pauses.resume()} />
    </GameMenu>
  );
}
