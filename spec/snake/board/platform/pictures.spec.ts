import GdkPixbuf from 'gi://GdkPixbuf';
import GLib from 'gi://GLib';
import { readPicture } from '../../../../src/snake/board/platform/pictures.ts';
import { bytesOfPicture, decodePicture } from '../../../../src/snake/board/view/squares/decode-picture.ts';

/** Makes a JPEG of noise, which compresses worse than any photograph. */
function jpegOf(width, height) {
  const noise = new Uint8Array(width * height * 3).map(
    (_, index) => Math.imul(index, index ^ 0x9e3779b1) >>> 13,
  );
  const picture = GdkPixbuf.Pixbuf.new_from_bytes(
    new GLib.Bytes(noise),
    0,
    false,
    8,
    width,
    height,
    width * 3,
  );
  return picture.save_to_bufferv('jpeg', [], [])[1];
}

/** Makes the bytes of an SVG. */
function svgOf(body, preamble = '') {
  const names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude"';
  return new TextEncoder().encode(`${preamble}<svg ${names} width="8" height="8">${body}</svg>`);
}

/** Tells whether an SVG decodes to any pixel that shows. */
function shows(bytes) {
  const picture = decodePicture(bytes, 8);
  return picture.ok && picture.value.get_pixels().some((value) => value > 0);
}

describe('Reading a picture', () => {
  it('scales a photograph down, turns it upright and drops its metadata', () => {
    const exif = '\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0';
    const plain = jpegOf(900, 600);
    const bytes = new Uint8Array(plain.length + exif.length);
    bytes.set([...`\xff\xd8${exif}`].map((character) => character.charCodeAt(0)));
    bytes.set(plain.subarray(2), 2 + exif.length);
    const stored = bytesOfPicture(readPicture(bytes).value);
    const { width, height } = decodePicture(stored, 1000).value;
    expect(height / width).toBe(1.5);
    expect(height).toBeLessThanOrEqual(480);
    expect(stored.length).toBeLessThanOrEqual(60_000);
    expect(String.fromCharCode(...stored.subarray(0, 200))).not.toContain('Exif');
  });

  it('keeps a small SVG as it is', () => {
    const svg = svgOf('<circle r="4"/>');
    expect(readPicture(svg).value).toBe(`data:image/svg+xml;base64,${GLib.base64_encode(svg)}`);
  });

  it('refuses other files, damaged pictures and huge ones', () => {
    const huge = jpegOf(8, 8);
    const frame = huge.findIndex((byte, index) => byte === 0xff && huge[index + 1] === 0xc0);
    huge.set([0x75, 0x30, 0x75, 0x30], frame + 5);
    const files = [
      new Uint8Array(),
      new TextEncoder().encode('GIF89a'),
      svgOf('<g>'),
      huge.slice(0, 30),
      huge,
    ];
    expect(files.map((bytes) => readPicture(bytes).error)).toEqual([
      'this is not a PNG, JPEG or SVG picture',
      'this is not a PNG, JPEG or SVG picture',
      'the picture is damaged',
      'the picture is damaged',
      'the picture has more than 64 megapixels',
    ]);
  });

  it('opens no file that an SVG refers to', () => {
    const folder = GLib.dir_make_tmp(null);
    const [path, black] = [`${folder}/black.svg`, svgOf('<rect width="8" height="8"/>')];
    GLib.file_set_contents(path, black);
    /** Makes an SVG that shows another picture. */
    const showing = (href) => svgOf(`<image width="8" height="8" href="${href}"/>`);
    const outward = [
      showing(path),
      showing(`file://${path}`),
      svgOf(`<xi:include href="file://${path}"/>`),
      svgOf('&other;', `<!DOCTYPE svg [<!ENTITY other SYSTEM "file://${path}">]>`),
    ];
    expect(shows(showing(readPicture(black).value))).toBeTrue();
    expect(outward.map(shows)).toEqual([false, false, false, false]);
    GLib.unlink(path);
    GLib.rmdir(folder);
  });
});
