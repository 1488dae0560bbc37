/** Small pieces are joined into blocks, so that millions of short lines do not weigh on the garbage collector. */
const PIECES_PER_BLOCK = 1024;

/** The end of a text that may grow without bound. It holds between `limit` and twice `limit` characters of it. */
export class Tail {
  private blocks: string[] = [];
  private pieces: string[] = [];
  private length = 0;

  constructor(private readonly limit: number) {}

  add(piece: string): void {
    this.pieces.push(piece);
    this.length += piece.length;
    if (this.length > 2 * this.limit) {
      this.blocks = [this.toString().slice(-this.limit)];
      this.pieces = [];
      this.length = this.limit;
    } else if (this.pieces.length === PIECES_PER_BLOCK) {
      this.blocks.push(this.pieces.join(""));
      this.pieces = [];
    }
  }

  clear(): void {
    this.blocks = [];
    this.pieces = [];
    this.length = 0;
  }

  toString(): string {
    return this.blocks.join("") + this.pieces.join("");
  }
}
