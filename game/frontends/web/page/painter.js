// The drawing commands that canvas.py sends. Lengths are pixels, and a `rect` is [x, y, width, height].

import { fontOf } from "./fonts.js";

const GLOW_STOPS = 12;

export class Painter {
  #canvas;
  #send;
  #images = new Map();
  #pictures = new Map(); // what each decoded image was made from
  #recovery = null;
  #pen;
  #pensBeneath = [];

  constructor(canvas, send) {
    this.#canvas = canvas;
    this.#send = send;
    this.#pen = canvas.getContext("2d");
    canvas.addEventListener("contextrestored", () => this.#recoverSoon());
    // Safari may empty the canvases of a hidden page, and does not say so.
    document.addEventListener("visibilitychange", () => document.hidden || this.#recoverSoon());
  }

  paint(commands) {
    for (const [name, ...values] of commands) {
      this[name](...values);
    }
  }

  resize(width, height) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      this.#canvas.width = width;
      this.#canvas.height = height;
    }
  }

  /** Undo whatever a frame that failed halfway has left behind. */
  reset() {
    this.#pensBeneath = [];
    this.#pen = this.#canvas.getContext("2d");
    this.#canvas.setAttribute("width", this.#canvas.width); // which resets the pen, in any browser
  }

  // Every canvas that was emptied says so, and one recovery serves for them all.
  #recoverSoon() {
    clearTimeout(this.#recovery);
    this.#recovery = setTimeout(() => {
      for (const [number, picture] of this.#pictures) {
        this.decode(number, ...picture);
      }
      this.#send({ type: "graphics lost" });
    });
  }

  // Shapes and text

  panel(rect, fill, border, radius, thickness, opacity) {
    const pen = this.#pen;
    pen.globalAlpha = opacity;
    if (fill) {
      pen.fillStyle = fill.stops ? gradientOf(pen, rect, fill) : fill;
      // Under a border, the fill stops short, or its colour would show in the smoothed edge.
      traceRounded(pen, rect, radius, border && opacity === 1 ? thickness / 2 : 0);
      pen.fill();
    }
    if (border) {
      pen.strokeStyle = border;
      pen.lineWidth = thickness;
      pen.lineJoin = "miter";
      traceRounded(pen, rect, radius, thickness / 2);
      pen.stroke();
    }
    pen.globalAlpha = 1;
  }

  glow([x, y, width, height], color, opacity) {
    const pen = this.#pen;
    const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (let stop = 0; stop <= GLOW_STOPS; stop++) {
      const share = stop / GLOW_STOPS;
      const strength = (1 + Math.cos(Math.PI * share)) / 2;
      gradient.addColorStop(share, translucent(color, strength));
    }
    pen.save();
    pen.translate(x + width / 2, y + height / 2);
    pen.scale(width / 2, height / 2);
    pen.globalAlpha = opacity;
    pen.fillStyle = gradient;
    pen.fillRect(-1, -1, 2, 2);
    pen.restore();
  }

  lines(paths, color, thickness, dash) {
    const pen = this.#pen;
    pen.beginPath();
    for (const path of paths) {
      trace(pen, path);
    }
    pen.setLineDash(dash);
    strokeRound(pen, color, thickness);
    pen.setLineDash([]);
  }

  polygons(paths, color, rounding) {
    const pen = this.#pen;
    pen.beginPath();
    for (const path of paths) {
      trace(pen, path);
      pen.closePath();
    }
    pen.fillStyle = color;
    pen.fill();
    if (rounding) {
      strokeRound(pen, color, 2 * rounding);
    }
  }

  text(line, files, size, color, left, baseline) {
    this.#pen.font = fontOf(files, size);
    this.#pen.fillStyle = color;
    this.#pen.fillText(line, left, baseline);
  }

  // Each of these two lasts until `restore`.

  clip(rect, radius) {
    this.#pen.save();
    traceRounded(this.#pen, rect, radius, 0);
    this.#pen.clip();
  }

  turn([x, y], degrees) {
    this.#pen.save();
    this.#pen.translate(x, y);
    this.#pen.rotate((-degrees * Math.PI) / 180);
    this.#pen.translate(-x, -y);
  }

  restore() {
    this.#pen.restore();
  }

  // Images, each known by its number

  /** Until `end`, draw on a new image, which stands for one rectangle of the canvas. */
  begin(number, [x, y, width, height]) {
    this.#pensBeneath.push(this.#pen);
    this.#pen = this.#newImage(number, width, height);
    this.#pen.translate(-x, -y);
  }

  end() {
    this.#pen = this.#pensBeneath.pop();
  }

  snapshot(number) {
    this.#newImage(number, this.#canvas.width, this.#canvas.height).drawImage(this.#canvas, 0, 0);
  }

  async decode(number, svg, width, height) {
    this.#pictures.set(number, [svg, width, height]);
    const picture = new Image();
    picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    try {
      await picture.decode();
      if (this.#pictures.has(number)) {
        this.#newImage(number, width, height).drawImage(picture, 0, 0, width, height);
      }
    } finally {
      URL.revokeObjectURL(picture.src);
      this.#send({ type: "decoded", image: number });
    }
  }

  show(number, rect, opacity) {
    // In a tiny window an image may have no size, and after a failed frame one may never have been made.
    const image = this.#images.get(number);
    if (!image?.width || !image.height) {
      return;
    }
    this.#pen.globalAlpha = opacity;
    this.#pen.drawImage(image, ...rect);
    this.#pen.globalAlpha = 1;
  }

  forget(number) {
    this.#pictures.delete(number);
    this.#free(number);
  }

  #free(number) {
    const image = this.#images.get(number);
    if (image) {
      image.width = 0; // this frees its pixels now, and a phone allows a page only so many
      this.#images.delete(number);
    }
  }

  #newImage(number, width, height) {
    this.#free(number);
    const image = document.createElement("canvas");
    image.addEventListener("contextrestored", () => this.#recoverSoon());
    image.width = width;
    image.height = height;
    this.#images.set(number, image);
    return image.getContext("2d");
  }
}

function traceRounded(pen, [x, y, width, height], radius, inset) {
  const corner = Math.min(radius, width / 2, height / 2);
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, Math.max(0, corner - inset));
}

function trace(pen, [[x, y], ...rest]) {
  // A browser draws nothing for a line of no length, where the game wants a dot.
  pen.moveTo(x - 0.01, y);
  for (const point of rest) {
    pen.lineTo(...point);
  }
}

function strokeRound(pen, color, thickness) {
  pen.strokeStyle = color;
  pen.lineWidth = thickness;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.stroke();
}

function gradientOf(pen, [x, y, width, height], { stops, across }) {
  const end = across ? [x + width, y] : [x, y + height];
  const gradient = pen.createLinearGradient(x, y, ...end);
  for (const [index, color] of stops.entries()) {
    gradient.addColorStop(index / (stops.length - 1), color);
  }
  return gradient;
}

function translucent(color, opacity) {
  const alpha = Math.round(255 * opacity);
  return color + alpha.toString(16).padStart(2, "0");
}
