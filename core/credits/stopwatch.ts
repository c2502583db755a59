/** Counts the seconds for which it runs. Setting the date does not move it. */
export class Stopwatch {
  private counted = 0;
  private runningSince: number | null = null;

  get running(): boolean {
    return this.runningSince !== null;
  }

  get seconds(): number {
    return this.counted + (this.runningSince === null ? 0 : (performance.now() - this.runningSince) / 1000);
  }

  run(running: boolean): void {
    this.counted = this.seconds;
    this.runningSince = running ? performance.now() : null;
  }

  /** It never goes back. */
  catchUp(seconds: number): void {
    this.run(this.running);
    this.counted = Math.max(this.counted, seconds);
  }
}
