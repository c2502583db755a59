input-keyboard = Keyboard
input-press-start = Player { $player }, press Start
input-pointer = Player { $player }'s pointer
