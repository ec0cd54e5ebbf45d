/** Libsodium's sealed box, the form in which GitHub takes a secret. Libsodium itself is too large to bundle. */
import { createPublicKey, diffieHellman, generateKeyPairSync } from 'node:crypto';
import { hsalsa, xsalsa20poly1305 } from '@noble/ciphers/salsa.js';
import { blake2b } from '@noble/hashes/blake2.js';

const KEY_BYTES = 32;
const NONCE_BYTES = 24;
const SALSA_CONSTANT = Buffer.from('expand 32-byte k');

/** Only the holder of the private half of `recipient`, an X25519 key, can open it. */
export function seal(message: string, recipient: Buffer): Buffer {
  const own = generateKeyPairSync('x25519');
  const sender = own.publicKey.export({ type: 'spki', format: 'der' }).subarray(-KEY_BYTES);
  const jwk = { kty: 'OKP', crv: 'X25519', x: recipient.toString('base64url') };
  const publicKey = createPublicKey({ format: 'jwk', key: jwk });
  const shared = diffieHellman({ privateKey: own.privateKey, publicKey });

  const key = new Uint32Array(8);
  hsalsa(wordsOf(SALSA_CONSTANT), wordsOf(shared), new Uint32Array(4), key);
  const nonce = blake2b(Buffer.concat([sender, recipient]), { dkLen: NONCE_BYTES });
  const box = xsalsa20poly1305(new Uint8Array(key.buffer), nonce).encrypt(Buffer.from(message));
  return Buffer.concat([sender, box]);
}

/** Of a copy, as a small Buffer shares its memory with others. */
function wordsOf(bytes: Buffer): Uint32Array {
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}
