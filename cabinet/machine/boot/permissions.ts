import { type BootFile, WRITTEN_BY } from './boot-file.ts';

/** What the operator menu asks of the system. */
const ACTIONS = [
  'login1.chvt',
  'login1.power-off',
  'login1.power-off-ignore-inhibit',
  'login1.power-off-multiple-sessions',
  'login1.reboot',
  'login1.reboot-ignore-inhibit',
  'login1.reboot-multiple-sessions',
  'timedate1.set-ntp',
  'timedate1.set-time',
  'timedate1.set-timezone',
  'udisks2.filesystem-mount',
  'udisks2.filesystem-mount-other-seat',
  'NetworkManager.enable-disable-network',
  'NetworkManager.enable-disable-wifi',
  'NetworkManager.network-control',
  'NetworkManager.settings.modify.system',
  'NetworkManager.wifi.scan',
].map((action) => `org.freedesktop.${action}`);

export const permissionsOf = (user: string): BootFile => ({
  path: '/etc/polkit-1/rules.d/50-upright.rules',
  text: `// ${WRITTEN_BY}
polkit.addRule(function (action, subject) {
  var allowed = ${JSON.stringify(ACTIONS, null, 2).replaceAll('\n', '\n  ')};
  if (subject.user === ${JSON.stringify(user)} && allowed.indexOf(action.id) >= 0) return polkit.Result.YES;
});
`,
});
