total-over = { $title } must add up to { $wanted }. You have { $sum }, so take away { $difference }.
total-under = { $title } must add up to { $wanted }. You have { $sum }, so add { $difference }.
total-too-few = { $title } must come to at least { $wanted }. You have { $sum }.
total-too-many = { $title } can come to at most { $wanted }. You have { $sum }.

## The pages that a game's own forms add to its settings. A page finds these keys by their place in the form.

setting-game-lock_help = Players cannot change a locked option.
setting-game-settings = Game settings
setting-game-settings_help = The settings that this game offers.
setting-game-options = Default options
setting-game-options_help = What players find on the options screen.
setting-game-locks = Locked options
setting-game-locks_help = Options that stay at their default.
