settings-back-at-default = The setting { $key } is back at its default. { $problem }
settings-unknown-key = There is no setting "{ $key }". { $suggestion }
settings-unknown-row = There is no such setting. { $suggestion }
settings-meant = Did you mean "{ $meant }"?
settings-group = This is a group of settings, not one. { $suggestion }
settings-part-of-whole = "{ $key }" is no setting of its own. "{ $whole }" can be reset as a whole.
