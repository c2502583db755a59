export default `
  CREATE TABLE revision (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    history TEXT NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    format INTEGER NOT NULL,
    repeated TEXT NOT NULL
  ) STRICT;
  INSERT INTO revision VALUES (1, lower(hex(randomblob(8))), 0, 0, 0, '');
  UPDATE revision SET repeated = history || number;
  ALTER TABLE kept_values ADD COLUMN checksum INTEGER;
  INSERT INTO kept_values (scope, key, json) VALUES ('cabinet', 'id', json_quote(lower(hex(randomblob(6)))));
  INSERT INTO kept_values (scope, key, json)
    SELECT 'first-boot', 'step', '"new"' FROM pragma_user_version WHERE user_version = 0;
`;
