import { COMMAND, UPDATE_FOLDER, UpdateFolder } from '../update/places.ts';
import { type BootFile, enabled, marked, UNITS } from './boot-file.ts';

export const INBOX_FILE = '/etc/tmpfiles.d/upright.conf';
const LOCK = '/run/upright-update.lock';
const folder = new UpdateFolder(UPDATE_FOLDER);

const CONFINED = `NoNewPrivileges=yes
ProtectSystem=full
ProtectKernelModules=yes
ProtectKernelTunables=yes
RestrictSUIDSGID=yes
IPAddressDeny=any
IPAddressAllow=localhost`;

const WATCH = `[Unit]
Description=Wait for an update of Upright

[Path]
PathExists=${folder.request}

[Install]
WantedBy=multi-user.target
`;

const INSTALL = `[Unit]
Description=Install an update of Upright
After=upright.service
StartLimitIntervalSec=0

[Service]
Type=exec
ExecStart=flock --close ${LOCK} ${COMMAND} updater install
SyslogIdentifier=upright-update
# Starting the cabinet undoes an update that was cut off.
ExecStopPost=sh -c 'test $SERVICE_RESULT = success || systemctl restart --no-block upright.service'
${CONFINED}
`;

const UNDO = `[Unit]
Description=Undo an update of Upright that was cut off
Before=upright.service
ConditionPathExists=${folder.work}
StartLimitIntervalSec=0

[Service]
Type=oneshot
ExecCondition=flock --nonblock ${LOCK} true
ExecStart=${COMMAND} updater recover
SyslogIdentifier=upright-update
${CONFINED}
`;

/** The cabinet has no way to call root. It can only leave a file in its inbox. */
export const updateFiles = (user: string): BootFile[] => [
  marked(INBOX_FILE, `d ${folder.inbox} 0700 ${user} - -\n`),
  marked(`${UNITS}/upright-update.path`, WATCH),
  enabled('upright-update.path'),
  marked(`${UNITS}/upright-update.service`, INSTALL),
  marked(`${UNITS}/upright-update-undo.service`, UNDO),
  { path: `${UNITS}/upright.service.wants/upright-update-undo.service`, link: `${UNITS}/upright-update-undo.service` },
];
