const LAST_STAMP = 0xffffffff;

/**
 * Notes on each cell, for one search after another. Making or wiping them each time would cost the size of the map,
 * however near the goal. Instead each search has a new stamp, and a cell's notes count only while it bears that stamp.
 */
export class Scratch<Notes> {
  stamp = 0;
  stamps = new Uint32Array(0);
  notes: Notes;
  private readonly notesFor: (size: number) => Notes;

  constructor(notesFor: (size: number) => Notes) {
    this.notesFor = notesFor;
    this.notes = notesFor(0);
  }

  /** Begins a search of `size` cells, none of which bears its stamp yet. */
  begin(size: number): this {
    if (this.stamps.length < size || this.stamp === LAST_STAMP) {
      this.stamps = new Uint32Array(size);
      this.notes = this.notesFor(size);
      this.stamp = 0;
    }
    this.stamp++;
    return this;
  }
}
