export default `
  ALTER TABLE scores ADD COLUMN checksum INTEGER;
`;
