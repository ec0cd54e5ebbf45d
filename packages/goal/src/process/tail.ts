/** The end of a text that may grow without end. */
export class Tail {
  private text = '';

  constructor(private readonly characters: number) {}

  add(more: string): void {
    this.text += more.slice(-this.characters);
    // Cutting copies the text, so it is done seldom.
    if (this.text.length > 2 * this.characters) this.text = this.toString();
  }

  clear(): void {
    this.text = '';
  }

  toString(): string {
    return this.text.slice(-this.characters);
  }
}
