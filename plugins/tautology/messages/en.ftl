## Plaques

plaque-computer = COMPUTER
plaque-player = PLAYER { $player }
plaque-round = ROUND
plaque-level = LEVEL
plaque-pairs = PAIRS
plaque-help = HELP
plaque-chain = CHAIN
plaque-time = TIME
plaque-stopped = STOPPED
plaque-no-clock = Off
plaque-specials =
    Match within a
    group to stop time

## The special groups of each tile set

group-flowers = FLOWERS
group-seasons = SEASONS
group-fruit = FRUIT
group-elements = ELEMENTS
group-runes = RUNES
group-mirrors = MIRRORS
group-arrows = ARROWS
group-symbols = SYMBOLS
group-fujis = FUJIS
group-balls = BALLS

## Notices: one line under the board

notice-welcome = Select a tile, then its twin
notice-example =
    { $corners ->
        [one] Twins need a free line, with { $corners } corner at most
       *[other] Twins need a free line, with { $corners } corners at most
    }
notice-round = Round { $round } of { $rounds }
notice-level = Level { $level }
notice-no-helps = No helps left
notice-clock-stopped =
    { $seconds ->
        [one] Clock stopped for { $seconds } second
       *[other] Clock stopped for { $seconds } seconds
    }
refused-different = These tiles do not match
refused-corners =
    { $corners ->
        [one] { $corners } corner: { $most } is the most
       *[other] { $corners } corners: { $most } is the most
    }
refused-blocked =
    { $tiles ->
        [one] A tile is in the way
       *[other] { $tiles } tiles are in the way
    }

## Banners

first-to-clear = First to clear!
level-clear = Level { $level } clear!
bonus = Bonus { $points }
beaten = Beaten to it
checkmate = Checkmate
out-of-time = Out of time
game-over = Game over
no-bonus = No bonus this round
checkmate-ends-round = No twins can be joined. No bonus this round
checkmate-ends-game = No twins can be joined. Game over
draw = A draw
draw-detail = The scores are equal
runner-up = Runner-up
runner-up-detail =
    { $points ->
        [one] { $points } point behind
       *[other] { $points } points behind
    }
computer-wins = Computer wins
player-wins = Player { $player } wins!
winner-detail =
    { $points ->
        [one] By { $points } point
       *[other] By { $points } points
    }

## The button bar: up to 24 characters

hint-move = Move
hint-select = Select
hint-deselect = Deselect
hint-help = Help

## Questions and headlines: up to 60 characters

ask-play-on = Play on to round { $round } of { $rounds }?
headline-computer-wins = The computer wins
headline-player-wins = Player { $player } wins
