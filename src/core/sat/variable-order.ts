import { withRoom } from './growing';

const DECAY = 0.95;
const RESCALE_ABOVE = 1e100;

/** The variables that wait for a decision, with those of recent conflicts first (VSIDS, on a binary heap). */
export class VariableOrder {
  private activity = new Float64Array(0);
  /** The heap starts at index 1, so that a place of 0 can mean "not in it". */
  private heap = new Int32Array(0);
  private places = new Int32Array(0);
  private size = 0;
  private increment = 1;

  makeRoomFor(variable: number): void {
    this.activity = withRoom(this.activity, variable + 1);
    this.heap = withRoom(this.heap, variable + 1);
    this.places = withRoom(this.places, variable + 1);
  }

  insert(variable: number): void {
    if (this.places[variable] === 0) this.raise(variable, ++this.size);
  }

  /** 0 when none is left. */
  takeMostActive(): number {
    if (this.size === 0) return 0;
    const top = this.heap[1];
    this.sinkFromTop(this.heap[this.size--]);
    this.places[top] = 0;
    return top;
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.places[variable] !== 0) this.raise(variable, this.places[variable]);
  }

  /** Makes later bumps count for more, which is cheaper than shrinking every activity. */
  decay(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_ABOVE) return;
    this.activity = this.activity.map((activity) => activity / RESCALE_ABOVE);
    this.increment /= RESCALE_ABOVE;
  }

  private raise(variable: number, from: number): void {
    const { activity, heap } = this;
    let place = from;
    for (; place > 1 && activity[heap[place >> 1]] < activity[variable]; place >>= 1) this.put(heap[place >> 1], place);
    this.put(variable, place);
  }

  private sinkFromTop(variable: number): void {
    const { activity, heap, size } = this;
    let place = 1;
    for (let child = 2; child <= size; child = 2 * place) {
      if (child < size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[variable]) break;
      this.put(heap[child], place);
      place = child;
    }
    this.put(variable, place);
  }

  private put(variable: number, place: number): void {
    this.heap[place] = variable;
    this.places[variable] = place;
  }
}
