/** The end of a text that may grow without end. */
export class Tail {
  private text = '';

  constructor(private readonly characters: number) {}

  add(more: string, end = ''): void {
    this.text += (more.length > this.characters ? more.slice(-this.characters) : more) + end;
    // Cutting copies the text, so it is done seldom. It also lets go of a huge text that a slice would keep.
    if (this.text.length > 2 * this.characters || more.length > this.characters) this.text = this.toString();
  }

  addLine(line: string): void {
    this.add(line, '\n');
  }

  clear(): void {
    this.text = '';
  }

  toString(): string {
    return this.text.slice(-this.characters);
  }
}
