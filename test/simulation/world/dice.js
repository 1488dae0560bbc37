/** Most faults are off in any one seed and a few are rife, which finds more than a little of everything does. */
const INTENSITIES = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 3, 3, 8, 20];
/** `steady` faults have the same odds in every seed, and do not count: they would leave none for the merge. */
const MAX_FAULTS = 16;

/**
 * All of a seed's chance. Each site has a stream of its own, and a fault is named by its site and its turn there
 * (`worker#2=worker.stalls`), so taking one fault out of a script leaves the others where they were.
 */
export class Dice {
  /** The faults that have struck, as a script. */
  struck = [];
  /** Faults have yet to begin. */
  waiting = false;
  /** Faults have ceased. */
  calm = false;
  #streams = new Map();
  #odds = new Map();
  #script;
  #used = 0;

  /** With a `script`, its faults strike and no others. */
  constructor(seed, script, onStrike) {
    this.seed = seed;
    this.onStrike = onStrike;
    this.#script = script && new Map(script.map((entry) => entry.split("=")));
  }

  between(site, least, most) {
    return least + Math.floor(this.#stream(site).next() * (most - least + 1));
  }

  /** At most one fault of `table`, whose entries are `{odds, when?, act}`. Returns the entry. */
  roll(site, table, scene, scale = 1) {
    if (this.waiting || this.calm) return undefined;
    const stream = this.#stream(site);
    const chance = stream.next();
    const name = this.#script ? this.#script.get(`${site}#${stream.turn}`) : this.#choose(table, chance, scale);
    const fault = name && Object.hasOwn(table, name) && table[name];
    if (!fault || (fault.when && !fault.when(scene))) return undefined;
    this.struck.push(`${site}#${stream.turn}=${name}`);
    if (!fault.steady) this.#used++;
    this.onStrike?.(name, site);
    return fault;
  }

  #choose(table, chance, scale) {
    const { total, shares, steady } = this.#oddsOf(table);
    if (this.#used >= MAX_FAULTS && !steady) return undefined;
    let left = (chance / scale) * Math.max(total * scale, 1);
    return left < total ? shares.find(({ share }) => (left -= share) < 0)?.name : undefined;
  }

  #oddsOf(table) {
    if (!this.#odds.has(table)) {
      const shares = Object.entries(table).map(([name, { odds, steady }]) => ({
        name,
        share: steady ? odds : odds * INTENSITIES[mix(hash(name) ^ mix(this.seed)) % INTENSITIES.length],
      }));
      const steady = Object.values(table).every((fault) => fault.steady);
      this.#odds.set(table, { shares, steady, total: shares.reduce((sum, { share }) => sum + share, 0) });
    }
    return this.#odds.get(table);
  }

  #stream(site) {
    let stream = this.#streams.get(site);
    if (!stream) this.#streams.set(site, (stream = new Stream(mix(hash(site) + mix(this.seed)))));
    return stream;
  }
}

class Stream {
  turn = 0;

  constructor(key) {
    this.key = key;
  }

  next() {
    return mix(this.key + Math.imul(++this.turn, 0x9e3779b9)) / 2 ** 32;
  }
}

function hash(text) {
  let value = 0;
  for (let at = 0; at < text.length; at++) value = (Math.imul(value, 31) + text.charCodeAt(at)) | 0;
  return value;
}

/** Spreads every bit of a 32-bit number over all of them. */
function mix(value) {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}
