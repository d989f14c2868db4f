import { type Delivery, MAX_UNREAD_BYTES, type Receiver, type Transport } from './transport.ts';

const FAR_BEHIND_BYTES = MAX_UNREAD_BYTES / 4;
const NOTICE = '&z[Your connection fell behind, so some text was left out.]&D\n';

/** Part of a list that is sent by changes. */
const isListData = (message: Delivery) =>
  message.type === 'gmcp' && /^(Char\.Items|Char\.Affects|Group)\./.test(message.name);

/** What other players can send to a client as often as they like. */
function comesUnbidden(message: Delivery): boolean {
  if (message.type === 'output') return message.unasked === true && !message.asking;
  return isListData(message) || (message.type === 'gmcp' && message.name === 'Comm.Channel.Text');
}

/** A client that is far behind misses what it did not ask for, so that only its own commands can get it dropped. */
export class SlowReader {
  private missedText = false;
  private missedLists = false;

  constructor(
    private readonly transport: Transport,
    private readonly receiver: Receiver,
  ) {}

  deliver(message: Delivery): void {
    if (comesUnbidden(message) && this.isBehind) {
      if (isListData(message)) this.missedLists = true;
      else this.missedText = true;
      return;
    }
    if (this.missedLists && !this.isBehind) {
      this.missedLists = false;
      // The lists are asked for afresh, as the client would if it knew.
      this.receiver.gmcp('Char.Items.Room', undefined);
    }
    if (!this.missedText || message.type !== 'output') return this.transport.deliver(message);
    this.missedText = false;
    this.transport.deliver({ ...message, text: NOTICE + message.text });
  }

  private get isBehind(): boolean {
    return this.transport.backlog > FAR_BEHIND_BYTES;
  }
}
