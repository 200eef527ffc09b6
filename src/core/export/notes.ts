import { counted, listed } from '../text/wording';

/** A collection can give the same remark thousands of times. So many of each topic are told. */
const MOST_OF_A_TOPIC = 3;

const LEFT_OUT = 'left out';

/** Gathers what the user should hear of an export, in a few lines however many puzzles there are. */
export class Notes {
  /** The puzzles that are written. */
  count = 0;
  private readonly losses = new Map<string, number>();
  private readonly topics = new Map<string, { told: string[]; count: number }>([[LEFT_OUT, { told: [], count: 0 }]]);

  /** Counts a puzzle as written, without these parts. */
  written(losses: readonly string[]): void {
    this.count++;
    for (const loss of losses) this.losses.set(loss, (this.losses.get(loss) ?? 0) + 1);
  }

  /** Notes a puzzle that is not written at all. That is told before anything else. */
  leftOut(place: string, cause: string): void {
    this.remark(LEFT_OUT, place, cause);
  }

  remark(topic: string, place: string, message: string): void {
    const remarks = this.topics.get(topic) ?? { told: [], count: 0 };
    this.topics.set(topic, remarks);
    if (++remarks.count <= MOST_OF_A_TOPIC) remarks.told.push(`${place}: ${message}`);
  }

  /** "the title (2 puzzles) and your entries", or nothing. A loss that every puzzle suffers has no count. */
  get lost(): string {
    return listed(
      Array.from(this.losses, ([loss, count]) => (count < this.count ? `${loss} (${counted(count, 'puzzle')})` : loss)),
    );
  }

  /** Each starts with the place of its puzzle. */
  get remarks(): string[] {
    return [...this.topics.values()].flatMap(({ told, count }) =>
      told.map((remark, index) =>
        index === told.length - 1 && count > told.length
          ? `${remark} The same goes for ${counted(count - told.length, 'more puzzle')}.`
          : remark,
      ),
    );
  }
}
