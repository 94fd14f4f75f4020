// GSound waits up to 30 s for a frozen server, and GJS has no thread to leave it on. So we ask first, without waiting.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';

/** A sound any later than this would no longer belong to what is on the screen. */
const PATIENCE_MS = 400;
const DEFAULT_PORT = 4713;

Gio._promisify(Gio.SocketClient.prototype, 'connect_async');
Gio._promisify(Gio.InputStream.prototype, 'read_bytes_async');

/** The first server in `PULSE_SERVER`, which the launcher sets: `unix:PATH`, `/PATH` or `tcp:HOST:PORT`. */
function serverAddress(): Gio.SocketConnectable {
  const [first] = (GLib.getenv('PULSE_SERVER') ?? '').trim().split(/\s/);
  const place = first.replace(/^(\{.*?\})?(unix:|tcp[46]?:)?/, '');
  return place.startsWith('/')
    ? Gio.UnixSocketAddress.new(place)
    : Gio.NetworkAddress.parse(place, DEFAULT_PORT);
}

/** The packet that opens PulseAudio's protocol, which PipeWire speaks too. Even a refusal shows that the server runs. */
function greeting(): Uint8Array {
  /** A number's four bytes, the highest first. */
  const word = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
  const [numberTag, bytesTag] = new TextEncoder().encode('Lx');
  const [authenticate, serial, version, controlChannel] = [8, 0, 13, -1];
  const blankCookie = new Uint8Array(256);
  const body = [
    ...[authenticate, serial, version].flatMap((value) => [numberTag, ...word(value)]),
    ...[bytesTag, ...word(blankCookie.length), ...blankCookie],
  ];
  return Uint8Array.from([...[body.length, controlChannel, 0, 0, 0].flatMap(word), ...body]);
}

/** Tells whether a sound server is there and answers promptly. */
export async function soundServerAnswers(): Promise<boolean> {
  const cancellable = new Gio.Cancellable();
  const timer = setTimeout(() => cancellable.cancel(), PATIENCE_MS);
  let connection: Gio.SocketConnection | undefined;
  try {
    connection = await new Gio.SocketClient({ enableProxy: false }).connect_async(
      serverAddress(),
      cancellable,
    );
    connection.get_output_stream().write_all(greeting(), cancellable);
    const reply = await connection
      .get_input_stream()
      .read_bytes_async(256, GLib.PRIORITY_DEFAULT, cancellable);
    return reply.get_size() > 0;
  } catch (error) {
    if (error instanceof GLib.Error) return false;
    throw error;
  } finally {
    clearTimeout(timer);
    connection?.close(null);
  }
}
