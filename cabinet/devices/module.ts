import { type Signal, signal } from '@preact/signals-core';
import { ContainerModule } from 'inversify';
import { defaultOf } from '#core/settings/field.ts';
import { all, construct, token } from '#core/tokens.ts';
import type { InputSettings } from '#schemas/generated/input-settings.ts';
import inputForm from '#schemas/settings/input.schema.json';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { START_OPTIONS, type StartOptions } from '../kernel/start-options.ts';
import { Settings } from '../settings/settings.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { CabinetSwitches } from './cabinet-switches.ts';
import { ControlsTrial } from './controls-trial.ts';
import { DescriptorWatcher } from './descriptor-watcher.ts';
import { DeviceFeature } from './device-feature.ts';
import { Devices } from './devices.ts';
import { DEVICE_DRIVER } from './driver.ts';
import { EvdevDriver } from './evdev/evdev-driver.ts';
import { surroundingsOf } from './evdev/roles.ts';
import { DEVICE_ROOT } from './folder.ts';
import { SerialDriver } from './serial/serial-driver.ts';
import { parseSerialOptions } from './serial/serial-option.ts';
import { SwitchAlerts } from './switch-alerts.ts';

/** `DeviceFeature` keeps it equal to the stored settings. */
const INPUT_SETTINGS = token<Signal<InputSettings>>('InputSettings');

/** What stays open while the service restarts, so it may depend on nothing that is stored. */
export const hardwareModule = new ContainerModule(({ bind }) => {
  bind(INPUT_SETTINGS).toResolvedValue(() => signal(defaultOf(inputForm as object) as InputSettings));
  bind(DescriptorWatcher).toResolvedValue(construct(DescriptorWatcher));
  bind(DEVICE_DRIVER).toResolvedValue(
    ({ serial }: StartOptions, settings: Signal<InputSettings>, watcher: DescriptorWatcher) =>
      new SerialDriver(parseSerialOptions(serial), settings, watcher),
    [START_OPTIONS, INPUT_SETTINGS, DescriptorWatcher],
  );
  bind(EvdevDriver).toResolvedValue(
    (options: StartOptions, settings: Signal<InputSettings>, watcher: DescriptorWatcher) =>
      new EvdevDriver({ root: DEVICE_ROOT, surroundings: surroundingsOf(options) }, settings, watcher),
    [START_OPTIONS, INPUT_SETTINGS, DescriptorWatcher],
  );
  bind(DEVICE_DRIVER).toService(EvdevDriver);
  bind(Devices).toResolvedValue(construct(Devices), [all(DEVICE_DRIVER), INPUT_SETTINGS]);
  bind(CabinetSwitches).toResolvedValue(construct(CabinetSwitches), [Devices]);
});

export const devicesModule = new FeatureModule([SwitchAlerts, ControlsTrial, DeviceFeature], ({ bind }) => {
  bind(ControlsTrial).toResolvedValue(construct(ControlsTrial), [Settings, Devices, KeptValues, Alerts, Hub]);
  bind(SwitchAlerts).toResolvedValue(construct(SwitchAlerts), [KeptValues, Alerts]);
  bind(DeviceFeature).toResolvedValue(construct(DeviceFeature), [
    Devices,
    EvdevDriver,
    START_OPTIONS,
    Settings,
    Alerts,
    Hub,
  ]);
});
