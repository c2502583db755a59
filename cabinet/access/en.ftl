pin-malformed = A PIN is { $min } to { $max } digits, and nothing else.
