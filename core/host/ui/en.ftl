ui-adjust = Adjust
ui-back = Back
ui-cancel = Cancel
ui-change = Change
ui-clear = Clear
ui-delete = Delete
ui-done = Done
ui-lower = Lower
ui-move = Move
ui-next = Next
ui-open = Open
ui-raise = Raise
ui-select = Select
ui-space = Space
ui-turn-down = Turn down
ui-type = Type
ui-characters-used = { $length } of { $maxLength } characters. { $help }
ui-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
ui-player-range = { $min }–{ $max } players
