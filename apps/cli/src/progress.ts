const WIDTH = 24;
const QUIET_MS = 500;
/** In a log, one line every so often. */
const LOG_EVERY_MS = 10_000;

/** Progress on standard error: a bar on a terminal, an occasional line elsewhere, and nothing for short work. */
export class Progress {
  private readonly started = performance.now();
  private shown = this.started;
  private drawn = false;

  constructor(private readonly label: string) {}

  update(done: number, total: number): void {
    const now = performance.now();
    const { isTTY, columns } = process.stderr;
    if (now - this.started < QUIET_MS || now - this.shown < (isTTY ? 100 : LOG_EVERY_MS)) return;
    this.shown = now;
    const left = done === 0 ? '' : `, about ${duration(((now - this.started) / done) * (total - done))} left`;
    const count = `${done} of ${total}${left}`;
    if (!isTTY) return void process.stderr.write(`${this.label}: ${count}\n`);
    const filled = Math.round((WIDTH * done) / total);
    const line = `${this.label} ${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${count}`;
    process.stderr.write(`\r\x1b[K${line.slice(0, (columns || 80) - 1)}`);
    this.drawn = true;
  }

  clear(): void {
    if (this.drawn) process.stderr.write('\r\x1b[K');
    this.drawn = false;
  }
}

export function duration(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
