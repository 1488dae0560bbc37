/** The end of a text that may grow without bound. It holds between `limit` and twice `limit` characters of it. */
export class Tail {
  private pieces: string[] = [];
  private length = 0;

  constructor(private readonly limit: number) {}

  add(piece: string): void {
    this.pieces.push(piece);
    this.length += piece.length;
    if (this.length <= 2 * this.limit) return;
    this.pieces = [this.toString().slice(-this.limit)];
    this.length = this.limit;
  }

  clear(): void {
    this.pieces = [];
    this.length = 0;
  }

  toString(): string {
    return this.pieces.join("");
  }
}
