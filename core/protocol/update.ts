export interface UpdateTopics {
  /** Whether Upright came as a Debian package, and boots with the machine. */
  canUpdate: boolean;
}

/** Paths are absolute. */
export interface UpdateCalls {
  /** The version in the file, and the one that runs now. Refuses any file but Upright's package for this machine. */
  describeUpdate(file: string): Promise<{ version: string; installed: string }>;
  /** Either it is refused, or the cabinet restarts. An update that is undone raises the alert `update`. */
  installUpdate(file: string): Promise<void>;
}
