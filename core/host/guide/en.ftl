guide-step-controls = Controls
guide-step-price = Price
guide-step-pin = PIN
guide-step-done = Play

guide-welcome = Welcome
guide-welcome-pitch = Show the cabinet its controls, set a price and choose a PIN.
guide-welcome-press = Press any button to begin
guide-welcome-skip = To skip the set-up, hold any button for three seconds.

guide-push-stick = Push the stick
guide-press-button = Press button
guide-press-door = Inside the door, press
guide-drop-coin = Drop a coin through
guide-no-such-control = If there is none, wait { $seconds } s.
guide-no-second-player = If there is no second player, wait { $seconds } s.
guide-control-missing = Nothing was changed, because the cabinet needs { $control }.
guide-trial = Move the stick all four ways, press B, and then hold A.
guide-trial-with-test = Move the stick all four ways, press A and B, and then hold Test.

guide-price-title = What does a game cost?
guide-price-pitch = You can change this at any time in the operator menu.
guide-free = Free play
guide-free-help = Anyone can walk up and play.
guide-paid = Pay to play
guide-paid-help = Coins buy credits, and the cabinet keeps the books.
guide-currency = Currency
guide-currency-help = Any other can be typed under Coins in the operator menu.
guide-coin = Coin in chute { $chute }
guide-coin-help = The value of the coin that this chute takes.
guide-credit = Price of a credit
guide-credit-help = A game costs one credit, unless you change that under Games.
guide-go-on = Continue

guide-pin-title = Lock the operator menu
guide-pin-pitch = The menu holds the prices and the books. With a PIN you can open it from the panel, and players cannot.
guide-pin-choose = Choose a PIN
guide-pin-choose-help = The Test button inside the coin door opens the menu without it.
guide-pin-none = No PIN
guide-pin-none-help = Only a Test button will open the menu. If the cabinet has none, choose a PIN.
guide-pin-keep = Keep the PIN

guide-done = Ready to play
guide-done-menu = Operator menu
guide-done-chord = Hold { $chord } for { $seconds } s, and enter the PIN.
guide-done-test = Press Test, inside the coin door.
guide-done-next = In the menu
guide-done-more = Set the time, the sound and the network under Machine. Add games from a USB drive.
guide-play = Finish
