// The canvas: the panel's pixels, as large as there is room for.

export class Glass {
  #context;
  #image;

  constructor(canvas) {
    this.canvas = canvas;
    this.#context = canvas.getContext('2d');
    this.#image = this.#context.createImageData(canvas.width, canvas.height);
    this.#image.data.fill(255);
    new ResizeObserver(() => this.#fit()).observe(canvas.parentElement);
  }

  // A whole number of device pixels to each of ours keeps it crisp. On a dense screen unevenness
  // cannot be seen, and a thumb needs the room more.
  #fit() {
    const { canvas } = this;
    const room = canvas.parentElement.getBoundingClientRect();
    const most = Math.min(room.width / canvas.width, room.height / canvas.height) * devicePixelRatio;
    const whole = Math.floor(most);
    const zoom = (most < 1 || (devicePixelRatio >= 2 && whole < 0.92 * most) ? most : whole) / devicePixelRatio;
    canvas.style.width = `${canvas.width * zoom}px`;
    canvas.style.height = `${canvas.height * zoom}px`;
  }

  // RGB565, high byte first.
  show(bytes) {
    const { data } = this.#image;
    for (let from = 0, to = 0; from < bytes.length; from += 2, to += 4) {
      const pixel = (bytes[from] << 8) | bytes[from + 1];
      data[to] = (pixel >> 8) & 0xf8;
      data[to + 1] = (pixel >> 3) & 0xfc;
      data[to + 2] = (pixel << 3) & 0xf8;
    }
    this.#context.putImageData(this.#image, 0, 0);
  }

  pixelAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const zoom = box.width / this.canvas.width;
    return [Math.floor((clientX - box.left) / zoom), Math.floor((clientY - box.top) / zoom)];
  }
}
