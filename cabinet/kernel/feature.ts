import { ContainerModule, type ContainerModuleLoadOptions, type Newable } from 'inversify';
import type { Calls, Topics } from '#core/protocol/service.ts';
import type { Field } from '#core/settings/field.ts';
import { token } from '#core/tokens.ts';
import type { CabinetSettings } from '#schemas/generated/cabinet-settings.ts';
import type { Handlers } from './calls.ts';
import type { Client } from './client.ts';

/** Runs in place of another feature's call, once its arguments are checked. `run` makes the call. */
export type Wrapper = (run: () => unknown, args: readonly unknown[], caller: Client) => unknown;
export type Wrappers = { readonly [Name in keyof Calls]?: Wrapper };

/** A section of the settings with a page for each of many things, such as games. A page is made when it is asked for. */
export interface KeyedSection {
  names(): string[];
  has(name: string): boolean;
  /** Refuses a name that it does not have. */
  formOf(name: string): Field;
}

/**
 * A part of the service. A command that runs while the cabinet is off builds every feature but starts none,
 * so a constructor does no work.
 */
export interface Feature {
  readonly calls?: Partial<Handlers<Calls>>;
  readonly wrappers?: Wrappers;
  readonly topics?: { readonly [Name in keyof Topics]?: () => Topics[Name] };
  /** Its sections of the settings, each with its schema from config-schemas/settings. */
  readonly sections?: { readonly [Name in keyof CabinetSettings]?: object };
  readonly keyedSections?: Readonly<Record<string, KeyedSection>>;
  start?(): void | Promise<void>;
  stop?(): void | Promise<void>;
}

export const FEATURE = token<Feature>('Feature');

/** Bindings, and which of them are features. Its type names those, so that the compiler can see a call that none answers. */
export class FeatureModule<const Features extends readonly Newable<Feature>[]> extends ContainerModule {
  constructor(
    readonly features: Features,
    bindings: (options: ContainerModuleLoadOptions) => void,
  ) {
    super((options) => {
      bindings(options);
      for (const feature of features) options.bind(FEATURE).toService(feature);
    });
  }
}
