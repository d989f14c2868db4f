import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A relay on loopback that delays what passes through it, and can be cut. */
export class SlowLink {
  /** Each way. */
  delayMs = 20;
  port = 0;
  private readonly sockets = new Set<Socket>();
  private down = false;
  private losing: ('up' | 'down')[] = [];

  private stall: Promise<unknown> | undefined;

  private constructor(public serverPort: number) {}

  static async to(serverPort: number) {
    const link = new SlowLink(serverPort);
    const relay = createServer({ allowHalfOpen: true, noDelay: true }, (near) => link.join(near));
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    link.port = (relay.address() as AddressInfo).port;
    onTestFinished(() => {
      link.cut();
      relay.close();
    });
    return link;
  }

  /** Breaks every connection, and refuses new ones until `mend`. */
  cut() {
    this.down = true;
    for (const socket of this.sockets) socket.destroy();
  }

  /** Loses bytes on their way up to the server, or down from it, and tells neither end. */
  lose(...ways: SlowLink['losing']) {
    this.losing = ways;
  }

  /** Holds back all that is sent until the work is done, however slow the machine. */
  stallDuring(work: () => Promise<unknown>) {
    return (this.stall = work());
  }

  mend() {
    this.down = false;
    this.losing = [];
  }

  private join(near: Socket) {
    if (this.down) return near.destroy();
    const far = connect({ port: this.serverPort, host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
    this.carry(near, far, 'up');
    this.carry(far, near, 'down');
  }

  private carry(from: Socket, to: Socket, way: 'up' | 'down') {
    let inOrder = Promise.resolve<unknown>(undefined);
    const later = (action: () => void) => {
      if (this.losing.includes(way)) return;
      const due = new Promise((resolve) => setTimeout(resolve, this.delayMs));
      inOrder = Promise.allSettled([inOrder, due, this.stall]).then(action);
    };
    this.sockets.add(from);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('end', () => later(() => to.end()));
    from.on('error', () => later(() => to.destroy()));
    from.on('close', () => this.sockets.delete(from));
  }
}
