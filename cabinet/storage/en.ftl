storage-disk-trouble = The disk is full, read-only or failing.
