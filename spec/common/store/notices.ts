import { Store } from '../../../src/common/store/store.ts';

/** Makes a store, with the notices that a bar would show for it and a way to close that bar. */
export function watchedStore() {
  const notices = new Map<string, string>();
  const notify = (topic, notice) => (notice === null ? notices.delete(topic) : notices.set(topic, notice));
  return {
    store: new Store(notify, (reason) => `not saved: ${reason}`),
    shown: () => [...notices.values()],
    closeBar: () => notices.clear(),
  };
}
