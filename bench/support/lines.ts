/** Each way of reaching a server, reduced to lines out and text in. */
import { connect, type Socket } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import { createInflate } from 'node:zlib';
import { WebSocket } from 'ws';
import { GO_AHEAD, negotiation, subnegotiation } from '../../src/net/telnet/codes.ts';
import { type PageFrame, type ServerFrame, SOCKET_PATH, SUBPROTOCOL } from '../../src/web/protocol.ts';

const HOST = '127.0.0.1';
const [NAWS, MCCP2, GMCP] = [31, 86, 201];
/** 80 columns, and rows enough that the pager measures each answer and holds none back. */
const WINDOW = String.fromCharCode(0, 80, 0, 100);

export interface LineListener {
  /** Each prompt ends in GO_AHEAD. */
  onText(text: string): void;
  onClose(): void;
}

export interface Line {
  send(text: string): void;
}

function overSocket(socket: Socket, { onClose }: LineListener): Line {
  socket.setNoDelay().on('close', onClose);
  socket.on('error', () => {});
  return { send: (text) => socket.write(`${text}\r\n`, 'latin1') };
}

const asText = (listener: LineListener) => (bytes: Buffer) => listener.onText(bytes.toString('latin1'));

/** Thousands of bots share the server's cores, so they read into one buffer and leave little to collect. */
const buffer = Buffer.alloc(64 * 1024);

function openTelnet(port: number, listener: LineListener): Line {
  function callback(length: number): boolean {
    listener.onText(buffer.toString('latin1', 0, length));
    return true;
  }
  return overSocket(connect({ port, host: HOST, onread: { buffer, callback } }), listener);
}

/** As a MUD client does, it takes data and has its text wrapped. */
function openStructured(port: number, listener: LineListener): Line {
  const socket = connect(port, HOST);
  socket.write(negotiation('do', GMCP) + negotiation('will', NAWS) + subnegotiation(NAWS, WINDOW), 'latin1');
  let unfinished = '';
  function receive(bytes: Buffer): void {
    const text = (unfinished + bytes.toString('latin1')).replace(/\xff\xfa[^\xff]*\xff\xf0/g, '');
    const end = text.search(/\xff\xfa|\xff$|$/);
    unfinished = text.slice(end);
    listener.onText(text.slice(0, end));
  }
  return overSocket(socket.on('data', receive), listener);
}

function openTls(port: number, listener: LineListener): Line {
  const socket = connectSecurely(port, HOST, { rejectUnauthorized: false });
  return overSocket(socket.on('data', asText(listener)), listener);
}

function openCompressed(port: number, listener: LineListener): Line {
  const socket = connect(port, HOST);
  const start = subnegotiation(MCCP2, '');
  const inflate = createInflate().on('data', asText(listener));
  let compressing = false;
  function receive(bytes: Buffer): void {
    if (compressing) return void inflate.write(bytes);
    const at = bytes.indexOf(start, 0, 'latin1');
    compressing = at >= 0;
    asText(listener)(compressing ? bytes.subarray(0, at) : bytes);
    if (compressing) inflate.write(bytes.subarray(at + start.length));
  }
  socket.write(negotiation('do', MCCP2), 'latin1');
  return overSocket(socket.on('data', receive), listener);
}

function openWebSocket(port: number, { onText, onClose }: LineListener): Line {
  const socket = new WebSocket(`ws://${HOST}:${port}/${SOCKET_PATH}`, SUBPROTOCOL);
  const send = (frame: PageFrame) => socket.send(JSON.stringify(frame));
  let [heard, number] = [0, 0];
  socket.on('close', onClose).on('error', () => {});
  socket.on('message', (data) => {
    const frame: ServerFrame = JSON.parse(String(data));
    if (frame.type === 'beat') send({ type: 'beat', heard });
    if (frame.type !== 'batch') return;
    heard = frame.number;
    for (const delivery of frame.deliveries) {
      if (delivery.type === 'output')
        onText(delivery.text + (delivery.prompt ? delivery.prompt + GO_AHEAD : ''));
    }
  });
  return {
    send: (text) => send({ type: 'line', text, heard, number: ++number }),
  };
}

export const PROTOCOLS = {
  telnet: { scheme: 'telnet', open: openTelnet },
  MCCP2: { scheme: 'telnet', open: openCompressed },
  GMCP: { scheme: 'telnet', open: openStructured },
  TLS: { scheme: 'telnets', open: openTls },
  WebSocket: { scheme: 'http', open: openWebSocket },
};

export type Protocol = keyof typeof PROTOCOLS;
