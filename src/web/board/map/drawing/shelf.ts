/** Keeps the most recently used pictures, up to a number of pixels, and frees the others at once. */
export class Shelf {
  private readonly pictures = new Map<string, ImageBitmap>();
  private pixels = 0;

  constructor(private readonly room: number) {}

  has(key: string): boolean {
    return this.pictures.has(key);
  }

  /** The picture is good until the next call. */
  take(key: string, make: () => ImageBitmap): ImageBitmap {
    const known = this.pictures.get(key);
    const picture = known ?? make();
    if (!known) this.pixels += picture.width * picture.height;
    this.pictures.delete(key);
    this.makeRoom();
    this.pictures.set(key, picture);
    return picture;
  }

  clear(): void {
    for (const picture of this.pictures.values()) picture.close();
    this.pictures.clear();
    this.pixels = 0;
  }

  private makeRoom(): void {
    if (this.pixels <= this.room) return;
    for (const [key, picture] of this.pictures) {
      this.pixels -= picture.width * picture.height;
      this.pictures.delete(key);
      picture.close();
      if (this.pixels <= this.room) return;
    }
  }
}
