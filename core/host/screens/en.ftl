attract-press = Press any button
attract-touch = Touch to start
attract-insert-coin = Insert coin
attract-no-games = No games yet
attract-start = Start

bar-service = Service
bar-test = Test

setup-play = Play
setup-insert-coin = Insert coin
setup-price =
    { $price ->
        [one] { $price } credit
       *[other] { $price } credits
    }
setup-credits-short =
    { $short ->
        [one] { $short } more credit to play.
       *[other] { $short } more credits to play.
    }
setup-players = Players
setup-players-help = How many are playing.
setup-last-options = Last options used
setup-last-options-help = Brings back the options of the last game that changed them.
setup-standard-options = Standard options
setup-standard-options-help = Puts every option back as it was.
setup-words-refused = Please choose other words.

help-title = How to play
help-about = About
help-turn = Turn
help-more = More
help-version = Version { $version }.
help-version-by = Version { $version }, by { $author }.

name-record = New record!
name-high-score = High score!
name-prompt = Enter your name
name-prompt-player = Player { $player }, your name
name-empty = No name? Press again to skip.
name-skip = Skip
name-refused = Please choose another name.

scores-place =
    { $ordinal ->
        [one] { $rank }st in { $table }
        [two] { $rank }nd in { $table }
        [few] { $rank }rd in { $table }
       *[other] { $rank }th in { $table }
    }
scores-yours = You scored { $score }
scores-of-player = Player { $player }: { $score }
scores-sorted-by = Sorted by: { $column }
scores-page = Page { $page } of { $pages }
scores-turn-table = Table
scores-turn-page = Page
scores-sort = Sort
scores-continue = Continue

select-choose = Choose a game
select-position = { $order } · { $group } · { $place } of { $count }
select-order-all = All games
select-order-plays = Most played
select-order-players = By players
select-order-title = A to Z
select-hint-choose = Choose
select-hint-choose-or-jump = Choose, jump
select-hint-play = Play
select-hint-scores = Scores
select-hint-sort = Sort
select-best = Best
select-best-in = Best · { $table }
select-be-first = Be the first
