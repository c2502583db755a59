import * as v from 'valibot';
import { message } from '#core/messages/message.ts';
import type { Events, Topics } from '#core/protocol/service.ts';
import { Refusal } from '#core/refusal.ts';
import type { Field } from '#core/settings/field.ts';
import type { Handler } from './calls.ts';
import type { Client, Page } from './client.ts';
import type { Feature, KeyedSection, Wrapper } from './feature.ts';

function addOnce(registry: Map<string, unknown>, kind: string, entries: object = {}): void {
  for (const [name, entry] of Object.entries(entries)) {
    if (registry.has(name)) throw new Error(`Two features offer the ${kind} ${name}.`);
    registry.set(name, entry);
  }
}

/** Where the features meet their clients. */
export class Hub {
  /** False in a command that runs while the cabinet is off. */
  running = false;
  readonly sections = new Map<string, Field>();
  readonly keyedSections = new Map<string, KeyedSection>();
  private readonly calls = new Map<string, Handler<unknown[], unknown>>();
  private readonly wrappers = new Map<string, Wrapper>();
  private readonly topics = new Map<keyof Topics, () => unknown>();
  private readonly pages = new Set<Page>();

  register({ calls, wrappers, topics, sections, keyedSections }: Feature): void {
    addOnce(this.calls, 'call', calls);
    addOnce(this.wrappers, 'wrapper', wrappers);
    addOnce(this.topics, 'topic', topics);
    addOnce(this.sections, 'section', sections);
    addOnce(this.keyedSections, 'section', keyedSections);
  }

  async call(caller: Client, name: string, given: unknown): Promise<unknown> {
    const handler = this.calls.get(name);
    if (!handler) throw new Refusal(message('call-unknown', { name }));
    if (!handler.roles.some((role) => caller.roles.has(role))) throw new Refusal(message('call-forbidden', { name }));
    const { success, output, issues } = v.safeParse(v.strictTuple(handler.args), given, { abortEarly: true });
    if (success) {
      const [run, wrapper] = [() => handler.run(...output, caller), this.wrappers.get(name)];
      return wrapper ? wrapper(run, output, caller) : run();
    }
    const [place, problem] = [v.getDotPath(issues[0]) ?? '', issues[0].message.slice(0, 200)];
    throw new Refusal(message('call-malformed', { name, place, problem }));
  }

  read<Name extends keyof Topics>(name: Name): Topics[Name] {
    return this.topics.get(name)?.() as Topics[Name];
  }

  /** Sends every page the new state of these topics. */
  changed(...names: (keyof Topics)[]): void {
    if (this.pages.size === 0) return;
    const state = this.stateOf(names);
    for (const page of this.pages) page.publish(state);
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    for (const page of this.pages) page.emit(name, payload);
  }

  connect(page: Page): void {
    page.publish(this.stateOf([...this.topics.keys()]));
    this.pages.add(page);
  }

  disconnect(page: Page): void {
    this.pages.delete(page);
  }

  private stateOf(names: readonly (keyof Topics)[]): Partial<Topics> {
    return Object.fromEntries(names.map((name) => [name, this.read(name)]));
  }
}
