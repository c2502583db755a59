## The kinds of game

type-big-pictures = Big Pictures
type-pictures = Pictures
type-colors = Colors
type-shapes = Shapes
type-symbols = Symbols
type-letters = Letters
type-numbers = Numbers
type-words = Words
type-word-pairs = Word Pairs
type-equations = Equations
type-puzzles = Puzzles
type-hidden-words = Hidden Words

## Who plays. Ruby and Jade play the demo.

seat-player = Player { $player }
seat-computer = Computer
seat-ruby = Ruby
seat-jade = Jade

## Plates and counters

plate-go = GO!
plate-total = Total { $points }
plate-won = Won { $games }
plate-turns = Turns
plate-par = Par { $turns }
plate-misses = Misses { $misses }
counter-game = Game { $game }
counter-over = GAME OVER
# These two stand under the number.
counter-matches =
    { $left ->
        [one] match left
       *[other] matches left
    }
counter-words =
    { $left ->
        [one] word left
       *[other] words left
    }

## The line under the board

prompt-turn-card = { $name }, turn a card
prompt-find-match = { $name }, find its match
prompt-find-answer = { $name }, match the sum and its answer
prompt-find-partner = { $name }, find the word that goes with it
prompt-pick-letters = { $name }, pick the letters of a word
prompt-finish-word = { $name }, finish the word and confirm
prompt-computer = { $name } is playing
prompt-all-found = All found!
prompt-late = Time is up
prompt-no-match = No match
prompt-no-word = That is not a hidden word
notice-no-content = No { $type } to deal, so here are Numbers
notice-short-list = The list is short, so this board has { $matches } to find
notice-lost-pictures = Some pictures could not be loaded

## Hidden Words

clue-length =
    { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }
word-found = Found: { $word }

## Results

under-par = Under par!
on-par = On par!
cleared = Board cleared!
turns-and-par =
    { $turns ->
        [one] { $turns } turn, and par is { $par }
       *[other] { $turns } turns, and par is { $par }
    }
tie = A tie!
wins = { $name } wins!
points = { $higher } to { $lower }

## Buttons and the button bar: up to 24 characters

button-confirm = Confirm
button-again = Play again
button-finish = Finish
hint-move = Move
hint-turn-card = Turn card
hint-pick = Pick
hint-undo = Undo
hint-choose = Choose
hint-select = Select

## Questions and headlines: up to 60 characters

ask-another-game = Play another game?
headline-boards =
    { $boards ->
        [one] { $boards } board cleared!
       *[other] { $boards } boards cleared!
    }
headline-series-won = { $name } wins the series { $wins }–{ $losses }
headline-series-level = The series is tied { $wins }–{ $wins }
