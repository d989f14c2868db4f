import { readFileSync } from 'node:fs';
import { createSecureContext, type SecureContext } from 'node:tls';
import type { Logger } from '../base/log.ts';
import { messageOf, UserError } from '../base/problem.ts';

/** A certificate and its key. The files are read for each new client, so a renewal needs no signal or restart. */
export class Certificate {
  private pem = { cert: '', key: '' };
  private context: SecureContext | undefined;
  private lastComplaint = '';

  /** Throws a UserError if the files cannot be used. */
  constructor(
    private readonly certificateFile: string,
    private readonly keyFile: string,
    private readonly log: Logger,
  ) {
    this.current();
  }

  /** While the files are faulty, as in the middle of a renewal, the last good pair serves. */
  current(): SecureContext {
    try {
      const pem = {
        cert: readFileSync(this.certificateFile, 'utf8'),
        key: readFileSync(this.keyFile, 'utf8'),
      };
      if (this.context && pem.cert === this.pem.cert && pem.key === this.pem.key) return this.context;
      if (pem.cert === '' || pem.key === '') throw new Error('a file is empty');
      this.context = createSecureContext(pem);
      this.pem = pem;
      this.log.info({ file: this.certificateFile }, 'loaded the TLS certificate');
      return this.context;
    } catch (error) {
      const complaint = `Cannot use the TLS certificate ${this.certificateFile} with the key ${this.keyFile}: ${messageOf(error)}`;
      if (!this.context) throw new UserError(complaint);
      if (complaint !== this.lastComplaint) this.log.error(complaint);
      this.lastComplaint = complaint;
      return this.context;
    }
  }
}
