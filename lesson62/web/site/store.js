// Keeps one exercise's file in the browser, with copies of whatever was replaced.

const MOST_COPIES = 10;

export class Store {
  constructor(exercise) {
    this.key = `lesson62 ${new URL(".", location).pathname} ${exercise.name}`;
    this.version = exercise.version;
    this.known = this.read(this.key); // what this tab last read or wrote: { text, version }
    this.copiesInMemory = [];
  }

  read(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  }

  write(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  // Returns the text that another tab has saved since this one looked, or undefined.
  news() {
    const stored = this.read(this.key), isNew = stored && stored.text !== this.known?.text;
    if (isNew) this.known = stored;
    return isNew ? stored.text : undefined;
  }

  // Returns whether the browser stored it.
  save(text) {
    const unseen = this.news();
    if (unseen !== undefined) this.keepCopy(unseen, "from another tab");
    const work = { text, version: this.version }, isSaved = this.write(this.key, work);
    if (isSaved) this.known = work;
    return isSaved;
  }

  get copies() {
    return [...this.copiesInMemory, ...(this.read(`${this.key} copies`) ?? [])];
  }

  keepCopy(text, reason) {
    const copies = [{ text, reason, time: Date.now() }, ...this.copies.filter((copy) => copy.text !== text)];
    const isSaved = this.write(`${this.key} copies`, copies.slice(0, MOST_COPIES));
    this.copiesInMemory = isSaved ? [] : [copies[0], ...this.copiesInMemory];
  }
}
