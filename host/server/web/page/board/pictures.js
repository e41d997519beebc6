// A game's picture as a canvas, in the player's theme and at an exact size.

import { bytesOf } from "../dom.js";
import { HUE, rgbOf } from "../settings.js";

/** @import { Image, Picture } from "../protocol.js" */
/** @typedef {{width: number, height: number}} Pixels */

/** In a run of pixels, where a hue's number would be. */
const OWN_COLOUR = 254;
const FIXED_COLOUR = 255;

/**
 * A blank canvas, by its context.
 * @param {Pixels} size
 */
export function newCanvas({ width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * It is enlarged by a whole number without smoothing, and only the rest of the way with it. That keeps pixel art
 * sharp, and its pixels of one size.
 * @param {Picture} picture
 * @param {number} frame
 * @param {Image} image
 * @param {Pixels} size
 */
export function drawPicture(picture, frame, [, colour, mirrored, turns], size) {
  const source = newCanvas(picture);
  source.putImageData(pixelsOf(picture, frame, rgbOf(colour ?? HUE.ink)), 0, 0);
  const [across, down] = turns % 2 ? [size.height, size.width] : [size.width, size.height];
  const width = picture.width * Math.ceil(across / picture.width);
  const height = picture.height * Math.ceil(down / picture.height);
  const enlarged = newCanvas({ width, height });
  enlarged.imageSmoothingEnabled = false;
  enlarged.drawImage(source.canvas, 0, 0, width, height);

  const result = newCanvas(size);
  result.imageSmoothingQuality = "high";
  result.translate(size.width / 2, size.height / 2);
  result.rotate((turns * Math.PI) / 2);
  result.scale(mirrored ? -1 : 1, 1);
  result.drawImage(enlarged.canvas, -across / 2, -down / 2, across, down);
  return result.canvas;
}

/**
 * At rest, a picture that repeats shows its first frame, and one that does not its last.
 * @param {Picture} picture
 * @param {number} age the milliseconds since its first frame, or `Infinity` while it is at rest
 */
export function frameAt({ frames, frame_milliseconds, repeats }, age) {
  const passed = Math.floor(Math.max(age, 0) / frame_milliseconds);
  return repeats ? passed % frames.length || 0 : Math.min(passed, frames.length - 1);
}

/**
 * @param {Picture} picture
 * @param {number} frame
 * @param {ArrayLike<number>} own
 */
function pixelsOf(picture, frame, own) {
  const pixels = new ImageData(picture.width, picture.height);
  const runs = bytesOf(picture.frames[frame]);
  for (let at = 0, end = 0; at < runs.length;) {
    const [length, opacity, light, kind] = runs.subarray(at, (at += 4));
    let colour = own;
    if (kind === FIXED_COLOUR) colour = runs.subarray(at, (at += 3));
    else if (kind !== OWN_COLOUR) colour = rgbOf(kind);
    // The light is a signed byte.
    const [towards, share] = light > 127 ? [0, (256 - light) / 100] : [255, light / 100];
    const pixel = [
      ...Array.from(colour, (part) => part + (towards - part) * share),
      opacity * 2.55,
    ];
    for (let count = 0; count < length; count++, end += 4) pixels.data.set(pixel, end);
  }
  return pixels;
}
