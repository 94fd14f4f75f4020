// The little of GSound that we use. No package of its types goes with our other types.
declare module 'gi://GSound' {
  namespace GSound {
    /** A connection to the sound server. Each method throws a `GLib.Error` when it fails. */
    class Context {
      /** Must be called first. */
      init(cancellable: null): boolean;
      /** Chooses one of libcanberra's back ends. */
      set_driver(driver: string): boolean;
      /** Starts a sound, and returns once the server has accepted it. */
      play_simple(attributes: Record<string, string>, cancellable: null): boolean;
    }
  }
  export default GSound;
}
