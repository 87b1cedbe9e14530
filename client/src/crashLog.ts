const MOST_CRASHES = 5;
const WITHIN_MS = 3 * 60 * 1000;

/** Decides what to do when the server dies: it is restarted, and that is said once, until it dies too often. */
export class CrashLog {
  gaveUp = false;
  private readonly times: number[] = [];

  record(now: number): 'restart-and-say' | 'restart' | 'give-up' {
    this.times.push(now);
    this.gaveUp = this.times.filter((time) => now - time <= WITHIN_MS).length >= MOST_CRASHES;
    if (this.gaveUp) return 'give-up';
    return this.times.length === 1 ? 'restart-and-say' : 'restart';
  }
}
