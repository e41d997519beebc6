// Functions that run in the page and read pixels.

/** Checks each blank, block and straight line on the canvas against the cell that the server sent. */
export function findFlaws() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const { cells } = window.recorded;
  const [width, height] = [canvas.width / cells[0].length, canvas.height / cells.length];
  if (width % 1 || height % 1) return { flaws: [`cells of ${width} x ${height}`] };
  const range = (length) => [...Array(length).keys()];
  const result = { checked: 0, flaws: [] };

  cells.forEach((line, row) => {
    line.forEach(({ symbol, ink, paper, flags }, column) => {
      const at = (x, y) => {
        const start = 4 * ((row * height + y) * canvas.width + column * width + x);
        return (data[start] << 16) | (data[start + 1] << 8) | data[start + 2];
      };
      const all = (isRight) =>
        range(height).every((y) => range(width).every((x) => isRight(at(x, y))));
      const checks = {
        " ": () => all((colour) => colour === paper),
        "█": () => all((colour) => colour === ink),
        "─": () => range(height).some((y) => range(width).every((x) => at(x, y) === ink)),
        "│": () => range(width).some((x) => range(height).every((y) => at(x, y) === ink)),
      };
      const isPartBlock = /[▀▄▌▐▖-▟]/.test(symbol);
      const check = isPartBlock
        ? () => all((colour) => [ink, paper].includes(colour))
        : checks[symbol];
      // Any emphasis but bold changes the colours.
      if (!check || paper === undefined || flags > 1) return;
      result.checked++;
      if (!check()) result.flaws.push(`"${symbol}" at ${column}, ${row}`);
    });
  });
  return result;
}

/** How many of the canvas's pixels a screenshot does not show exactly. */
export async function countBlurredPixels(screenshot) {
  const bytes = Uint8Array.from(window.atob(screenshot), (byte) => byte.charCodeAt(0));
  const image = await window.createImageBitmap(new window.Blob([bytes]));
  const screen = new window.OffscreenCanvas(image.width, image.height).getContext("2d");
  screen.drawImage(image, 0, 0);
  const canvas = document.querySelector("canvas");
  const box = canvas.getBoundingClientRect();
  const corner = [box.x, box.y].map((pixels) => Math.round(pixels * window.devicePixelRatio));
  const pixels = (context, [x, y]) =>
    new Uint32Array(context.getImageData(x, y, canvas.width, canvas.height).data.buffer);
  const shown = pixels(screen, corner);
  return pixels(canvas.getContext("2d"), [0, 0]).filter((pixel, at) => pixel !== shown[at]).length;
}

/** Paints `rows` white on black, and counts the colours and the separate patches of paper. */
export async function paintSample({ rows, cell }) {
  const { Painter } = await import("/page/painter.js");
  const canvas = document.createElement("canvas");
  const [width, height] = [rows[0].length * cell.width, rows.length * cell.height];
  const painter = new Painter(canvas);
  painter.reset({ width, height }, cell, 0);
  const style = { ink: 0xffffff, paper: 0, flags: 0 };
  painter.paint(
    rows.flatMap((line, row) =>
      [...line].map((symbol, column) => ({ column, row, symbol, ...style })),
    ),
  );
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const levels = data.filter((_, at) => at % 4 === 0);

  const paper = new Set([...levels.keys()].filter((at) => levels[at] < 64));
  let paperPatches = 0;
  for (const start of paper) {
    paperPatches++;
    const patch = [start];
    for (const at of patch) {
      if (!paper.delete(at)) continue;
      patch.push(at - width, at + width);
      if (at % width > 0) patch.push(at - 1);
      if (at % width < width - 1) patch.push(at + 1);
    }
  }
  return { colours: new Set(levels).size, paperPatches };
}
