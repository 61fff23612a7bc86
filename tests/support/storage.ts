/** Web storage in memory. Its keys are its own properties, as in a browser. `quota.room` can be changed. */
export function fakeStorage(quota = { room: Infinity }) {
  const sizeOf = (records) => Object.entries(records).flat().join('').length;
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      const size = sizeOf({ ...this, [key]: text });
      if (size > quota.room && size > sizeOf(this))
        throw new DOMException('It is full.', 'QuotaExceededError');
      this[key] = text;
    },
    removeItem(key) {
      Reflect.deleteProperty(this, key);
    },
    size() {
      return sizeOf(this);
    },
  });
}
