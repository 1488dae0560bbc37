// src/adapters/process/tail.ts
var BATCH_CHARS = 8192;
var BYTES_PER_CHAR = 2;
var Tail = class {
  constructor(limit) {
    this.limit = limit;
  }
  limit;
  /** Made when it is first needed: most output never fills a batch. */
  stored = Buffer.alloc(0);
  size = 0;
  batch = "";
  /** Long pieces are never joined, which would copy them. */
  add(piece) {
    if (this.batch.length + piece.length < Math.min(BATCH_CHARS, this.limit)) {
      this.batch += piece;
      return;
    }
    this.store(this.batch);
    this.store(piece);
    this.batch = "";
  }
  addLine(line) {
    this.add(line);
    this.add("\n");
  }
  clear() {
    this.size = 0;
    this.batch = "";
  }
  toString() {
    return this.stored.toString("utf16le", 0, this.size) + this.batch;
  }
  store(piece) {
    if (this.stored.length === 0) this.stored = Buffer.allocUnsafe(2 * this.limit * BYTES_PER_CHAR);
    const text = piece.slice(-2 * this.limit);
    const room = this.stored.length - text.length * BYTES_PER_CHAR;
    if (this.size > room) {
      const kept = Math.min(room, this.stored.length / 2);
      this.stored.copyWithin(0, this.size - kept, this.size);
      this.size = kept;
    }
    this.size += this.stored.write(text, this.size, "utf16le");
  }
};

export {
  Tail
};
