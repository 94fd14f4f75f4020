// The browser globals that jasmine expects and GJS 1.74 lacks.
Object.assign(globalThis, {
  addEventListener: () => {},
  removeEventListener: () => {},
  queueMicrotask: (task) => Promise.resolve().then(task),
  structuredClone: (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value))),
  // Under this name jasmine does without MessageChannel.
  navigator: { userAgent: 'Safari' },
});
