import { constants, createReadStream, createWriteStream, existsSync, rmSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { message } from '#core/messages/message.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import { putInPlace } from '../../storage/files.ts';
import { inspectPackage, type PackageFacts } from './package-file.ts';
import type { Outcome, UpdateFolder } from './places.ts';

const LOOK_MS = 250;
/** The updater is a new process, which a slow machine takes long to start. */
const TO_TAKE_MS = 180_000;

/** Says early what the updater would say. It checks again for itself. */
export async function checkRequest(folder: UpdateFolder, file: string): Promise<PackageFacts> {
  if (!existsSync(folder.inbox)) throw new Refusal(message('update-unavailable'));
  await access(folder.inbox, constants.W_OK).catch(() => Promise.reject(new Refusal(message('update-not-allowed'))));
  if (folder.isBusy()) throw new Refusal(message('update-busy'));
  return inspectPackage(file);
}

async function handOver(folder: UpdateFolder, file: string): Promise<void> {
  const unfinished = `${folder.request}.new`;
  rmSync(unfinished, { force: true });
  try {
    // Root may be the one who asks, so it writes through no link that the cabinet's user has left here.
    await pipeline(createReadStream(file), createWriteStream(unfinished, { flags: 'wx' }));
    putInPlace(unfinished, folder.request);
  } catch (error) {
    rmSync(unfinished, { force: true });
    throw new Refusal(message('update-failed', { cause: messageOf(error) }));
  }
}

/** Leaves a package for the updater, and waits until that has finished. */
export async function requestUpdate(folder: UpdateFolder, file: string, stop?: AbortSignal): Promise<Outcome> {
  await checkRequest(folder, file);
  const earlier = folder.readOutcome()?.id;
  await handOver(folder, file);
  for (let waited = 0; folder.isBusy(); waited += LOOK_MS) {
    if (waited > TO_TAKE_MS) rmSync(folder.request, { force: true });
    await delay(LOOK_MS, null, { signal: stop });
  }
  const outcome = folder.readOutcome();
  if (!outcome || outcome.id === earlier) throw new Refusal(message('update-no-answer'));
  return outcome;
}
