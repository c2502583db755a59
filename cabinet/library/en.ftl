library-no-game = There is no game "{ $id }". { $hint }
library-stopping = The cabinet is stopping. Try again when it is back.
library-remove-bundled = { $id } came with the cabinet. To hide it: upright config set games.{ $id }.enabled false
library-remove-other = { $id } is not in the plugins folder. To hide it: upright config set games.{ $id }.enabled false

library-bundled-game = a game that came with the cabinet
# $entry and $owner are paths, or library-bundled-game.
library-duplicate-id = { $entry }: duplicate id. "{ $id }" is already the id of { $owner }.
library-entry-is-link = { $path }: this is a link. Copy the game here, or install it with "upright add".
library-folder-unreadable = { $path }: this folder cannot be read. { $cause }
library-examiner-crashed = { $path }: this could not be examined. { $cause }
library-examiner-hung =
    { $path }: examining this took more than { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }. It is tried again when any of its files changes.

library-set-aside =
    { $count ->
        [one] Set aside after a failure: { $reason }
       *[other] Set aside after { $count } failures in a row. The last: { $reason }
    }
library-failed =
    { $count ->
        [one] Failed when it was last played: { $reason }
       *[other] Failed the last { $count } times that it was played: { $reason }
    }
library-alert-game = { $title }: { $reason }
library-alert-refused =
    { $count ->
        [1] The game { $id } could not be loaded. The Games page says why.
       *[other] { $count } games could not be loaded. The Games page says why.
    }

library-group-plays =
    { $count ->
        [one] { $count } play
       *[other] { $count } plays
    }
library-group-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
library-group-player-range = { $min }–{ $max } players
