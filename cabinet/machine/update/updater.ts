import { randomUUID } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Message, message } from '#core/messages/message.ts';
import { textOf } from '#core/messages/text.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import { measureSlowness } from '#core/slowness.ts';
import { flushFolder, putInPlace } from '../../storage/files.ts';
import { checkDependencies, inspectPackage, refuseIfTooLarge, unpack } from './package-file.ts';
import type { Outcome, Report, Trial, UpdateFolder } from './places.ts';
import { flushDisk } from './saved-data.ts';

const LOOK_MS = 500;
const TO_REACH_SCREEN_MS = 120_000;
/** A slow machine gets longer, but a cabinet whose new version is stuck is out of service for all that time. */
const MOST_STRETCH = 5;

export type DataStep = 'save-data' | 'put-data-back' | 'discard-saved-data';

/** The cabinet, as the updater handles it. Whatever touches its data runs as its own user. */
export interface UpdatedCabinet {
  backUp(): void;
  stop(): void;
  /** Returns a way to ask whether the process that it started still runs. */
  start(): () => boolean;
  handleData(step: DataStep): void;
}

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

function writeDurably(file: string, value: Trial | Outcome): void {
  writeFileSync(`${file}.new`, JSON.stringify(value));
  putInPlace(`${file}.new`, file);
}

/**
 * The part of an update that runs as root. It unpacks a version beside the others and moves a link, and runs nothing
 * from the package. While the trial's file exists, the way on after a power cut is back.
 */
export class Updater {
  constructor(
    private readonly folder: UpdateFolder,
    private readonly cabinet: UpdatedCabinet,
    private readonly patienceMs = TO_REACH_SCREEN_MS * Math.min(MOST_STRETCH, measureSlowness()),
  ) {}

  async install(): Promise<void> {
    const { folder, cabinet } = this;
    if (folder.readTrial()) cabinet.stop();
    this.recover();
    const unpacked = join(folder.versions, randomUUID());
    const version = await this.prepare(unpacked).catch((error) => this.refuse(error));
    if (version) await this.tryOut(version, unpacked);
    this.tidy();
  }

  /** For after a power cut, before the cabinet starts. */
  recover(): void {
    const trial = this.folder.readTrial();
    if (trial) this.goBack(trial, message('update-cut-off', { version: trial.version }));
    this.tidy();
  }

  /** All that can be done while the cabinet plays on. */
  private async prepare(unpacked: string): Promise<string> {
    const file = this.takeRequest();
    const facts = await inspectPackage(file);
    await checkDependencies(facts);
    await unpack(file, unpacked);
    flushDisk(unpacked);
    this.cabinet.backUp();
    return facts.version;
  }

  /** A copy, since the cabinet's user may still have the file open, and could change it after it has been checked. */
  private takeRequest(): string {
    const { work, request } = this.folder;
    const [taken, copy] = [join(work, 'request'), join(work, 'upright.deb')];
    mkdirSync(work);
    renameSync(request, taken);
    const stats = lstatSync(taken);
    if (!stats.isFile()) throw new Refusal(message('update-damaged'));
    refuseIfTooLarge(stats.size);
    writeFileSync(copy, readFileSync(taken), { mode: 0o600 });
    return copy;
  }

  private async tryOut(version: string, unpacked: string): Promise<void> {
    const { folder, cabinet } = this;
    const trial = { version, previous: readlinkSync(folder.current) };
    cabinet.stop();
    try {
      remove(folder.proof);
      cabinet.handleData('save-data');
      writeDurably(folder.trialFile, trial);
    } catch (error) {
      this.refuse(error);
      return void cabinet.start();
    }
    this.switchTo(unpacked);
    const failure = await this.watch(version, cabinet.start());
    if (failure) {
      cabinet.stop();
      this.goBack(trial, failure);
      return void cabinet.start();
    }
    this.endTrial();
    this.report({ result: 'installed', text: message('update-installed', { version }) });
    cabinet.handleData('discard-saved-data');
  }

  /** Resolves to why the new version has failed, if it has. Looks are counted, so a jump of the clock changes nothing. */
  private async watch(version: string, stillRuns: () => boolean): Promise<Message | null> {
    for (let waited = 0; waited < this.patienceMs; waited += LOOK_MS) {
      if (!stillRuns()) return message('update-crashed', { version });
      if (existsSync(this.folder.proof)) return null;
      await delay(LOOK_MS);
    }
    return message('update-stalled', { version });
  }

  private goBack({ previous }: Trial, why: Message): void {
    this.cabinet.handleData('put-data-back');
    this.switchTo(previous);
    this.report({ result: 'went back', text: why });
    this.endTrial();
  }

  private switchTo(version: string): void {
    const { current, root } = this.folder;
    remove(`${current}.new`);
    symlinkSync(version, `${current}.new`);
    renameSync(`${current}.new`, current);
    flushFolder(root);
  }

  private endTrial(): void {
    rmSync(this.folder.trialFile);
    flushFolder(this.folder.work);
  }

  private refuse(error: unknown): void {
    const text = error instanceof Refusal ? error.reason : message('update-failed', { cause: messageOf(error) });
    // The disk may be full.
    this.removeOtherVersions();
    this.report({ result: 'refused', text });
  }

  private report(report: Report): void {
    console.log(textOf(report.text));
    writeDurably(this.folder.outcomeFile, { id: randomUUID(), ...report });
  }

  private removeOtherVersions(): void {
    const { versions, current } = this.folder;
    const all = existsSync(versions) ? readdirSync(versions).map((name) => join(versions, name)) : [];
    for (const version of all) if (version !== readlinkSync(current)) remove(version);
  }

  private tidy(): void {
    this.removeOtherVersions();
    remove(this.folder.work);
  }
}
