/** `max-writes`: how many steps that write one pass may take. A step is one, however many requests it makes. */
export class WriteBudget {
  private taken = 0;

  constructor(private readonly most = Infinity) {}

  /** Why no further step may be taken, if none may. */
  get spent(): string | undefined {
    return this.taken >= this.most ? `max-writes (${this.most}) is reached` : undefined;
  }

  /** A preview counts too, so that it shows what an applying pass would do. */
  count(): void {
    this.taken += 1;
  }
}
