link-connecting = One moment…
link-refused = This page is not let in.
link-refused-advice = Open the whole address that Upright printed after “Ready:”. It is new for each start.
link-waiting = The cabinet is showing in another window.
link-waiting-advice = This page takes over when that one is closed.
