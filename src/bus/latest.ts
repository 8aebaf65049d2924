/** A mailbox that keeps only the latest message per key, so that no flood can grow it. */

export class Latest<Message> {
  private messages = new Map<string, Message>();

  put(key: string, message: Message): void {
    this.messages.set(key, message);
  }

  drain(): Array<[key: string, message: Message]> {
    const drained = [...this.messages];
    this.messages = new Map();
    return drained;
  }
}
