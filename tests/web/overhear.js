// Runs before the page's own scripts, and notes each line of text that is drawn on a canvas.

globalThis.written = [];

const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (line, ...place) {
  globalThis.written.push(line.trim());
  fillText.call(this, line, ...place);
};
