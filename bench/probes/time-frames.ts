import GLib from 'gi://GLib';

/** Calls `onFrame` with the cost of each frame in milliseconds: layout, painting, and the X server's share. */
export function timeFrames(window, onFrame) {
  const clock = window.get_frame_clock();
  let started = 0;
  clock.connect('before-paint', () => {
    started = GLib.get_monotonic_time();
  });
  clock.connect_after('after-paint', () => {
    window.get_display().sync();
    onFrame((GLib.get_monotonic_time() - started) / 1000);
  });
}
