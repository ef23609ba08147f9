/** Where people reach the touch board, which is seldom where it listens. */
export class PublicAddress {
  private url: URL;

  constructor(publicUrl: string) {
    this.url = new URL(publicUrl);
  }

  get origin(): string {
    return this.url.origin;
  }

  get socketOrigin(): string {
    return this.origin.replace(/^http/, "ws");
  }

  get isSecure(): boolean {
    return this.url.protocol === "https:";
  }

  /** The path before `/game`, with no slash at its end. */
  get prefix(): string {
    return this.url.pathname.replace(/\/$/, "");
  }

  pageOf(page: number | string): string {
    return `${this.origin}${this.prefix}/game/${page}`;
  }

  socketOf(gameId: number): string {
    return `${this.socketOrigin}${this.prefix}/game/${gameId}/socket`;
  }

  /** A request's path without the prefix, which a proxy may or may not have taken off. */
  localPath(path: string): string {
    return path.startsWith(`${this.prefix}/game/`) ? path.slice(this.prefix.length) : path;
  }

  /** A tunnel's address is learned after the start, and may change. */
  moveTo(publicUrl: string): void {
    this.url = new URL(publicUrl);
  }

  /** Port 0 in the address stands for whichever the system picked. */
  listeningOn(port: number): void {
    if (this.url.port === "0") this.url.port = String(port);
  }
}
