## Why the cabinet ended a game. The operator reads these when it has been set aside.

stage-left-page = The game left its page.
stage-took-keyboard = The game kept taking the keyboard from the cabinet.
stage-flooded = The game flooded the cabinet with messages.
stage-stalled = The game stopped answering. It may be in an endless loop.
stage-never-loaded = The game never finished loading.
