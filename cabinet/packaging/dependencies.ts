/** What the package cannot run without, by Debian's names. */
export const DEPENDS = [
  'nodejs (>= 20.19)',
  'chromium',
  'sway',
  'xwayland',
  'libgl1-mesa-dri',
  'systemd',
  'udev',
  'dbus',
  'libpam-systemd',
  'polkitd',
  'pipewire-audio',
  'udisks2',
  // For its copy of SDL's database of pad layouts.
  'libmanette-0.2-0',
];

/** The menu's network page needs these, but a machine may manage its network in another way. */
export const RECOMMENDS = ['network-manager', 'wpasupplicant'];
