## Controls

control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-start = Start
control-pause = Pause
control-option = Option
control-coin = Coin { $chute }
control-service = Service
control-test = Test
control-diagonal = { $first }-{ $second }
control-of-player = player { $player }'s { $control }
control-player-short = P{ $player }

## What is printed on a key or a button. The button bar has room for about eight letters.

label-stick = Stick
label-d-pad = D-pad
label-arrows = Arrows
label-numpad = Numpad
label-keys = Keys
label-select = Select
label-numpad-key = Num { $key }
label-control = Ctrl
label-control-right = R Ctrl
label-alt = Alt
label-alt-right = R Alt
label-shift = Shift
label-shift-right = R Shift
label-space = Space
label-enter = Enter
label-escape = Esc
label-page-up = PgUp
label-page-down = PgDn
label-axis = Axis { $half }
label-hat = Hat { $half }

## Layouts

preset-mame = MAME
preset-mame-about = MAME's keys for four players, named as on a keyboard.
preset-i-pac = I-PAC 2
preset-i-pac-about = An Ultimarc I-PAC 2 as it leaves the factory.
preset-j-pac = J-PAC
preset-j-pac-about = An Ultimarc J-PAC on a JAMMA harness.
preset-i-pac-4 = I-PAC 4
preset-i-pac-4-about = An Ultimarc I-PAC 4 as it leaves the factory.
preset-x-arcade = X-Arcade
preset-x-arcade-about = An X-Arcade panel. Its side buttons are the coin switches.
preset-tautology = Shared keyboard
preset-tautology-about = Two players on the number pad and around S, with diagonals, as in Tautology II.
preset-gamepad = Game pad
preset-gamepad-about = A console-style pad with a d-pad and a left stick.
preset-encoder = USB encoder
preset-encoder-about = One stick and its buttons on a USB board.
preset-dual-encoder = Two-player encoder
preset-dual-encoder-about = One USB board with four axes and eleven buttons for each of two players.
preset-jaguar = Jaguar pad
preset-jaguar-about = All 21 buttons, and the switches on the Upright adapter's spare pins.
preset-nes = NES pad
preset-nes-about = Select is the third button.
preset-snes = SNES pad
preset-snes-about = B, A, Y, X, L and R are the six buttons.
preset-genesis = Genesis pad
preset-genesis-about = A Genesis or Mega Drive pad with three or six buttons.
preset-neogeo = Neo Geo stick
preset-neogeo-about = A Neo Geo stick, or any ten switches wired like one.
