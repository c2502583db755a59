controls-title = Controls
controls-help = Devices, players, remapping and serial ports.
controls-connected = { $connected } of { $all } connected
controls-switch-of-device = { $device }: { $control }

## Devices

controls-devices = Devices
controls-devices-help = The player, layout and remapping of each keyboard, joystick and pad.
controls-device-pressed = Pressed · { $players }
controls-device-away = Not connected
controls-device-help = Press any button to see which device it is on.
controls-player = Player
controls-player-help = The player that this device belongs to. A board for several players has the next ones too.
controls-player-number = Player { $player }
controls-layout = Layout
controls-layout-remapped = Remapped
controls-layout-remapped-help = Forget the remapping to choose a ready-made layout.
controls-choice-current = In use
controls-remap-player = Remap player { $player }
controls-remap-player-help = Asks for the stick and each button in turn.
controls-remap-door = Remap the coin door
controls-remap-door-help = Asks for the Test, Service and coin switches.
controls-forget = Forget the remapping
controls-forget-question = Go back to the { $layout } layout?
controls-forget-help = Puts the ready-made layout back on this device.

## Serial ports

controls-ports = Serial ports
controls-ports-on = { $count } on
controls-ports-help = The ports that have a Jaguar, NES, SNES, Genesis or Neo Geo adapter.
controls-ports-none = There is no serial port. Plug an adapter in, and it will appear here.
controls-ports-note = A port that is off is never opened. Automatic asks the adapter what it is.
controls-port-off = Off
controls-port-auto = Automatic
controls-port-fixed = The cabinet was started with --serial for this port.

## The switch test

controls-test = Switch test
controls-test-help = Lights up each switch as it is pressed.
controls-test-advice = A tick marks each switch that has worked. To leave, hold B or Test, or wait { $seconds } seconds.
controls-test-leave = Hold to leave
controls-test-press = Press anything.
controls-test-sent = { $device } sent { $signal }: { $control }
controls-unbound = not bound
controls-coin-door = Coin door

## Remapping

remap-press = Press the control for
remap-advice = To skip, wait, or press twice a control that you have just set. To cancel, hold any button.
remap-advice-door = To skip, wait or press Service. To cancel, press Test or hold any button.
remap-countdown = In { $seconds } s it stays as it is: { $signals }
remap-conflict-skips = { $signal } is already { $control }. Press another, or press it again to skip this one.
remap-conflict-takes = { $signal } is already { $control }. Press another, or press it again to use it here instead.
remap-conflict-confirms = { $signal } has moved. If that was you, push it again to make it { $control }.
remap-hands-off = Let go of every control
remap-hands-off-help = An unused axis of this device has moved. If it moves by itself, it will be left out.
remap-conflict-nothing = { $signal } is already { $control }. It opens this menu, so press another.
remap-skip = Skip
remap-cancel = Cancel
remap-hold-to-cancel = Hold to cancel
remap-unchanged = Nothing was changed.
remap-lost = Nothing was changed, because { $control } would have had no switch.

## A change on trial

trial-title = Try the new controls
trial-door = To keep them, press Service or Down, and hold Test.
trial-chord = To keep them, move player 1's stick all four ways, press A and B, and hold { $chord }.
trial-either = To keep them, press Service or Down, and hold Test. Or move player 1's stick all four ways, press A and B, and hold { $chord }.
trial-no-way = They have no way into the operator menu, so they cannot be kept.
trial-countdown = The old controls come back in { $seconds } s.
trial-banner = Staff: the controls have changed. { $advice } { $countdown }
trial-unnamed-chord = the button chord
trial-undo = Hold to undo
trial-keep = Hold to keep
trial-kept = The new controls are kept.
trial-undone = The old controls are back.
