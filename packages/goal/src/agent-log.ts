import { SECOND, type Instant } from '@agent-board/core/model/time';
import { plural } from '@agent-board/core/text/line';

const LINE_BREAK = /[\n\r\v\f\x85\u2028\u2029]/;
/** More than a log shows of a line, so that a secret which is cut in two is out of sight. */
const MAX_LINE_CHARACTERS = 8000;
/** What a turn may log, in characters: so many at once, and then so many a second. */
const ALLOWANCE = { atOnce: 3_000_000, eachSecond: 20_000 };
/** Writing a line takes about as long as so many more characters would. */
const LINE_COST = 100;
/** Of a flood, the last lines are kept: they may say why the agent stopped. */
const KEPT_OF_FLOOD = 20;

/** Gathers what an agent prints into few writes, and thins a flood that would fill the disk or hold up the runner. */
export class AgentLog {
  private lines: string[] = [];
  private flood: string[] = [];
  private floodLines = 0;
  private allowance = ALLOWANCE.atOnce;
  private refilledAt: Instant = Date.now();

  constructor(private readonly write: (text: string) => void) {}

  add(text: string): void {
    for (const whole of text.split(LINE_BREAK)) {
      // A mere slice would keep all of a huge line in memory.
      const line =
        whole.length > MAX_LINE_CHARACTERS ? structuredClone(whole.slice(0, MAX_LINE_CHARACTERS)) : whole;
      if (this.allowance > 0) {
        this.allowance -= line.length + LINE_COST;
        this.lines.push(line);
        continue;
      }
      this.floodLines += 1;
      if (this.flood.push(line) > KEPT_OF_FLOOD) this.flood.shift();
    }
  }

  /** A flood's last lines are written once a second, and when the turn has `ended`. */
  flush({ ended = false } = {}): void {
    const seconds = (Date.now() - this.refilledAt) / SECOND;
    if (ended || seconds >= 1) {
      const leftOut = this.floodLines - this.flood.length;
      if (leftOut > 0) this.lines.push(`[${plural(leftOut, 'line')} left out: the agent prints too much]`);
      this.lines.push(...this.flood.splice(0));
      this.floodLines = 0;
      this.allowance = Math.min(ALLOWANCE.atOnce, this.allowance + seconds * ALLOWANCE.eachSecond);
      this.refilledAt = Date.now();
    }
    if (this.lines.length > 0) this.write(this.lines.splice(0).join('\n'));
  }
}
