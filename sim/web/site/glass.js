// The canvas: the panel's pixels, as large as there is room for.

const SLIDE = 12; // of the panel's pixels: a press that moves further is no tap
const FINE = 4; // at this many of the device's pixels to one of ours, one more or less cannot be seen

export class Glass {
  #panel = document.createElement('canvas');
  #image = null;
  #shown = false; // until then, the canvas's own background is seen

  constructor(canvas, wide) {
    this.canvas = canvas;
    this.#shape(wide);
    new ResizeObserver(() => this.#fit()).observe(canvas.parentElement);
    // A browser may discard a canvas's pixels, as when a phone is short of memory.
    for (const each of [canvas, this.#panel]) each.addEventListener('contextrestored', () => this.#paint());
  }

  #shape(wide) {
    [this.#panel.width, this.#panel.height] = wide ? [320, 240] : [240, 320];
    this.#image = new ImageData(this.#panel.width, this.#panel.height);
    this.#image.data.fill(255);
    this.#fit();
  }

  // Between whole zooms, hard pixels would be uneven and smooth ones blurred. So they are drawn hard at
  // the next whole zoom, and the browser shrinks that.
  #fit() {
    const { canvas } = this;
    const { width, height } = this.#panel;
    const room = canvas.parentElement.getBoundingClientRect();
    const zoom = Math.min(room.width / width, room.height / height);
    const dots = zoom * devicePixelRatio;
    const hard = dots >= FINE || Number.isInteger(dots);
    const whole = hard ? 1 : Math.ceil(dots);
    [canvas.width, canvas.height] = [width * whole, height * whole];
    canvas.style.imageRendering = hard ? 'pixelated' : 'auto';
    canvas.style.width = `${width * zoom}px`;
    canvas.style.height = `${height * zoom}px`;
    this.#paint();
  }

  #paint() {
    if (this.#shown) this.#panel.getContext('2d').putImageData(this.#image, 0, 0);
    const context = this.canvas.getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#panel, 0, 0, this.canvas.width, this.canvas.height);
  }

  // RGB565, high byte first.
  show(bytes, wide) {
    if (wide !== this.#panel.width > this.#panel.height) this.#shape(wide);
    this.#shown = true;
    const { data } = this.#image;
    for (let from = 0, to = 0; from < bytes.length; from += 2, to += 4) {
      const pixel = (bytes[from] << 8) | bytes[from + 1];
      data[to] = (pixel >> 8) & 0xf8;
      data[to + 1] = (pixel >> 3) & 0xfc;
      data[to + 2] = (pixel << 3) & 0xf8;
    }
    this.#paint();
  }

  // A press moves the cursor, and lifting taps where it came down. Sliding away takes it back.
  listen(onPoint, onTap) {
    let pressed = null;
    this.canvas.addEventListener('pointerdown', (event) => {
      if (event.button || !event.isPrimary) return;
      pressed = this.#pixelAt(event);
      onPoint(...pressed);
    });
    this.canvas.addEventListener('pointerup', (event) => {
      if (!event.isPrimary) return;
      if (pressed && this.#pixelAt(event).every((at, axis) => Math.abs(at - pressed[axis]) <= SLIDE)) onTap(...pressed);
      pressed = null;
    });
    this.canvas.addEventListener('pointerleave', () => (pressed = null));
    this.canvas.addEventListener('contextmenu', (event) => pressed && event.preventDefault());
  }

  #pixelAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const zoom = box.width / this.#panel.width;
    return [Math.floor((clientX - box.left) / zoom), Math.floor((clientY - box.top) / zoom)];
  }
}
