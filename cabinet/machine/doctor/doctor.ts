import { constants, existsSync } from 'node:fs';
import type { RemoteCalls } from '#core/protocol/service.ts';
import type { Status } from '#core/protocol/status.ts';
import { messageOf } from '#core/refusal.ts';
import type { DataFolder } from '../../kernel/paths.ts';
import { listSnapshots } from '../../storage/snapshots.ts';
import { freeBytes, LOW_DISK_BYTES } from '../../storage/spare-folder.ts';
import { type Finding, may, ok, problem, warning } from './finding.ts';
import { checkDisplay, checkDrawing, checkPermissions, checkSound } from './machine.ts';

const USABLE = constants.R_OK | constants.W_OK;

function checkData(data: DataFolder): Finding[] {
  const closed = [data.root, data.path('cabinet.db')].find((path) => existsSync(path) && !may(path, USABLE));
  const mend = `Run: sudo chown -R $USER ${data.root}. If the disk has turned read-only, restart the machine, and replace the disk if it happens again.`;
  if (closed) return [problem(`You may not write to ${closed}.`, mend)];
  if (!existsSync(data.root)) return [];
  const free = `${data.root} has ${Math.floor(freeBytes(data.root) / 2 ** 20).toLocaleString('en')} MB free`;
  if (freeBytes(data.root) < LOW_DISK_BYTES) return [problem(`${free}.`, 'Free some space on that disk.')];
  return [ok(`${free}. Automatic copies: ${listSnapshots(data).length}.`)];
}

function checkDevices({ devices }: Status): Finding[] {
  return devices.map(({ name, connected, problem: advice }) =>
    connected && !advice ? ok(`${name} is connected.`) : warning(`${name} does not work.`, advice ?? 'Plug it in.'),
  );
}

function checkGames({ games }: Status): Finding[] {
  return games.map(({ id, error }) =>
    error === null
      ? ok(id)
      : problem(`${id}: ${error}`, `Mend that and add the game again, or run: upright remove ${id}`),
  );
}

/** Prints what works, what does not, and how to mend it. Returns whether there was no problem. */
export async function doctor(data: DataFolder, service: RemoteCalls): Promise<boolean> {
  const unopened: Finding[] = [];
  const status = await service.status().catch((error) => {
    unopened.push(problem(messageOf(error), 'Until this is mended, the cabinet cannot start.'));
    return null;
  });
  const sections: Record<string, Finding[]> = {
    Display: checkDisplay(),
    Drawing: await checkDrawing(),
    Sound: await checkSound(),
    Devices: [...(await checkPermissions()), ...(status ? checkDevices(status) : [])],
    Data: [...unopened, ...checkData(data)],
    Games: status ? checkGames(status) : [],
    Alerts: status?.alerts.map((alert) => warning(alert, 'See Alerts in the operator menu.')) ?? [],
  };
  for (const [title, findings] of Object.entries(sections)) {
    if (findings.length > 0) console.log(title);
    for (const { level, text, mend } of findings)
      console.log(
        `  ${level.padEnd(8)} ${[text, ...(mend ? [mend] : [])].join('\n').replaceAll('\n', '\n           ')}`,
      );
  }
  return !Object.values(sections).some((findings) => findings.some(({ level }) => level === 'problem'));
}
