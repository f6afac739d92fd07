import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { expect } from 'vitest';

/** A real mail server on loopback, which keeps what it is sent. */
export class MailServer {
  readonly letters = [];
  /** Addresses that it turns away, each with its answer's code. */
  readonly refused = new Map<string, number>();
  /** The password that it takes, and how many wrong ones it has been given. */
  password = 'right';
  wrongPasswords = 0;
  refusals = 0;
  /** While this is set, it is called in place of taking a letter, and the sender is left waiting. */
  stall: (() => void) | undefined;
  #server: SMTPServer;
  #port = 0;
  readonly #read = new Set();

  get url() {
    return `smtp://127.0.0.1:${this.#port}`;
  }

  /** On the port that it had before, if it had one. */
  async start() {
    this.#server = new SMTPServer({
      authOptional: true,
      disableReverseLookup: true,
      closeTimeout: 10,
      logger: false,
      onAuth: ({ username, password }, _session, done) => {
        if (password === this.password) return done(null, { user: username });
        this.wrongPasswords++;
        done(new Error('Wrong password'));
      },
      onRcptTo: ({ address }, _session, done) => {
        if (!this.refused.has(address)) return done();
        this.refusals++;
        done(Object.assign(new Error(`Not for ${address}`), { responseCode: this.refused.get(address) }));
      },
      onData: async (stream, { envelope }, done) => {
        const raw = Buffer.concat(await stream.toArray());
        if (this.stall) return this.stall();
        const recipients = envelope.rcptTo.map(({ address }) => address);
        this.letters.push({ ...(await simpleParser(raw)), raw: String(raw), recipients });
        done();
      },
    }).on('error', () => {});
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = this.#server.server.address().port;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.#server.close(resolve));
  }

  /** The first unread letter to an address whose subject holds some text, with its first link and its calendar. */
  async next(address: string, subject: string) {
    const find = () =>
      this.letters.find(
        (each) => !this.#read.has(each) && each.recipients.includes(address) && each.subject.includes(subject),
      );
    await expect.poll(find, { timeout: 30_000, interval: 20, message: `${subject}, to ${address}` }).toBeDefined();
    const letter = find();
    this.#read.add(letter);
    const link = /^http\S+$/m.exec(letter.text)?.[0];
    const calendar = letter.attachments[0]?.content.toString().replace(/\r?\n /g, '');
    return { ...letter, link, token: link?.split('#')[1], calendar };
  }
}
