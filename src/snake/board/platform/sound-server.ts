// GSound waits up to 30 s for a frozen server, and GJS has no thread to leave it on. So we ask first, without waiting.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';

/** A sound any later than this would no longer belong to what is on the screen. */
const PATIENCE_MS = 400;
const DEFAULT_PORT = 4713;

Gio._promisify(Gio.SocketClient.prototype, 'connect_async');
Gio._promisify(Gio.InputStream.prototype, 'read_bytes_async');

/** Reads a server's name: `unix:PATH`, `/PATH` or `tcp:HOST:PORT`. */
function parseAddress(server: string): Gio.SocketConnectable {
  const place = server.replace(/^(\{.*?\})?(unix:|tcp[46]?:)?/, '');
  return place.startsWith('/')
    ? Gio.UnixSocketAddress.new(place)
    : Gio.NetworkAddress.parse(place, DEFAULT_PORT);
}

/** Connects to the server that GSound will use: the first that is there of `PULSE_SERVER`, which the launcher sets. */
async function connect(cancellable: Gio.Cancellable): Promise<Gio.SocketConnection | undefined> {
  const client = new Gio.SocketClient({ enableProxy: false });
  for (const server of GLib.getenv('PULSE_SERVER')?.match(/\S+/g) ?? []) {
    try {
      return await client.connect_async(parseAddress(server), cancellable);
    } catch (error) {
      if (!(error instanceof GLib.Error) || cancellable.is_cancelled()) throw error;
    }
  }
  return undefined;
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
    connection = await connect(cancellable);
    if (!connection) return false;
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
