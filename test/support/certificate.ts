import { execFileSync } from 'node:child_process';

export const TLS_SETTINGS = { port: 0, certificate: 'cert.pem', key: 'key.pem' };

/** Writes a self-signed cert.pem and key.pem into a folder. */
export function makeCertificate(folder: string, name: string) {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem';
  execFileSync('openssl', [...request.split(' '), '-subj', `/CN=${name}`], { cwd: folder, stdio: 'ignore' });
}
