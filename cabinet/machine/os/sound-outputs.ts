import { setTimeout as delay } from 'node:timers/promises';
import { message } from '#core/messages/message.ts';
import type { SoundOutput, SoundOutputCalls } from '#core/protocol/machine.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, type Handlers, STAFF } from '../../kernel/calls.ts';
import type { Feature } from '../../kernel/feature.ts';
import { tool } from './tool.ts';

const [pwDump, wpctl] = [tool('pw-dump', 'pipewire-bin', '--no-colors'), tool('wpctl', 'wireplumber')];
/** A card's new output appears a moment after its profile has changed. */
const LOOKS = 20;
const LOOK_AGAIN_MS = 150;

interface CardProfile {
  readonly index: number;
  /** Such as output:hdmi-stereo+input:analog-stereo. */
  readonly name: string;
  readonly description: string;
  readonly available: 'yes' | 'no' | 'unknown';
}

interface PipeWireObject {
  readonly id: number;
  readonly info?: {
    readonly props?: Record<string, string | number | undefined>;
    readonly params?: { readonly EnumProfile?: CardProfile[]; readonly Profile?: CardProfile[] };
  } | null;
  readonly metadata?: { readonly key: string; readonly value: { name?: string } | null }[];
}

interface Output extends SoundOutput {
  readonly object: number;
  readonly card?: string | number | undefined;
  /** Set for a socket that its card has to be switched to. */
  readonly profile?: number;
}

/** A PC's HDMI and headphone sockets are profiles of one card, and only the profile in use has a sink. */
function otherSockets({ id, info }: PipeWireObject): Output[] {
  const inUse = info?.params?.Profile?.[0]?.name.split('+')[0];
  return (info?.params?.EnumProfile ?? [])
    .filter(({ name, available }) => /^output:[^+]*stereo[^+]*$/.test(name) && name !== inUse && available !== 'no')
    .map(({ index, name, description }) => ({
      id: `${info?.props?.['device.name']} ${name}`,
      name: `${info?.props?.['device.description']} ${description}`,
      inUse: false,
      object: id,
      profile: index,
    }));
}

async function listOutputs(): Promise<Output[]> {
  const objects: PipeWireObject[] = JSON.parse(await pwDump());
  const usual = objects.flatMap(({ metadata = [] }) => metadata).find(({ key }) => key === 'default.audio.sink');
  const ofClass = (name: string) => objects.filter(({ info }) => info?.props?.['media.class'] === name);
  const sinks = ofClass('Audio/Sink').map(({ id, info }): Output => {
    const { 'node.name': name, 'node.description': description = name, 'device.id': card } = info?.props ?? {};
    return { id: String(name), name: String(description), inUse: name === usual?.value?.name, object: id, card };
  });
  // PipeWire makes a dummy sink on a machine that has no other.
  return [...sinks.filter(({ id }) => id !== 'auto_null'), ...ofClass('Audio/Device').flatMap(otherSockets)];
}

async function switchCard({ object, profile }: Output, before: readonly Output[]): Promise<Output | undefined> {
  await wpctl('set-profile', String(object), String(profile));
  const isNew = ({ id, card }: Output) => Number(card) === object && !before.some((old) => old.id === id);
  for (let looks = 0; looks < LOOKS; looks++) {
    const sink = (await listOutputs()).find(isNew);
    if (sink) return sink;
    await delay(LOOK_AGAIN_MS);
  }
  return undefined;
}

async function choose(id: string): Promise<void> {
  const outputs = await listOutputs();
  const chosen = outputs.find((output) => output.id === id);
  const sink = chosen?.profile === undefined ? chosen : await switchCard(chosen, outputs);
  if (!sink) throw new Refusal(message('machine-output-gone'));
  await wpctl('set-default', String(sink.object));
  await wpctl('set-mute', String(sink.object), '0');
}

/** Where the sound comes out. WirePlumber remembers the choice. */
export class SoundOutputs implements Feature {
  readonly calls: Handlers<SoundOutputCalls> = {
    soundOutputs: {
      roles: STAFF,
      args: [],
      run: async () => (await listOutputs()).map(({ id, name, inUse }) => ({ id, name, inUse })),
    },
    chooseSoundOutput: { roles: STAFF, args: [ARG.id], run: choose },
  };
}
