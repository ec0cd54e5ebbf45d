export const id = 0;
export const ids = [0];
export const modules = {
  /***/
  6382: (
    /***/
    ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        bD: () => (
          /* binding */
          hsalsa
        ),
        uT: () => (
          /* binding */
          xsalsa20poly1305
        )
      });
      ;
      /*! ./node_modules/@noble/ciphers/utils.js */
      /*! noble-ciphers - MIT License (c) 2023 Paul Miller (paulmillr.com) */
      function aarray(item, title, inner = () => {
      }) {
        if (!Array.isArray(item))
          throw new TypeError(`"${title}" expected array, got type=${typeof item}`);
        for (let i = 0; i < item.length; i++)
          inner(item[i], `${title}[${i}]`);
        return item;
      }
      function utils_isBytes(a) {
        return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
      }
      const atitle = (title) => title ? `"${title}" ` : "";
      function utils_abool(value, title = "") {
        if (typeof value !== "boolean")
          throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
        return value;
      }
      function utils_anumber(n, title = "") {
        if (typeof n !== "number")
          throw new TypeError(atitle(title) + "expected number, got " + typeof n);
        if (!Number.isSafeInteger(n) || n < 0)
          throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
        return n;
      }
      function utils_abytes(value, length, title = "") {
        if (utils_isBytes(value) && (length === void 0 || value.length === length))
          return value;
        if (length !== void 0)
          utils_anumber(length, "length");
        const bytes = utils_isBytes(value);
        const ofLen = length !== void 0 ? ` of length ${length}` : "";
        const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
        const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
        if (!bytes)
          throw new TypeError(message);
        throw new RangeError(message);
      }
      const aobject = (value, label) => {
        if (value === null || typeof value !== "object" || Array.isArray(value) || ArrayBuffer.isView(value) || Object.prototype.toString.call(value) !== "[object Object]")
          throw new TypeError(label === "object" ? "expected valid options object" : `"${label}" expected object, got ${value === null ? "null" : "type=" + typeof value}`);
      };
      const hasOwn = (o, k) => Object.prototype.hasOwnProperty.call(o, k);
      function _getOwnOption(opts, key) {
        if (hasOwn(opts, key))
          return opts[key];
        if (!(key in opts))
          return void 0;
        for (let p = Object.getPrototypeOf(opts); p !== null; p = Object.getPrototypeOf(p)) {
          if (!hasOwn(p, key))
            continue;
          if (p === Object.prototype)
            return void 0;
          throw new TypeError(`"${key}" option must be an own property`);
        }
        return void 0;
      }
      function aexists2(instance, checkFinished = true) {
        if (checkFinished !== true && checkFinished !== false)
          throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
        if (instance.destroyed)
          throw new Error("hash was destroyed");
        if (checkFinished && instance.finished)
          throw new Error("digest() was already called");
      }
      function aoutput2(out, instance) {
        utils_abytes(out, void 0, "output");
        const min = instance.outputLen;
        if (!(out.length >= min)) {
          throw new RangeError('"output" expected length >= ' + min);
        }
      }
      function aoutput32(out, instance) {
        aoutput2(out, instance);
        if (!isAligned32(out))
          throw new Error("invalid output, must be aligned");
      }
      function u8(arr) {
        return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength);
      }
      function u32(arr) {
        return new Uint32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
      }
      function clean(...arrays) {
        for (let i = 0; i < arrays.length; i++) {
          arrays[i].fill(0);
        }
      }
      function createView2(arr) {
        return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
      }
      const isLE = /* @__PURE__ */ (() => new Uint8Array(new Uint32Array([287454020]).buffer)[0] === 68)();
      function byteSwap(word) {
        return word << 24 & 4278190080 | word << 8 & 16711680 | word >>> 8 & 65280 | word >>> 24 & 255;
      }
      const swap8IfBE = (
        /* unused pure expression or super */
        null
      );
      function byteSwap32(arr) {
        for (let i = 0; i < arr.length; i++) {
          arr[i] = byteSwap(arr[i]);
        }
        return arr;
      }
      const swap32IfBE = isLE ? (u) => u : byteSwap32;
      const hasHexBuiltin = (
        /* unused pure expression or super */
        null
      );
      const hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
      function bytesToHex(bytes) {
        utils_abytes(bytes);
        if (hasHexBuiltin)
          return bytes.toHex();
        const batch = [];
        let hex = "";
        for (const byte of bytes) {
          batch.push(hexes[byte]);
          if (batch.length === 4096) {
            hex += batch.join("");
            batch.length = 0;
          }
        }
        return hex + batch.join("");
      }
      function asciiToBase16(ch) {
        return ch >= 48 && ch <= 57 ? ch - 48 : ch >= 65 && ch <= 70 ? ch - (65 - 10) : ch >= 97 && ch <= 102 ? ch - (97 - 10) : void 0;
      }
      function hexToBytes(hex) {
        if (typeof hex !== "string")
          throw new TypeError("hex string expected, got " + typeof hex);
        if (hasHexBuiltin) {
          try {
            return Uint8Array.fromHex(hex);
          } catch (error) {
            if (error instanceof SyntaxError)
              throw new RangeError(error.message);
            throw error;
          }
        }
        const hl = hex.length;
        const al = hl / 2;
        if (hl % 2)
          throw new RangeError("hex string expected, got unpadded hex of length " + hl);
        const array = new Uint8Array(al);
        for (let ai = 0, hi = 0; ai < al; ai++, hi += 2) {
          const n1 = asciiToBase16(hex.charCodeAt(hi));
          const n2 = asciiToBase16(hex.charCodeAt(hi + 1));
          if (n1 === void 0 || n2 === void 0) {
            const char = hex[hi] + hex[hi + 1];
            throw new RangeError('hex string expected, got non-hex character "' + char + '" at index ' + hi);
          }
          array[ai] = n1 * 16 + n2;
        }
        return array;
      }
      const _0n = (
        /* unused pure expression or super */
        null
      );
      function hexToNumber(hex) {
        if (typeof hex !== "string")
          throw new TypeError("hex string expected, got " + typeof hex);
        return hex === "" ? _0n : BigInt("0x" + hex);
      }
      function bytesToNumberBE(bytes) {
        return hexToNumber(bytesToHex(bytes));
      }
      function abignumber(n) {
        if (typeof n === "bigint") {
          if (!(_0n <= n))
            throw new RangeError("positive bigint expected, got " + n);
        } else
          utils_anumber(n);
        return n;
      }
      function numberToBytesBE(n, len) {
        utils_anumber(len);
        if (len === 0)
          throw new Error("zero output length is invalid");
        n = abignumber(n);
        const expectedLen = len * 2;
        const hex = n.toString(16);
        if (hex.length > expectedLen)
          throw new RangeError("number is too large");
        return hexToBytes(hex.padStart(expectedLen, "0"));
      }
      function utf8ToBytes(str) {
        if (typeof str !== "string")
          throw new TypeError("string expected");
        return new Uint8Array(new TextEncoder().encode(str));
      }
      function bytesToUtf8(bytes) {
        return new TextDecoder().decode(bytes);
      }
      function overlapBytes(a, b) {
        if (!a.byteLength || !b.byteLength)
          return false;
        return a.buffer === b.buffer && // best we can do, may fail with an obscure Proxy
        a.byteOffset < b.byteOffset + b.byteLength && // a starts before b end
        b.byteOffset < a.byteOffset + a.byteLength;
      }
      function complexOverlapBytes(input, output) {
        if (overlapBytes(input, output) && input.byteOffset < output.byteOffset)
          throw new RangeError("complex overlap of input and output is not supported");
      }
      function concatBytes(...arrays) {
        let sum = 0;
        for (let i = 0; i < arrays.length; i++) {
          const a = arrays[i];
          utils_abytes(a);
          sum += a.length;
        }
        const res = new Uint8Array(sum);
        for (let i = 0, pad = 0; i < arrays.length; i++) {
          const a = arrays[i];
          res.set(a, pad);
          pad += a.length;
        }
        return res;
      }
      function utils_checkOpts(defaults, opts) {
        aobject(defaults, "defaults");
        aobject(opts, "opts");
        if (hasOwn(opts, "__proto__"))
          throw new TypeError('"opts.__proto__" is not allowed');
        const merged = defaults;
        const known = Object.keys(defaults);
        for (const k of known) {
          const v = _getOwnOption(opts, k);
          if (hasOwn(opts, k))
            merged[k] = v;
        }
        for (const k of Object.keys(opts))
          if (!hasOwn(defaults, k))
            merged[k] = opts[k];
        return merged;
      }
      function equalBytes(a, b) {
        a = utils_abytes(a);
        b = utils_abytes(b);
        if (a.length !== b.length)
          return false;
        let diff = 0;
        for (let i = 0; i < a.length; i++)
          diff |= a[i] ^ b[i];
        return diff === 0;
      }
      function utils_wrapMacConstructor(keyLen, macCons, fromMsg) {
        const mac = macCons;
        const getArgs = fromMsg || (() => []);
        const macC = (msg, key) => mac(key, ...getArgs(msg)).update(msg).digest();
        const tmp = mac(new Uint8Array(keyLen), ...getArgs(new Uint8Array(0)));
        macC.outputLen = tmp.outputLen;
        macC.blockLen = tmp.blockLen;
        macC.create = (key, ...args) => mac(key, ...args);
        return macC;
      }
      function _checkExtraAAD(args, withAAD, start = 0) {
        for (let i = start; i < args.length; i++) {
          if (utils_isBytes(args[i]))
            throw new TypeError(withAAD ? "AAD expected as a single argument" : "AAD not supported");
        }
      }
      function _consumeEncryption(consumed) {
        if (!consumed)
          return true;
        const error = new Error("cannot encrypt() twice with same key + nonce");
        Object.defineProperty(error, "code", { value: "ERR_CIPHER_ENCRYPT_TWICE" });
        throw error;
      }
      const wrapCipher = /* @__NO_SIDE_EFFECTS__ */ (params, constructor) => {
        function wrappedCipher(key, ...args) {
          utils_abytes(key, void 0, "key");
          if (params.nonceLength !== void 0) {
            const nonce = args[0];
            utils_abytes(nonce, params.varSizeNonce ? void 0 : params.nonceLength, "nonce");
            args[0] = copyBytes(nonce);
          }
          const tagl = params.tagLength;
          const aadStart = params.nonceLength !== void 0 ? 1 : 0;
          if (!params.withAAD)
            _checkExtraAAD(args, false, aadStart);
          if (params.withAAD && args[aadStart] !== void 0)
            utils_abytes(args[aadStart], void 0, "AAD");
          const cipher = constructor(key, ...args);
          const checkOutput = (fnLength, output) => {
            if (output !== void 0) {
              if (fnLength !== 2)
                throw new TypeError("cipher output not supported");
              utils_abytes(output, void 0, "output");
            }
          };
          let consumed = false;
          const wrCipher = {
            encrypt(data, output) {
              consumed = _consumeEncryption(consumed);
              utils_abytes(data, void 0, "data");
              checkOutput(cipher.encrypt.length, output);
              return cipher.encrypt(data, output);
            },
            decrypt(data, output) {
              utils_abytes(data, void 0, "data");
              if (tagl && data.length < tagl)
                throw new Error('"ciphertext" expected length >= tagLength=' + tagl);
              checkOutput(cipher.decrypt.length, output);
              return cipher.decrypt(data, output);
            }
          };
          return wrCipher;
        }
        Object.assign(wrappedCipher, params);
        return wrappedCipher;
      };
      function getOutput(expectedLength, out, onlyAligned = true) {
        utils_anumber(expectedLength, "expectedLength");
        utils_abool(onlyAligned, "onlyAligned");
        if (out === void 0)
          return new Uint8Array(expectedLength);
        utils_abytes(out, expectedLength, "output");
        if (onlyAligned && !isAligned32(out))
          throw new Error("invalid output, must be aligned");
        return out;
      }
      function u64Lengths(dataLength, aadLength, isLE2) {
        utils_anumber(dataLength);
        utils_anumber(aadLength);
        utils_abool(isLE2);
        const num = new Uint8Array(16);
        const view = createView2(num);
        const alo = aadLength >>> 0;
        const ahi = Math.floor(aadLength / 4294967296);
        const dlo = dataLength >>> 0;
        const dhi = Math.floor(dataLength / 4294967296);
        if (isLE2) {
          view.setUint32(0, alo, true);
          view.setUint32(4, ahi, true);
          view.setUint32(8, dlo, true);
          view.setUint32(12, dhi, true);
        } else {
          view.setUint32(0, ahi, false);
          view.setUint32(4, alo, false);
          view.setUint32(8, dhi, false);
          view.setUint32(12, dlo, false);
        }
        return num;
      }
      function isAligned32(bytes) {
        return bytes.byteOffset % 4 === 0;
      }
      function copyBytes(bytes) {
        utils_abytes(bytes);
        const res = new Uint8Array(bytes.length);
        res.set(bytes);
        return res;
      }
      function utils_randomBytes(bytesLength = 32) {
        utils_anumber(bytesLength, "bytesLength");
        const cr = typeof globalThis === "object" ? globalThis.crypto : null;
        if (typeof cr?.getRandomValues !== "function")
          throw new Error("crypto.getRandomValues must be defined");
        if (bytesLength > 65536)
          throw new RangeError(`"bytesLength" expected <= 65536, got ${bytesLength}`);
        return cr.getRandomValues(new Uint8Array(bytesLength));
      }
      function managedNonce(fn, randomBytes_ = utils_randomBytes) {
        if (typeof fn !== "function")
          throw new TypeError('"fn" expected cipher constructor, got type=' + typeof fn);
        if (typeof randomBytes_ !== "function")
          throw new TypeError('"randomBytes_" expected function, got type=' + typeof randomBytes_);
        const { nonceLength } = fn;
        utils_anumber(nonceLength, "fn.nonceLength");
        const addNonce = (nonce, ciphertext, plaintext) => {
          const out = concatBytes(nonce, ciphertext);
          if (!overlapBytes(plaintext, ciphertext))
            ciphertext.fill(0);
          return out;
        };
        const res = ((key, ...args) => ({
          encrypt(plaintext, output = void 0) {
            utils_abytes(plaintext, void 0, "data");
            if (output !== void 0)
              throw new TypeError("cipher output not supported");
            const nonce = randomBytes_(nonceLength);
            const encrypted = fn(key, nonce, ...args).encrypt(plaintext);
            if (encrypted instanceof Promise)
              return encrypted.then((ct) => addNonce(nonce, ct, plaintext));
            return addNonce(nonce, encrypted, plaintext);
          },
          decrypt(ciphertext, output = void 0) {
            utils_abytes(ciphertext, void 0, "data");
            if (output !== void 0)
              throw new TypeError("cipher output not supported");
            const nonce = ciphertext.subarray(0, nonceLength);
            const decrypted = ciphertext.subarray(nonceLength);
            return fn(key, nonce, ...args).decrypt(decrypted);
          }
        }));
        if ("blockSize" in fn)
          res.blockSize = fn.blockSize;
        if ("tagLength" in fn)
          res.tagLength = fn.tagLength;
        if ("withAAD" in fn)
          res.withAAD = fn.withAAD;
        return res;
      }
      ;
      /*! ./node_modules/@noble/ciphers/_arx.js */
      const sigma16_32 = /* @__PURE__ */ Uint32Array.of(1634760805, 824206446, 2036477238, 1797285236);
      const sigma32_32 = /* @__PURE__ */ Uint32Array.of(1634760805, 857760878, 2036477234, 1797285236);
      function rotl(a, b) {
        return a << b | a >>> 32 - b;
      }
      const BLOCK_LEN = 64;
      const BLOCK_LEN32 = 16;
      const MAX_COUNTER = 4294967295;
      const U32_EMPTY = /* @__PURE__ */ Uint32Array.of();
      function runCipher(core, sigma, key, nonce, data, output, counter, rounds) {
        const len = data.length;
        const block = new Uint8Array(BLOCK_LEN);
        const b32 = u32(block);
        const isAligned = isLE && isAligned32(data) && isAligned32(output);
        const d32 = isAligned ? u32(data) : U32_EMPTY;
        const o32 = isAligned ? u32(output) : U32_EMPTY;
        for (let pos = 0; pos < len; counter++) {
          core(sigma, key, nonce, b32, counter, rounds);
          if (!isLE)
            swap32IfBE(b32);
          if (counter >= MAX_COUNTER)
            throw new Error("arx: counter overflow");
          const take = Math.min(BLOCK_LEN, len - pos);
          if (isAligned && take === BLOCK_LEN) {
            const pos32 = pos / 4;
            for (let j = 0, posj; j < BLOCK_LEN32; j++) {
              posj = pos32 + j;
              o32[posj] = d32[posj] ^ b32[j];
            }
            pos += BLOCK_LEN;
            continue;
          }
          for (let j = 0, posj; j < take; j++) {
            posj = pos + j;
            output[posj] = data[posj] ^ block[j];
          }
          pos += take;
        }
      }
      function _arx_createCipher(core, allowShortKeys = false, extendNonceFn, counterLength = 8, counterRight = false, rounds = 20) {
        return (key, nonce, data, output, counter = 0) => {
          utils_abytes(key, void 0, "key");
          utils_abytes(nonce, void 0, "nonce");
          utils_abytes(data, void 0, "data");
          const len = data.length;
          const hasOutput = output !== void 0;
          output = getOutput(len, output, false);
          if (hasOutput)
            complexOverlapBytes(data, output);
          utils_anumber(counter);
          if (counter < 0 || counter >= MAX_COUNTER)
            throw new Error("arx: counter overflow");
          const toClean = [];
          let l = key.length;
          let k;
          let sigma;
          if (l === 32) {
            toClean.push(k = copyBytes(key));
            sigma = sigma32_32;
          } else if (l === 16 && allowShortKeys) {
            k = new Uint8Array(32);
            k.set(key);
            k.set(key, 16);
            sigma = sigma16_32;
            toClean.push(k);
          } else {
            utils_abytes(key, 32, "arx key");
            return output;
          }
          if (!isLE || !isAligned32(nonce) || hasOutput && overlapBytes(nonce, output))
            toClean.push(nonce = copyBytes(nonce));
          let k32 = u32(k);
          if (extendNonceFn) {
            if (nonce.length !== 24)
              throw new Error("arx: extended nonce must be 24 bytes");
            const n16 = nonce.subarray(0, 16);
            if (isLE)
              extendNonceFn(sigma, k32, u32(n16), k32);
            else {
              const sigmaRaw = swap32IfBE(Uint32Array.from(sigma));
              extendNonceFn(sigmaRaw, k32, u32(n16), k32);
              clean(sigmaRaw);
              swap32IfBE(k32);
            }
            nonce = nonce.subarray(16);
          } else if (!isLE)
            swap32IfBE(k32);
          const nonceNcLen = 16 - counterLength;
          if (nonceNcLen !== nonce.length)
            throw new Error(`arx: nonce must be ${nonceNcLen} or 16 bytes`);
          if (nonceNcLen !== 12) {
            const nc = new Uint8Array(12);
            nc.set(nonce, counterRight ? 0 : 12 - nonce.length);
            nonce = nc;
            toClean.push(nonce);
          }
          const n32 = swap32IfBE(u32(nonce));
          try {
            runCipher(core, sigma, k32, n32, data, output, counter, rounds);
            return output;
          } finally {
            clean(...toClean);
          }
        };
      }
      function createCipher(core, opts) {
        const { allowShortKeys = false, extendNonceFn, counterLength = 8, counterRight = false, rounds = 20 } = checkOpts({
          allowShortKeys: void 0,
          extendNonceFn: void 0,
          counterLength: void 0,
          counterRight: void 0,
          rounds: void 0
        }, opts);
        if (typeof core !== "function")
          throw new Error("core must be a function");
        if (extendNonceFn !== void 0 && typeof extendNonceFn !== "function")
          throw new TypeError('"extendNonceFn" expected function, got type=' + typeof extendNonceFn);
        anumber(counterLength);
        anumber(rounds);
        abool(counterRight);
        abool(allowShortKeys);
        return _arx_createCipher(core, allowShortKeys, extendNonceFn, counterLength, counterRight, rounds);
      }
      function _getPoly1305Output(length, output, key, nonce, AAD) {
        const out = getOutput(length, output, false);
        if (output && (overlapBytes(out, key) || overlapBytes(out, nonce)))
          throw new RangeError("output overlapping key or nonce is not supported");
        if (output && AAD && overlapBytes(out, AAD))
          throw new RangeError("output overlapping AAD is not supported");
        return out;
      }
      class _XorStreamPRG {
        blockLen;
        keyLen;
        nonceLen;
        state;
        buf;
        key;
        nonce;
        pos;
        ctr;
        cipher;
        destroyed = false;
        constructor(cipher, blockLen, keyLen, nonceLen, seed, personalization) {
          if (isBytes(personalization))
            throw new TypeError("personalization not supported");
          this.cipher = cipher;
          this.blockLen = blockLen;
          this.keyLen = keyLen;
          this.nonceLen = nonceLen;
          this.state = new Uint8Array(this.keyLen + this.nonceLen);
          this.reseed(seed);
          this.ctr = 0;
          this.pos = this.blockLen;
          this.buf = new Uint8Array(this.blockLen);
          this.key = this.state.subarray(0, this.keyLen);
          this.nonce = this.state.subarray(this.keyLen);
        }
        reseed(seed) {
          abytes(seed, void 0, "seed");
          if (!seed || seed.length === 0)
            throw new Error("entropy required");
          for (let i = 0; i < seed.length; i++)
            this.state[i % this.state.length] ^= seed[i];
          this.ctr = 0;
          this.pos = this.blockLen;
        }
        addEntropy(seed, info) {
          if (this.destroyed)
            throw new Error("cannot use destroyed PRG");
          if (isBytes(info))
            throw new TypeError("info not supported");
          abytes(seed, void 0, "seed");
          if (seed.length === 0)
            throw new Error("entropy required");
          this.state.set(this.randomBytes(this.state.length));
          this.reseed(seed);
        }
        randomBytes(len, info) {
          if (this.destroyed)
            throw new Error("cannot use destroyed PRG");
          if (isBytes(info))
            throw new TypeError("info not supported");
          anumber(len);
          if (len === 0)
            return new Uint8Array(0);
          const avail = this.pos < this.blockLen ? this.blockLen - this.pos : 0;
          const blocks = Math.ceil(Math.max(0, len - avail) / this.blockLen);
          if (blocks > 0 && this.ctr > MAX_COUNTER - blocks)
            throw new Error("arx: counter overflow");
          const out = new Uint8Array(len);
          let outPos = 0;
          if (this.pos < this.blockLen) {
            const take = Math.min(len, this.blockLen - this.pos);
            out.set(this.buf.subarray(this.pos, this.pos + take), 0);
            this.pos += take;
            outPos += take;
            if (outPos === len)
              return out;
          }
          const full = Math.floor((len - outPos) / this.blockLen);
          if (full > 0) {
            const blockBytes = full * this.blockLen;
            const b = out.subarray(outPos, outPos + blockBytes);
            this.cipher(this.key, this.nonce, b, b, this.ctr);
            this.ctr += full;
            outPos += blockBytes;
          }
          const left = len - outPos;
          if (left > 0) {
            this.buf.fill(0);
            this.cipher(this.key, this.nonce, this.buf, this.buf, this.ctr++);
            out.set(this.buf.subarray(0, left), outPos);
            this.pos = left;
          }
          return out;
        }
        // Clone seeds the new instance from this stream, so the source PRG advances too.
        clone() {
          if (this.destroyed)
            throw new Error("cannot use destroyed PRG");
          return new _XorStreamPRG(this.cipher, this.blockLen, this.keyLen, this.nonceLen, this.randomBytes(this.state.length));
        }
        // Zeroes the current state, leftover buffer, and marks the instance destroyed.
        // The instance fails closed: any later randomBytes()/addEntropy()/clone() throws instead
        // of silently continuing from zero key||nonce state (which would yield predictable output).
        clean() {
          this.pos = 0;
          this.ctr = 0;
          this.buf.fill(0);
          this.state.fill(0);
          this.destroyed = true;
        }
      }
      const createPRG = (cipher, blockLen, keyLen, nonceLen) => {
        anumber(blockLen, "blockLen");
        anumber(keyLen, "keyLen");
        anumber(nonceLen, "nonceLen");
        return (seed = randomBytes(32), personalization) => new _XorStreamPRG(cipher, blockLen, keyLen, nonceLen, seed, personalization);
      };
      ;
      /*! ./node_modules/@noble/ciphers/_poly1305.js */
      const TWO_22 = 4194304;
      const INV_22 = 1 / 4194304;
      const INV_32 = 1 / 4294967296;
      function i32le(a, i) {
        return a[i] | a[i + 1] << 8 | a[i + 2] << 16 | a[i + 3] << 24;
      }
      function polyCarryFold(st, off) {
        let c = 0;
        for (let i = 0; i < 5; i++) {
          const v = st[off + i] + c;
          c = Math.floor(v * INV_22);
          st[off + i] = v - c * TWO_22;
        }
        let h5 = st[off + 5] + c;
        c = Math.floor(h5 / 1048576);
        st[off + 5] = h5 - c * 1048576;
        let h0 = st[off] + c * 5;
        c = Math.floor(h0 * INV_22);
        st[off] = h0 - c * TWO_22;
        for (let i = 1; i < 5; i++) {
          const v = st[off + i] + c;
          c = v >>> 22;
          st[off + i] = v & 4194303;
        }
        h5 = st[off + 5] + c;
        c = h5 >>> 20;
        st[off + 5] = h5 & 1048575;
        h0 = st[off] + c * 5;
        c = h0 >>> 22;
        st[off] = h0 & 4194303;
        st[off + 1] += c;
      }
      function _polyInitR2(st) {
        const r0 = st[6];
        const r1 = st[7];
        const r2 = st[8];
        const r3 = st[9];
        const r4 = st[10];
        const r5 = st[11];
        const s1 = 20 * r1;
        const s2 = 20 * r2;
        const s3 = 20 * r3;
        const s4 = 20 * r4;
        const s5 = 20 * r5;
        st[12] = r0 * r0 + r1 * s5 + r2 * s4 + r3 * s3 + r4 * s2 + r5 * s1;
        st[13] = r0 * r1 + r1 * r0 + r2 * s5 + r3 * s4 + r4 * s3 + r5 * s2;
        st[14] = r0 * r2 + r1 * r1 + r2 * r0 + r3 * s5 + r4 * s4 + r5 * s3;
        st[15] = r0 * r3 + r1 * r2 + r2 * r1 + r3 * r0 + r4 * s5 + r5 * s4;
        st[16] = r0 * r4 + r1 * r3 + r2 * r2 + r3 * r1 + r4 * r0 + r5 * s5;
        st[17] = r0 * r5 + r1 * r4 + r2 * r3 + r3 * r2 + r4 * r1 + r5 * r0;
        polyCarryFold(st, 12);
      }
      function _polyBlocks2Way(st, m32, n32) {
        let h0 = st[0];
        let h1 = st[1];
        let h2 = st[2];
        let h3 = st[3];
        let h4 = st[4];
        let h5 = st[5];
        const r0 = st[6];
        const r1 = st[7];
        const r2 = st[8];
        const r3 = st[9];
        const r4 = st[10];
        const r5 = st[11];
        const q0 = st[12];
        const q1 = st[13];
        const q2 = st[14];
        const q3 = st[15];
        const q4 = st[16];
        const q5 = st[17];
        const s1 = 20 * r1;
        const s2 = 20 * r2;
        const s3 = 20 * r3;
        const s4 = 20 * r4;
        const s5 = 20 * r5;
        const p1 = 20 * q1;
        const p2 = 20 * q2;
        const p3 = 20 * q3;
        const p4 = 20 * q4;
        const p5 = 20 * q5;
        for (let i = 0; i < n32; i += 8) {
          const a0 = m32[i];
          const a1 = m32[i + 1];
          const a2 = m32[i + 2];
          const a3 = m32[i + 3];
          const b0 = m32[i + 4];
          const b1 = m32[i + 5];
          const b2 = m32[i + 6];
          const b3 = m32[i + 7];
          h0 += a0 & 4194303;
          h1 += (a0 >>> 22 | a1 << 10) & 4194303;
          h2 += (a1 >>> 12 | a2 << 20) & 4194303;
          h3 += a2 >>> 2 & 4194303;
          h4 += (a2 >>> 24 | a3 << 8) & 4194303;
          h5 += a3 >>> 14 | 262144;
          const m0 = b0 & 4194303;
          const m1 = (b0 >>> 22 | b1 << 10) & 4194303;
          const m2 = (b1 >>> 12 | b2 << 20) & 4194303;
          const m3 = b2 >>> 2 & 4194303;
          const m4 = (b2 >>> 24 | b3 << 8) & 4194303;
          const m5 = b3 >>> 14 | 262144;
          const d0 = h0 * q0 + h1 * p5 + h2 * p4 + h3 * p3 + h4 * p2 + h5 * p1 + m0 * r0 + m1 * s5 + m2 * s4 + m3 * s3 + m4 * s2 + m5 * s1;
          const d1 = h0 * q1 + h1 * q0 + h2 * p5 + h3 * p4 + h4 * p3 + h5 * p2 + m0 * r1 + m1 * r0 + m2 * s5 + m3 * s4 + m4 * s3 + m5 * s2;
          const d2 = h0 * q2 + h1 * q1 + h2 * q0 + h3 * p5 + h4 * p4 + h5 * p3 + m0 * r2 + m1 * r1 + m2 * r0 + m3 * s5 + m4 * s4 + m5 * s3;
          const d3 = h0 * q3 + h1 * q2 + h2 * q1 + h3 * q0 + h4 * p5 + h5 * p4 + m0 * r3 + m1 * r2 + m2 * r1 + m3 * r0 + m4 * s5 + m5 * s4;
          const d4 = h0 * q4 + h1 * q3 + h2 * q2 + h3 * q1 + h4 * q0 + h5 * p5 + m0 * r4 + m1 * r3 + m2 * r2 + m3 * r1 + m4 * r0 + m5 * s5;
          const d5 = h0 * q5 + h1 * q4 + h2 * q3 + h3 * q2 + h4 * q1 + h5 * q0 + m0 * r5 + m1 * r4 + m2 * r3 + m3 * r2 + m4 * r1 + m5 * r0;
          const c0 = d0 * INV_22 | 0;
          const c1 = d1 * INV_22 | 0;
          const c2 = d2 * INV_22 | 0;
          const c3 = d3 * INV_22 | 0;
          const c4 = d4 * INV_22 | 0;
          const c5 = d5 * INV_22 | 0;
          const t0 = (d0 & 4194303) + c5 * 20;
          const t1 = (d1 & 4194303) + c0;
          const t2 = (d2 & 4194303) + c1;
          const t3 = (d3 & 4194303) + c2;
          const t4 = (d4 & 4194303) + c3;
          const t5 = (d5 & 4194303) + c4;
          h0 = (t0 & 4194303) + (t5 >>> 22) * 20;
          h1 = (t1 & 4194303) + (t0 >>> 22);
          h2 = (t2 & 4194303) + (t1 >>> 22);
          h3 = (t3 & 4194303) + (t2 >>> 22);
          h4 = (t4 & 4194303) + (t3 >>> 22);
          h5 = (t5 & 4194303) + (t4 >>> 22);
        }
        st[0] = h0;
        st[1] = h1;
        st[2] = h2;
        st[3] = h3;
        st[4] = h4;
        st[5] = h5;
      }
      function _polyStep1(st, w0, w1, w2, w3, hibit = 262144) {
        const r0 = st[6];
        const r1 = st[7];
        const r2 = st[8];
        const r3 = st[9];
        const r4 = st[10];
        const r5 = st[11];
        const s1 = 20 * r1;
        const s2 = 20 * r2;
        const s3 = 20 * r3;
        const s4 = 20 * r4;
        const s5 = 20 * r5;
        const h0 = st[0] + (w0 & 4194303);
        const h1 = st[1] + ((w0 >>> 22 | w1 << 10) & 4194303);
        const h2 = st[2] + ((w1 >>> 12 | w2 << 20) & 4194303);
        const h3 = st[3] + (w2 >>> 2 & 4194303);
        const h4 = st[4] + ((w2 >>> 24 | w3 << 8) & 4194303);
        const h5 = st[5] + (w3 >>> 14 | hibit);
        const d0 = h0 * r0 + h1 * s5 + h2 * s4 + h3 * s3 + h4 * s2 + h5 * s1;
        const d1 = h0 * r1 + h1 * r0 + h2 * s5 + h3 * s4 + h4 * s3 + h5 * s2;
        const d2 = h0 * r2 + h1 * r1 + h2 * r0 + h3 * s5 + h4 * s4 + h5 * s3;
        const d3 = h0 * r3 + h1 * r2 + h2 * r1 + h3 * r0 + h4 * s5 + h5 * s4;
        const d4 = h0 * r4 + h1 * r3 + h2 * r2 + h3 * r1 + h4 * r0 + h5 * s5;
        const d5 = h0 * r5 + h1 * r4 + h2 * r3 + h3 * r2 + h4 * r1 + h5 * r0;
        const c0 = d0 * INV_22 | 0;
        const c1 = d1 * INV_22 | 0;
        const c2 = d2 * INV_22 | 0;
        const c3 = d3 * INV_22 | 0;
        const c4 = d4 * INV_22 | 0;
        const c5 = d5 * INV_22 | 0;
        const t0 = (d0 & 4194303) + c5 * 20;
        const t1 = (d1 & 4194303) + c0;
        const t2 = (d2 & 4194303) + c1;
        const t3 = (d3 & 4194303) + c2;
        const t4 = (d4 & 4194303) + c3;
        const t5 = (d5 & 4194303) + c4;
        st[0] = (t0 & 4194303) + (t5 >>> 22) * 20;
        st[1] = (t1 & 4194303) + (t0 >>> 22);
        st[2] = (t2 & 4194303) + (t1 >>> 22);
        st[3] = (t3 & 4194303) + (t2 >>> 22);
        st[4] = (t4 & 4194303) + (t3 >>> 22);
        st[5] = (t5 & 4194303) + (t4 >>> 22);
      }
      function _polyInitKey(st, k0, k1, k2, k3, wantR2) {
        k0 &= 268435455;
        k1 &= 268435452;
        k2 &= 268435452;
        k3 &= 268435452;
        st.fill(0, 0, 6);
        st[6] = k0 & 4194303;
        st[7] = (k0 >>> 22 | k1 << 10) & 4194303;
        st[8] = (k1 >>> 12 | k2 << 20) & 4194303;
        st[9] = k2 >>> 2 & 4194303;
        st[10] = (k2 >>> 24 | k3 << 8) & 4194303;
        st[11] = k3 >>> 14;
        if (wantR2)
          _polyInitR2(st);
      }
      function _polyFinalize(st, pad, out, off) {
        polyCarryFold(st, 0);
        let h0 = st[0];
        let h1 = st[1];
        let h2 = st[2];
        let h3 = st[3];
        let h4 = st[4];
        let h5 = st[5];
        let g0 = h0 + 5;
        let c = g0 >>> 22;
        g0 &= 4194303;
        let g1 = h1 + c;
        c = g1 >>> 22;
        g1 &= 4194303;
        let g2 = h2 + c;
        c = g2 >>> 22;
        g2 &= 4194303;
        let g3 = h3 + c;
        c = g3 >>> 22;
        g3 &= 4194303;
        let g4 = h4 + c;
        c = g4 >>> 22;
        g4 &= 4194303;
        let g5 = h5 + c;
        c = g5 >>> 20;
        g5 &= 1048575;
        const mask = -c;
        const nmask = ~mask;
        h0 = h0 & nmask | g0 & mask;
        h1 = h1 & nmask | g1 & mask;
        h2 = h2 & nmask | g2 & mask;
        h3 = h3 & nmask | g3 & mask;
        h4 = h4 & nmask | g4 & mask;
        h5 = h5 & nmask | g5 & mask;
        let f = 0;
        for (let i = 0; i < 4; i++) {
          const oi = i === 0 ? (h0 | h1 << 22) >>> 0 : i === 1 ? (h1 >>> 10 | h2 << 12) >>> 0 : i === 2 ? (h2 >>> 20 | h3 << 2 | h4 << 24) >>> 0 : (h4 >>> 8 | h5 << 14) >>> 0;
          f = oi + pad[i] + Math.floor(f * INV_32);
          const w = f | 0;
          out[off + i * 4] = w;
          out[off + i * 4 + 1] = w >>> 8;
          out[off + i * 4 + 2] = w >>> 16;
          out[off + i * 4 + 3] = w >>> 24;
        }
      }
      class Poly1305 {
        blockLen = 16;
        outputLen = 16;
        buffer = new Uint8Array(16);
        st = new Float64Array(18);
        pad = new Uint32Array(4);
        hasR2 = false;
        pos = 0;
        finished = false;
        destroyed = false;
        constructor(key) {
          utils_abytes(key, 32, "key");
          _polyInitKey(this.st, i32le(key, 0), i32le(key, 4), i32le(key, 8), i32le(key, 12), false);
          for (let i = 0; i < 4; i++)
            this.pad[i] = i32le(key, 16 + i * 4) >>> 0;
        }
        update(data) {
          aexists2(this);
          utils_abytes(data);
          const { buffer, st } = this;
          const len = data.length;
          let pos = 0;
          if (this.pos > 0) {
            const take = Math.min(16 - this.pos, len);
            buffer.set(data.subarray(0, take), this.pos);
            this.pos += take;
            pos += take;
            if (this.pos === 16) {
              _polyStep1(st, i32le(buffer, 0), i32le(buffer, 4), i32le(buffer, 8), i32le(buffer, 12));
              this.pos = 0;
            }
          }
          const avail = len - pos;
          if (avail >= 128 && isLE && (data.byteOffset + pos & 3) === 0) {
            if (!this.hasR2) {
              _polyInitR2(st);
              this.hasR2 = true;
            }
            const full32 = avail - avail % 32;
            _polyBlocks2Way(st, new Int32Array(data.buffer, data.byteOffset + pos, full32 / 4), full32 / 4);
            pos += full32;
          }
          const remFull = len - pos - (len - pos) % 16;
          for (let i = pos; i < pos + remFull; i += 16) {
            _polyStep1(st, i32le(data, i), i32le(data, i + 4), i32le(data, i + 8), i32le(data, i + 12));
          }
          pos += remFull;
          if (pos < len) {
            buffer.set(data.subarray(pos), 0);
            this.pos = len - pos;
          }
          return this;
        }
        destroy() {
          this.destroyed = true;
          clean(this.buffer, this.pad);
          this.st.fill(0);
        }
        digestInto(out) {
          aexists2(this);
          aoutput2(out, this);
          this.finished = true;
          const { buffer, st, pad } = this;
          let { pos } = this;
          if (pos) {
            buffer[pos++] = 1;
            buffer.fill(0, pos);
            _polyStep1(st, i32le(buffer, 0), i32le(buffer, 4), i32le(buffer, 8), i32le(buffer, 12), 0);
          }
          _polyFinalize(st, pad, out, 0);
        }
        digest() {
          const res = new Uint8Array(16);
          this.digestInto(res);
          this.destroy();
          return res;
        }
      }
      const poly1305 = (
        /* unused pure expression or super */
        null
      );
      ;
      /*! ./node_modules/@noble/ciphers/salsa.js */
      function salsaCore(s, k, n, out, cnt, rounds = 20, cntHi = 0) {
        let y00 = s[0], y01 = k[0], y02 = k[1], y03 = k[2], y04 = k[3], y05 = s[1], y06 = n[0], y07 = n[1], y08 = cnt, y09 = cntHi, y10 = s[2], y11 = k[4], y12 = k[5], y13 = k[6], y14 = k[7], y15 = s[3];
        let x00 = y00, x01 = y01, x02 = y02, x03 = y03, x04 = y04, x05 = y05, x06 = y06, x07 = y07, x08 = y08, x09 = y09, x10 = y10, x11 = y11, x12 = y12, x13 = y13, x14 = y14, x15 = y15;
        for (let r = 0; r < rounds; r += 2) {
          x04 ^= rotl(x00 + x12 | 0, 7);
          x08 ^= rotl(x04 + x00 | 0, 9);
          x12 ^= rotl(x08 + x04 | 0, 13);
          x00 ^= rotl(x12 + x08 | 0, 18);
          x09 ^= rotl(x05 + x01 | 0, 7);
          x13 ^= rotl(x09 + x05 | 0, 9);
          x01 ^= rotl(x13 + x09 | 0, 13);
          x05 ^= rotl(x01 + x13 | 0, 18);
          x14 ^= rotl(x10 + x06 | 0, 7);
          x02 ^= rotl(x14 + x10 | 0, 9);
          x06 ^= rotl(x02 + x14 | 0, 13);
          x10 ^= rotl(x06 + x02 | 0, 18);
          x03 ^= rotl(x15 + x11 | 0, 7);
          x07 ^= rotl(x03 + x15 | 0, 9);
          x11 ^= rotl(x07 + x03 | 0, 13);
          x15 ^= rotl(x11 + x07 | 0, 18);
          x01 ^= rotl(x00 + x03 | 0, 7);
          x02 ^= rotl(x01 + x00 | 0, 9);
          x03 ^= rotl(x02 + x01 | 0, 13);
          x00 ^= rotl(x03 + x02 | 0, 18);
          x06 ^= rotl(x05 + x04 | 0, 7);
          x07 ^= rotl(x06 + x05 | 0, 9);
          x04 ^= rotl(x07 + x06 | 0, 13);
          x05 ^= rotl(x04 + x07 | 0, 18);
          x11 ^= rotl(x10 + x09 | 0, 7);
          x08 ^= rotl(x11 + x10 | 0, 9);
          x09 ^= rotl(x08 + x11 | 0, 13);
          x10 ^= rotl(x09 + x08 | 0, 18);
          x12 ^= rotl(x15 + x14 | 0, 7);
          x13 ^= rotl(x12 + x15 | 0, 9);
          x14 ^= rotl(x13 + x12 | 0, 13);
          x15 ^= rotl(x14 + x13 | 0, 18);
        }
        let oi = 0;
        out[oi++] = y00 + x00 | 0;
        out[oi++] = y01 + x01 | 0;
        out[oi++] = y02 + x02 | 0;
        out[oi++] = y03 + x03 | 0;
        out[oi++] = y04 + x04 | 0;
        out[oi++] = y05 + x05 | 0;
        out[oi++] = y06 + x06 | 0;
        out[oi++] = y07 + x07 | 0;
        out[oi++] = y08 + x08 | 0;
        out[oi++] = y09 + x09 | 0;
        out[oi++] = y10 + x10 | 0;
        out[oi++] = y11 + x11 | 0;
        out[oi++] = y12 + x12 | 0;
        out[oi++] = y13 + x13 | 0;
        out[oi++] = y14 + x14 | 0;
        out[oi++] = y15 + x15 | 0;
      }
      function hsalsa(s, k, i, out) {
        const s2 = isLE ? s : swap32IfBE(s.slice(0, 4));
        const k2 = isLE ? k : swap32IfBE(k.slice(0, 8));
        const i2 = isLE ? i : swap32IfBE(i.slice(0, 4));
        const t = new Uint32Array(16);
        salsaCore(s2, k2, i2.subarray(0, 2), t, i2[2], 20, i2[3]);
        t[0] -= s2[0];
        t[5] -= s2[1];
        t[10] -= s2[2];
        t[15] -= s2[3];
        t[6] -= i2[0];
        t[7] -= i2[1];
        t[8] -= i2[2];
        t[9] -= i2[3];
        let oi = 0;
        out[oi++] = t[0];
        out[oi++] = t[5];
        out[oi++] = t[10];
        out[oi++] = t[15];
        out[oi++] = t[6];
        out[oi++] = t[7];
        out[oi++] = t[8];
        out[oi++] = t[9];
        swap32IfBE(out);
        if (!isLE)
          clean(s2, k2, i2);
        clean(t);
      }
      const salsa20 = (
        /* unused pure expression or super */
        null
      );
      const xsalsa20 = /* @__PURE__ */ _arx_createCipher(salsaCore, false, hsalsa, 8, true);
      const __TESTS = /* @__PURE__ */ Object.freeze({ salsaCore });
      const xsalsa20poly1305 = /* @__PURE__ */ wrapCipher({ blockSize: 64, nonceLength: 24, tagLength: 16 }, (key, nonce) => {
        const workspace = (length, output) => {
          utils_abytes(key, 32, "arx key");
          utils_abytes(nonce, 24, "nonce");
          return _getPoly1305Output(length, output, key, nonce);
        };
        return {
          encrypt(plaintext, output) {
            output = workspace(plaintext.length + 32, output);
            const authKey = output.subarray(0, 32);
            const ciphPlaintext = output.subarray(32);
            output.set(plaintext, 32);
            clean(authKey);
            xsalsa20(key, nonce, output, output);
            const tag = new Poly1305(authKey).update(ciphPlaintext).digest();
            output.set(tag, 16);
            clean(output.subarray(0, 16), tag);
            return output.subarray(16);
          },
          decrypt(ciphertext, output) {
            utils_abytes(ciphertext, void 0, "data");
            output = workspace(ciphertext.length + 32, output);
            const tmp = output.subarray(0, 32);
            const passedTag = output.subarray(32, 48);
            const ciphPlaintext = output.subarray(48);
            output.set(ciphertext, 32);
            clean(tmp);
            const authKey = xsalsa20(key, nonce, tmp, tmp);
            const tag = new Poly1305(authKey).update(ciphPlaintext).digest();
            if (!equalBytes(passedTag, tag)) {
              clean(output);
              throw new Error("invalid tag");
            }
            xsalsa20(key, nonce, output.subarray(16), output.subarray(16));
            clean(tmp, passedTag, tag);
            return ciphPlaintext;
          }
        };
      });
      function secretbox(key, nonce, ...extra) {
        const xs = xsalsa20poly1305(key, nonce, ...extra);
        return { seal: xs.encrypt, open: xs.decrypt };
      }
    })
  ),
  /***/
  5379: (
    /***/
    ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {
      __webpack_require__.d(__webpack_exports__, {
        Sx: () => (
          /* binding */
          blake2b
        )
      });
      ;
      /*! ./node_modules/@noble/hashes/_blake.js */
      const BSIGMA = /* @__PURE__ */ (() => {
        const hex = "0123456789abcdefea489fd61c02b753b8c052fdae3671947931dcbe265a40f8905724afe1bc683d2c6a0b834d75fe19c51fed4a0763928bdb7ec13950f4862a6fe9b308c2d714a5a2847615fb9e3cd0";
        const t = new Uint8Array(256);
        for (let i = 0; i < 256; i++)
          t[i] = parseInt(hex[i % 160], 16);
        return t;
      })();
      function _blake_G1s(a, b, c, d, x) {
        a = a + b + x | 0;
        d = rotr(d ^ a, 16);
        c = c + d | 0;
        b = rotr(b ^ c, 12);
        return { a, b, c, d };
      }
      function _blake_G2s(a, b, c, d, x) {
        a = a + b + x | 0;
        d = rotr(d ^ a, 8);
        c = c + d | 0;
        b = rotr(b ^ c, 7);
        return { a, b, c, d };
      }
      ;
      /*! ./node_modules/@noble/hashes/_md.js */
      function Chi(a, b, c) {
        return a & b ^ ~a & c;
      }
      function Maj(a, b, c) {
        return a & b ^ a & c ^ b & c;
      }
      class HashMD {
        blockLen;
        outputLen;
        canXOF = false;
        padOffset;
        isLE;
        // For partial updates less than block size
        buffer;
        view;
        finished = false;
        length = 0;
        pos = 0;
        destroyed = false;
        constructor(blockLen, outputLen, padOffset, isLE2) {
          anumber(blockLen, "blockLen");
          anumber(outputLen, "outputLen");
          anumber(padOffset, "padOffset");
          abool(isLE2, "isLE");
          this.blockLen = blockLen;
          this.outputLen = outputLen;
          this.padOffset = padOffset;
          this.isLE = isLE2;
          this.buffer = new Uint8Array(blockLen);
          this.view = createView(this.buffer);
        }
        update(data) {
          aexists(this);
          abytes(data);
          const { view, buffer, blockLen } = this;
          const len = data.length;
          let processed = false;
          for (let pos = 0; pos < len; ) {
            const take = Math.min(blockLen - this.pos, len - pos);
            if (take === blockLen) {
              if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
                buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
                this.process(view, 0);
                buffer.fill(0);
                pos += blockLen;
                processed = true;
                continue;
              }
              const dataView = createView(data);
              for (; blockLen <= len - pos; pos += blockLen)
                this.process(dataView, pos);
              processed = true;
              continue;
            }
            buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
            this.pos += take;
            pos += take;
            if (this.pos === blockLen) {
              this.process(view, 0);
              this.pos = 0;
              processed = true;
            }
          }
          this.length += data.length;
          if (processed)
            this.roundClean();
          return this;
        }
        digestInto(out) {
          aexists(this);
          aoutput(out, this);
          this.finished = true;
          const { buffer, view, blockLen, isLE: isLE2 } = this;
          let { pos } = this;
          buffer[pos++] = 128;
          buffer.fill(0, pos);
          if (this.padOffset > blockLen - pos) {
            this.process(view, 0);
            buffer.fill(0);
          }
          setU64FromNum(view, blockLen - 8, this.length * 8, isLE2);
          this.process(view, 0);
          this.roundClean();
          const len = this.outputLen;
          const outLen = len / 4;
          const state = this.get();
          if (len % 4 || outLen > state.length)
            throw new Error("invalid outputLen");
          for (let i = 0, p = 0; i < outLen; i++, p += 4) {
            const w = state[i];
            if (isLE2) {
              out[p] = w;
              out[p + 1] = w >>> 8;
              out[p + 2] = w >>> 16;
              out[p + 3] = w >>> 24;
            } else {
              out[p] = w >>> 24;
              out[p + 1] = w >>> 16;
              out[p + 2] = w >>> 8;
              out[p + 3] = w;
            }
          }
        }
        digest() {
          const { buffer, outputLen } = this;
          this.digestInto(buffer);
          const res = buffer.slice(0, outputLen);
          this.destroy();
          return res;
        }
        _cloneIntoMeta(to) {
          const { buffer, length, finished, destroyed, pos } = this;
          to.destroyed = destroyed;
          to.finished = finished;
          to.length = length;
          to.pos = pos;
          if (pos)
            to.buffer.set(buffer);
          return to;
        }
        clone() {
          return this._cloneInto();
        }
      }
      function _primeRoots(out, fn, check) {
        let h = 0;
        for (let p = 2, i = 0; i < out.length; p++) {
          let d = 2;
          while (p % d)
            d++;
          if (d === p) {
            const w = fn(p) % 1 * 2 ** 32 | 0;
            out[i++] = w;
            h = (h << 5) - h + w | 0;
          }
        }
        if (h !== check)
          throw new Error("invalid SHA2 constants");
        return out;
      }
      const SHA256_IV = /* @__PURE__ */ _primeRoots(
        /* @__PURE__ */ new Uint32Array(8),
        Math.sqrt,
        -1516613119
      );
      const SHA224_IV = (
        /* unused pure expression or super */
        null
      );
      const SHA384_IV = (
        /* unused pure expression or super */
        null
      );
      const SHA512_IV = (
        /* unused pure expression or super */
        null
      );
      ;
      /*! ./node_modules/@noble/hashes/utils.js */
      function isBytes2(a) {
        return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
      }
      const atitle = (title) => title ? `"${title}" ` : "";
      const hasOwn = (o, k) => Object.prototype.hasOwnProperty.call(o, k);
      function utils_anumber(n, title = "") {
        if (typeof n !== "number")
          throw new TypeError(atitle(title) + "expected number, got " + typeof n);
        if (!Number.isSafeInteger(n) || n < 0)
          throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
        return n;
      }
      function _checkOutputLength(length, title = "outputLen") {
        utils_anumber(length, title);
        if (length >= 2 ** 29)
          throw new RangeError(atitle(title) + "expected fewer than 2^29 bytes");
        return length;
      }
      function utils_abool(value, title = "") {
        if (typeof value !== "boolean")
          throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
        return value;
      }
      function utils_abytes(value, length, title = "") {
        if (isBytes2(value) && (length === void 0 || value.length === length))
          return value;
        if (length !== void 0)
          utils_anumber(length, "length");
        const bytes = isBytes2(value);
        const ofLen = length !== void 0 ? ` of length ${length}` : "";
        const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
        const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
        if (!bytes)
          throw new TypeError(message);
        throw new RangeError(message);
      }
      function copyBytes(bytes) {
        return Uint8Array.from(utils_abytes(bytes));
      }
      function ahash(h) {
        if (typeof h !== "function" || typeof h.create !== "function")
          throw new TypeError("expected hash wrapped by utils.createHasher");
        if (Object.prototype.hasOwnProperty.call(h, "tupleMode") && h.tupleMode)
          throw new TypeError("expected a byte-stream hash");
        utils_anumber(h.outputLen);
        utils_anumber(h.blockLen);
        if (h.outputLen < 1 || h.blockLen < 1)
          throw new Error("hash blockLen / outputLen must be >= 1");
      }
      const aobject = (value, label) => {
        if (value === null || typeof value !== "object" || Array.isArray(value) || Object.prototype.toString.call(value) !== "[object Object]")
          throw new TypeError(atitle(label === "object" ? "" : label) + "expected object, got type=" + typeof value);
      };
      const aopts = (value, label) => {
        aobject(value, label);
        if (ArrayBuffer.isView(value))
          throw new TypeError(`"${label}" expected object, got ArrayBuffer view`);
        if (hasOwn(value, "__proto__"))
          throw new TypeError(`"${label}.__proto__" is not allowed`);
      };
      function utils_aexists(instance, checkFinished = true) {
        if (checkFinished !== true && checkFinished !== false)
          throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
        if (instance.destroyed)
          throw new Error("hash was destroyed");
        if (checkFinished && instance.finished)
          throw new Error("digest() was already called");
      }
      function utils_aoutput(out, instance) {
        utils_abytes(out, void 0, "output");
        const min = instance.outputLen;
        if (!(out.length >= min)) {
          throw new RangeError('"output" expected length >= ' + min);
        }
      }
      function u8(arr) {
        return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength);
      }
      function u32(arr) {
        return new Uint32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
      }
      function _i32(arr) {
        return new Int32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
      }
      function clean(...arrays) {
        for (let i = 0; i < arrays.length; i++) {
          arrays[i].fill(0);
        }
      }
      function utils_createView(arr) {
        return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
      }
      function utils_rotr(word, shift) {
        return word << 32 - shift | word >>> shift;
      }
      function rotl(word, shift) {
        return word << shift | word >>> 32 - shift >>> 0;
      }
      const isLE = /* @__PURE__ */ (() => new Uint8Array(new Uint32Array([287454020]).buffer)[0] === 68)();
      function byteSwap(word) {
        return word << 24 & 4278190080 | word << 8 & 16711680 | word >>> 8 & 65280 | word >>> 24 & 255;
      }
      const swap8IfBE = isLE ? (n) => n : (n) => byteSwap(n) >>> 0;
      function byteSwap32(arr) {
        for (let i = 0; i < arr.length; i++) {
          arr[i] = byteSwap(arr[i]);
        }
        return arr;
      }
      const swap32IfBE = isLE ? (u) => u : byteSwap32;
      const hasHexBuiltin = (
        /* unused pure expression or super */
        null
      );
      const hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
      function bytesToHex(bytes) {
        utils_abytes(bytes);
        if (hasHexBuiltin)
          return bytes.toHex();
        const batch = [];
        let hex = "";
        for (const byte of bytes) {
          batch.push(hexes[byte]);
          if (batch.length === 4096) {
            hex += batch.join("");
            batch.length = 0;
          }
        }
        return hex + batch.join("");
      }
      function asciiToBase16(ch) {
        return ch >= 48 && ch <= 57 ? ch - 48 : ch >= 65 && ch <= 70 ? ch - (65 - 10) : ch >= 97 && ch <= 102 ? ch - (97 - 10) : void 0;
      }
      function hexToBytes(hex) {
        if (typeof hex !== "string")
          throw new TypeError("hex string expected, got " + typeof hex);
        if (hasHexBuiltin) {
          try {
            return Uint8Array.fromHex(hex);
          } catch (error) {
            if (error instanceof SyntaxError)
              throw new RangeError(error.message);
            throw error;
          }
        }
        const hl = hex.length;
        const al = hl / 2;
        if (hl % 2)
          throw new RangeError("hex string expected, got unpadded hex of length " + hl);
        const array = new Uint8Array(al);
        for (let ai = 0, hi = 0; ai < al; ai++, hi += 2) {
          const n1 = asciiToBase16(hex.charCodeAt(hi));
          const n2 = asciiToBase16(hex.charCodeAt(hi + 1));
          if (n1 === void 0 || n2 === void 0) {
            const char = hex[hi] + hex[hi + 1];
            throw new RangeError('hex string expected, got non-hex character "' + char + '" at index ' + hi);
          }
          array[ai] = n1 * 16 + n2;
        }
        return array;
      }
      function nextTick(onReject) {
        const host = globalThis;
        if (typeof host.scheduler?.yield === "function") {
          const promise = host.scheduler.yield();
          if (onReject)
            promise.catch(onReject);
          return promise;
        }
        return new Promise((resolve) => host.setTimeout(resolve, 0));
      }
      async function asyncLoop(iters, tick, cb, onReject) {
        utils_anumber(iters, "iters");
        utils_anumber(tick, "tick");
        if (typeof cb !== "function")
          throw new TypeError("callback must be a function");
        let ts = Date.now();
        for (let i = 0; i < iters; i++) {
          cb(i);
          const diff = Date.now() - ts;
          if (diff >= 0 && diff < tick)
            continue;
          await nextTick(onReject);
          ts = Date.now();
        }
      }
      function utf8ToBytes(str) {
        if (typeof str !== "string")
          throw new TypeError("string expected");
        const encoded = new TextEncoder().encode(str);
        try {
          return new Uint8Array(encoded);
        } finally {
          clean(encoded);
        }
      }
      function kdfInputToBytes(data, errorTitle = "") {
        if (typeof data === "string")
          return utf8ToBytes(data);
        return utils_abytes(data, void 0, errorTitle);
      }
      function concatBytes(...arrays) {
        let sum = 0;
        for (let i = 0; i < arrays.length; i++) {
          const a = arrays[i];
          utils_abytes(a);
          sum += a.length;
        }
        const res = new Uint8Array(sum);
        for (let i = 0, pad = 0; i < arrays.length; i++) {
          const a = arrays[i];
          res.set(a, pad);
          pad += a.length;
        }
        return res;
      }
      const validateObject = (object, fields = {}, optFields = {}, title = "object") => {
        aobject(object, title);
        aobject(fields, "fields");
        aobject(optFields, "optFields");
        function checkField(fieldName, expectedType, isOpt) {
          const label = title === "object" ? `param "${String(fieldName)}"` : `"${title}.${String(fieldName)}"`;
          const val = object[fieldName];
          if (!hasOwn(object, fieldName) && (isOpt ? val !== void 0 : expectedType !== "function")) {
            throw new TypeError(`${label} is invalid: expected own property`);
          }
          if (isOpt && val === void 0)
            return;
          const current = typeof val;
          if (current !== expectedType || val === null)
            throw new TypeError(`${label} is invalid: expected ${expectedType}, got ${current}`);
        }
        const iter = (f, isOpt) => Object.entries(f).forEach(([k, v]) => checkField(k, v, isOpt));
        iter(fields, false);
        iter(optFields, true);
      };
      function checkOpts2(defaults, opts, title = "opts", keys = []) {
        aopts(defaults, "defaults");
        if (opts !== void 0)
          aopts(opts, title);
        const merged = Object.assign(/* @__PURE__ */ Object.create(null), defaults, opts);
        if (opts === void 0)
          return merged;
        const proto = Object.getPrototypeOf(opts);
        if ((proto === Object.prototype || proto === null) && Object.getOwnPropertyNames(opts).length === Object.keys(opts).length)
          return merged;
        for (const k of keys.concat(Object.keys(defaults))) {
          if (hasOwn(opts, k)) {
            if (!Object.prototype.propertyIsEnumerable.call(opts, k))
              merged[k] = opts[k];
          } else if (k in opts) {
            for (let p = proto; p !== null; p = Object.getPrototypeOf(p)) {
              if (!hasOwn(p, k))
                continue;
              if (p === Object.prototype)
                break;
              throw new TypeError(`"${k}" option must be an own property`);
            }
          }
        }
        return merged;
      }
      function _hashOnce(hash, message) {
        try {
          _checkOutputLength(hash.outputLen);
          return hash.update(message).digest();
        } catch (error) {
          hash.destroy();
          throw error;
        }
      }
      function _digestOutput(hash) {
        let out;
        try {
          out = new Uint8Array(_checkOutputLength(hash.outputLen));
          hash.digestInto(out);
          return out;
        } catch (error) {
          if (out)
            clean(out);
          hash.destroy();
          throw error;
        }
      }
      function utils_wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
        const U8_PROTOTYPE = Uint8Array.prototype;
        const GET_PROTOTYPE = Object.getPrototypeOf;
        const IS_VIEW = ArrayBuffer.isView;
        const HAS_OWN = Object.prototype.hasOwnProperty;
        const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
        const oneShot = (msg, opts) => (
          // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
          // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
          // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
          onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length)
        );
        return Object.freeze(Object.assign(oneShot, stateful));
      }
      function _initHasher(hashC, hashCons, info) {
        const tmp = hashCons(void 0);
        hashC.outputLen = tmp.outputLen;
        hashC.blockLen = tmp.blockLen;
        hashC.canXOF = tmp.canXOF;
        hashC.create = (opts) => hashCons(opts);
        if (info)
          Object.assign(hashC, info);
        return Object.freeze(hashC);
      }
      function utils_createHasher(hashCons, info) {
        const hashC = (msg, opts) => {
          const h = hashCons(opts);
          try {
            return h.update(msg).digest();
          } catch (error) {
            h.destroy();
            throw error;
          }
        };
        return _initHasher(hashC, hashCons, info);
      }
      function _createXOFHasher(hashCons, info) {
        const hashC = (msg, opts) => _hashOnce(hashCons(opts), msg);
        return _initHasher(hashC, hashCons, info);
      }
      function createHasher(hashCons, info = {}) {
        if (typeof hashCons !== "function")
          throw new TypeError('"hashCons" expected function, got type=' + typeof hashCons);
        info = checkOpts2({}, info, "info", ["oid"]);
        return _createXOFHasher(hashCons, info);
      }
      function randomBytes2(bytesLength = 32) {
        utils_anumber(bytesLength, "bytesLength");
        const cr = typeof globalThis === "object" ? globalThis.crypto : null;
        if (typeof cr?.getRandomValues !== "function")
          throw new Error("crypto.getRandomValues must be defined");
        if (bytesLength > 65536)
          throw new RangeError(`"bytesLength" expected <= 65536, got ${bytesLength}`);
        return cr.getRandomValues(new Uint8Array(bytesLength));
      }
      const oidNist = (suffix) => ({
        // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
        // Larger suffix values would need base-128 OID encoding and a different length byte.
        oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
      });
      ;
      /*! ./node_modules/@noble/hashes/blake2.js */
      const B2_KEYS = ["dkLen", "key", "salt", "personalization"];
      const B2B_IV = /* @__PURE__ */ Int32Array.from([
        4089235720,
        1779033703,
        2227873595,
        3144134277,
        4271175723,
        1013904242,
        1595750129,
        2773480762,
        2917565137,
        1359893119,
        725511199,
        2600822924,
        4215389547,
        528734635,
        327033209,
        1541459225
      ]);
      const BSIGMA2 = /* @__PURE__ */ (() => {
        const t = new Uint8Array(192);
        for (let i = 0; i < 192; i++)
          t[i] = BSIGMA[i] << 1;
        return t;
      })();
      const swapWordsIfBE = swap32IfBE;
      function checkBlake2Opts(outputLen, opts = {}, keyLen, saltLen, persLen) {
        utils_anumber(keyLen);
        if (outputLen <= 0 || outputLen > keyLen)
          throw new Error('"dkLen" must be 1..' + keyLen + ", got " + outputLen);
        const { key, salt, personalization } = opts;
        if (key !== void 0) {
          utils_abytes(key, void 0, "key");
          if (key.length < 1 || key.length > keyLen)
            throw new Error('"key" expected to be undefined or of length=1..' + keyLen);
        }
        if (salt !== void 0)
          utils_abytes(salt, saltLen, "salt");
        if (personalization !== void 0)
          utils_abytes(personalization, persLen, "personalization");
      }
      class _BLAKE2 {
        S;
        buffer;
        buffer32;
        words;
        finished = false;
        destroyed = false;
        length = 0;
        pos = 0;
        blockLen;
        outputLen;
        canXOF = false;
        constructor(blockLen, outputLen, words) {
          utils_anumber(blockLen);
          utils_anumber(outputLen);
          this.blockLen = blockLen;
          this.outputLen = outputLen;
          this.buffer = new Uint8Array(blockLen);
          this.words = words || Uint32Array;
          this.buffer32 = new this.words(this.buffer.buffer, 0, blockLen >>> 2);
        }
        update(data) {
          utils_aexists(this);
          utils_abytes(data);
          const { blockLen, buffer, buffer32 } = this;
          const len = data.length;
          const offset = data.byteOffset;
          const buf = data.buffer;
          for (let pos = 0; pos < len; ) {
            if (this.pos === blockLen) {
              swapWordsIfBE(buffer32);
              this.compress(buffer32, 0, false);
              swapWordsIfBE(buffer32);
              this.pos = 0;
            }
            const take = Math.min(blockLen - this.pos, len - pos);
            const dataOffset = offset + pos;
            if (isLE && take === blockLen && !(dataOffset % 4) && pos + take < len) {
              const data32 = new this.words(buf, dataOffset, Math.floor((len - pos) / 4));
              for (let pos32 = 0; pos + blockLen < len; pos32 += buffer32.length, pos += blockLen) {
                this.length += blockLen;
                this.compress(data32, pos32, false);
              }
              continue;
            }
            buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
            this.pos += take;
            this.length += take;
            pos += take;
          }
          return this;
        }
        digestInto(out) {
          utils_aexists(this);
          utils_aoutput(out, this);
          if (out.byteOffset & 3)
            throw new RangeError('"output" expected 4-byte aligned byteOffset, got ' + out.byteOffset);
          const { pos, buffer32 } = this;
          this.finished = true;
          this.buffer.fill(0, pos);
          swapWordsIfBE(buffer32);
          this.compress(buffer32, 0, true);
          swapWordsIfBE(buffer32);
          const state = this.get();
          const out32 = out === this.buffer ? buffer32 : u32(out);
          const full = Math.floor(this.outputLen / 4);
          for (let i = 0; i < full; i++)
            out32[i] = swap8IfBE(state[i]);
          const tail = this.outputLen % 4;
          if (!tail)
            return;
          const off = full * 4;
          const word = state[full];
          for (let i = 0; i < tail; i++)
            out[off + i] = word >>> 8 * i;
        }
        digest() {
          const { buffer, outputLen } = this;
          this.digestInto(buffer);
          const res = buffer.slice(0, outputLen);
          this.destroy();
          return res;
        }
        _cloneInto(to) {
          const { buffer, length, finished, destroyed, outputLen, pos } = this;
          to ||= new this.constructor({ dkLen: outputLen });
          if (this.S)
            to.S.set(this.S);
          to.buffer.set(buffer);
          to.destroyed = destroyed;
          to.finished = finished;
          to.length = length;
          to.pos = pos;
          to.outputLen = outputLen;
          return to;
        }
        clone() {
          return this._cloneInto();
        }
      }
      class _BLAKE2b extends _BLAKE2 {
        // Same IV words as SHA-512 / BLAKE2b, encoded as LE u32 low/high halves.
        S = B2B_IV.slice();
        constructor(opts = {}) {
          opts = checkOpts2({}, opts, "opts", B2_KEYS);
          const olen = opts.dkLen === void 0 ? 64 : opts.dkLen;
          super(128, olen, Int32Array);
          checkBlake2Opts(olen, opts, 64, 16, 16);
          let { key, personalization, salt } = opts;
          let keyLength = 0;
          if (key !== void 0) {
            utils_abytes(key, void 0, "key");
            keyLength = key.length;
          }
          const H = this.S;
          H[0] ^= this.outputLen | keyLength << 8 | 1 << 16 | 1 << 24;
          if (salt !== void 0) {
            const slt = u32(copyBytes(salt));
            for (let i = 0; i < 4; i++)
              H[8 + i] ^= swap8IfBE(slt[i]);
          }
          if (personalization !== void 0) {
            const pers = u32(copyBytes(personalization));
            for (let i = 0; i < 4; i++)
              H[12 + i] ^= swap8IfBE(pers[i]);
          }
          if (key !== void 0) {
            const tmp = new Uint8Array(this.blockLen);
            tmp.set(key);
            this.update(tmp);
            clean(tmp);
          }
        }
        get() {
          return this.S;
        }
        // BEGIN generated BLAKE2b compression
        // Generated by test/misc/unrolled-blake2.js from RFC 7693 SIGMA. Do not edit by hand.
        // Work vector in 32 scalar locals, one round body looped twelve times with pure int32
        // unsigned-compare carries and pre-doubled BSIGMA2 (avoids float64 carries and divisions).
        // prettier-ignore
        compress(msg, offset, isLast) {
          const length = this.length, H = this.S;
          let v0l = H[0], v0h = H[1];
          let v1l = H[2], v1h = H[3];
          let v2l = H[4], v2h = H[5];
          let v3l = H[6], v3h = H[7];
          let v4l = H[8], v4h = H[9];
          let v5l = H[10], v5h = H[11];
          let v6l = H[12], v6h = H[13];
          let v7l = H[14], v7h = H[15];
          let v8l = B2B_IV[0], v8h = B2B_IV[1];
          let v9l = B2B_IV[2], v9h = B2B_IV[3];
          let v10l = B2B_IV[4], v10h = B2B_IV[5];
          let v11l = B2B_IV[6], v11h = B2B_IV[7];
          let v12l = B2B_IV[8] ^ (length | 0), v12h = B2B_IV[9] ^ (length / 4294967296 | 0);
          let v13l = B2B_IV[10], v13h = B2B_IV[11];
          let v14l = isLast ? ~B2B_IV[12] : B2B_IV[12], v14h = isLast ? ~B2B_IV[13] : B2B_IV[13];
          let v15l = B2B_IV[14], v15h = B2B_IV[15];
          let xh = 0, xl = 0, m = 0;
          const S = BSIGMA2;
          for (let j = 0; j < 192; j += 16) {
            m = S[j];
            xl = v0l + v4l | 0;
            xh = +(xl >>> 0 < v0l >>> 0);
            v0l = xl + msg[offset + m] | 0;
            xh = xh + +(v0l >>> 0 < xl >>> 0) | 0;
            v0h = ((v0h + v4h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v12h ^ v0h;
            xl = v12l ^ v0l;
            v12h = xl;
            v12l = xh;
            xl = v8l + v12l | 0;
            v8h = (v8h + v12h | 0) + +(xl >>> 0 < v8l >>> 0) | 0;
            v8l = xl;
            xh = v4h ^ v8h;
            xl = v4l ^ v8l;
            v4h = xh >>> 24 | xl << 8;
            v4l = xh << 8 | xl >>> 24;
            m = S[j + 1];
            xl = v0l + v4l | 0;
            xh = +(xl >>> 0 < v0l >>> 0);
            v0l = xl + msg[offset + m] | 0;
            xh = xh + +(v0l >>> 0 < xl >>> 0) | 0;
            v0h = ((v0h + v4h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v12h ^ v0h;
            xl = v12l ^ v0l;
            v12h = xh >>> 16 | xl << 16;
            v12l = xh << 16 | xl >>> 16;
            xl = v8l + v12l | 0;
            v8h = (v8h + v12h | 0) + +(xl >>> 0 < v8l >>> 0) | 0;
            v8l = xl;
            xh = v4h ^ v8h;
            xl = v4l ^ v8l;
            v4h = xh << 1 | xl >>> 31;
            v4l = xh >>> 31 | xl << 1;
            m = S[j + 2];
            xl = v1l + v5l | 0;
            xh = +(xl >>> 0 < v1l >>> 0);
            v1l = xl + msg[offset + m] | 0;
            xh = xh + +(v1l >>> 0 < xl >>> 0) | 0;
            v1h = ((v1h + v5h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v13h ^ v1h;
            xl = v13l ^ v1l;
            v13h = xl;
            v13l = xh;
            xl = v9l + v13l | 0;
            v9h = (v9h + v13h | 0) + +(xl >>> 0 < v9l >>> 0) | 0;
            v9l = xl;
            xh = v5h ^ v9h;
            xl = v5l ^ v9l;
            v5h = xh >>> 24 | xl << 8;
            v5l = xh << 8 | xl >>> 24;
            m = S[j + 3];
            xl = v1l + v5l | 0;
            xh = +(xl >>> 0 < v1l >>> 0);
            v1l = xl + msg[offset + m] | 0;
            xh = xh + +(v1l >>> 0 < xl >>> 0) | 0;
            v1h = ((v1h + v5h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v13h ^ v1h;
            xl = v13l ^ v1l;
            v13h = xh >>> 16 | xl << 16;
            v13l = xh << 16 | xl >>> 16;
            xl = v9l + v13l | 0;
            v9h = (v9h + v13h | 0) + +(xl >>> 0 < v9l >>> 0) | 0;
            v9l = xl;
            xh = v5h ^ v9h;
            xl = v5l ^ v9l;
            v5h = xh << 1 | xl >>> 31;
            v5l = xh >>> 31 | xl << 1;
            m = S[j + 4];
            xl = v2l + v6l | 0;
            xh = +(xl >>> 0 < v2l >>> 0);
            v2l = xl + msg[offset + m] | 0;
            xh = xh + +(v2l >>> 0 < xl >>> 0) | 0;
            v2h = ((v2h + v6h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v14h ^ v2h;
            xl = v14l ^ v2l;
            v14h = xl;
            v14l = xh;
            xl = v10l + v14l | 0;
            v10h = (v10h + v14h | 0) + +(xl >>> 0 < v10l >>> 0) | 0;
            v10l = xl;
            xh = v6h ^ v10h;
            xl = v6l ^ v10l;
            v6h = xh >>> 24 | xl << 8;
            v6l = xh << 8 | xl >>> 24;
            m = S[j + 5];
            xl = v2l + v6l | 0;
            xh = +(xl >>> 0 < v2l >>> 0);
            v2l = xl + msg[offset + m] | 0;
            xh = xh + +(v2l >>> 0 < xl >>> 0) | 0;
            v2h = ((v2h + v6h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v14h ^ v2h;
            xl = v14l ^ v2l;
            v14h = xh >>> 16 | xl << 16;
            v14l = xh << 16 | xl >>> 16;
            xl = v10l + v14l | 0;
            v10h = (v10h + v14h | 0) + +(xl >>> 0 < v10l >>> 0) | 0;
            v10l = xl;
            xh = v6h ^ v10h;
            xl = v6l ^ v10l;
            v6h = xh << 1 | xl >>> 31;
            v6l = xh >>> 31 | xl << 1;
            m = S[j + 6];
            xl = v3l + v7l | 0;
            xh = +(xl >>> 0 < v3l >>> 0);
            v3l = xl + msg[offset + m] | 0;
            xh = xh + +(v3l >>> 0 < xl >>> 0) | 0;
            v3h = ((v3h + v7h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v15h ^ v3h;
            xl = v15l ^ v3l;
            v15h = xl;
            v15l = xh;
            xl = v11l + v15l | 0;
            v11h = (v11h + v15h | 0) + +(xl >>> 0 < v11l >>> 0) | 0;
            v11l = xl;
            xh = v7h ^ v11h;
            xl = v7l ^ v11l;
            v7h = xh >>> 24 | xl << 8;
            v7l = xh << 8 | xl >>> 24;
            m = S[j + 7];
            xl = v3l + v7l | 0;
            xh = +(xl >>> 0 < v3l >>> 0);
            v3l = xl + msg[offset + m] | 0;
            xh = xh + +(v3l >>> 0 < xl >>> 0) | 0;
            v3h = ((v3h + v7h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v15h ^ v3h;
            xl = v15l ^ v3l;
            v15h = xh >>> 16 | xl << 16;
            v15l = xh << 16 | xl >>> 16;
            xl = v11l + v15l | 0;
            v11h = (v11h + v15h | 0) + +(xl >>> 0 < v11l >>> 0) | 0;
            v11l = xl;
            xh = v7h ^ v11h;
            xl = v7l ^ v11l;
            v7h = xh << 1 | xl >>> 31;
            v7l = xh >>> 31 | xl << 1;
            m = S[j + 8];
            xl = v0l + v5l | 0;
            xh = +(xl >>> 0 < v0l >>> 0);
            v0l = xl + msg[offset + m] | 0;
            xh = xh + +(v0l >>> 0 < xl >>> 0) | 0;
            v0h = ((v0h + v5h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v15h ^ v0h;
            xl = v15l ^ v0l;
            v15h = xl;
            v15l = xh;
            xl = v10l + v15l | 0;
            v10h = (v10h + v15h | 0) + +(xl >>> 0 < v10l >>> 0) | 0;
            v10l = xl;
            xh = v5h ^ v10h;
            xl = v5l ^ v10l;
            v5h = xh >>> 24 | xl << 8;
            v5l = xh << 8 | xl >>> 24;
            m = S[j + 9];
            xl = v0l + v5l | 0;
            xh = +(xl >>> 0 < v0l >>> 0);
            v0l = xl + msg[offset + m] | 0;
            xh = xh + +(v0l >>> 0 < xl >>> 0) | 0;
            v0h = ((v0h + v5h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v15h ^ v0h;
            xl = v15l ^ v0l;
            v15h = xh >>> 16 | xl << 16;
            v15l = xh << 16 | xl >>> 16;
            xl = v10l + v15l | 0;
            v10h = (v10h + v15h | 0) + +(xl >>> 0 < v10l >>> 0) | 0;
            v10l = xl;
            xh = v5h ^ v10h;
            xl = v5l ^ v10l;
            v5h = xh << 1 | xl >>> 31;
            v5l = xh >>> 31 | xl << 1;
            m = S[j + 10];
            xl = v1l + v6l | 0;
            xh = +(xl >>> 0 < v1l >>> 0);
            v1l = xl + msg[offset + m] | 0;
            xh = xh + +(v1l >>> 0 < xl >>> 0) | 0;
            v1h = ((v1h + v6h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v12h ^ v1h;
            xl = v12l ^ v1l;
            v12h = xl;
            v12l = xh;
            xl = v11l + v12l | 0;
            v11h = (v11h + v12h | 0) + +(xl >>> 0 < v11l >>> 0) | 0;
            v11l = xl;
            xh = v6h ^ v11h;
            xl = v6l ^ v11l;
            v6h = xh >>> 24 | xl << 8;
            v6l = xh << 8 | xl >>> 24;
            m = S[j + 11];
            xl = v1l + v6l | 0;
            xh = +(xl >>> 0 < v1l >>> 0);
            v1l = xl + msg[offset + m] | 0;
            xh = xh + +(v1l >>> 0 < xl >>> 0) | 0;
            v1h = ((v1h + v6h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v12h ^ v1h;
            xl = v12l ^ v1l;
            v12h = xh >>> 16 | xl << 16;
            v12l = xh << 16 | xl >>> 16;
            xl = v11l + v12l | 0;
            v11h = (v11h + v12h | 0) + +(xl >>> 0 < v11l >>> 0) | 0;
            v11l = xl;
            xh = v6h ^ v11h;
            xl = v6l ^ v11l;
            v6h = xh << 1 | xl >>> 31;
            v6l = xh >>> 31 | xl << 1;
            m = S[j + 12];
            xl = v2l + v7l | 0;
            xh = +(xl >>> 0 < v2l >>> 0);
            v2l = xl + msg[offset + m] | 0;
            xh = xh + +(v2l >>> 0 < xl >>> 0) | 0;
            v2h = ((v2h + v7h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v13h ^ v2h;
            xl = v13l ^ v2l;
            v13h = xl;
            v13l = xh;
            xl = v8l + v13l | 0;
            v8h = (v8h + v13h | 0) + +(xl >>> 0 < v8l >>> 0) | 0;
            v8l = xl;
            xh = v7h ^ v8h;
            xl = v7l ^ v8l;
            v7h = xh >>> 24 | xl << 8;
            v7l = xh << 8 | xl >>> 24;
            m = S[j + 13];
            xl = v2l + v7l | 0;
            xh = +(xl >>> 0 < v2l >>> 0);
            v2l = xl + msg[offset + m] | 0;
            xh = xh + +(v2l >>> 0 < xl >>> 0) | 0;
            v2h = ((v2h + v7h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v13h ^ v2h;
            xl = v13l ^ v2l;
            v13h = xh >>> 16 | xl << 16;
            v13l = xh << 16 | xl >>> 16;
            xl = v8l + v13l | 0;
            v8h = (v8h + v13h | 0) + +(xl >>> 0 < v8l >>> 0) | 0;
            v8l = xl;
            xh = v7h ^ v8h;
            xl = v7l ^ v8l;
            v7h = xh << 1 | xl >>> 31;
            v7l = xh >>> 31 | xl << 1;
            m = S[j + 14];
            xl = v3l + v4l | 0;
            xh = +(xl >>> 0 < v3l >>> 0);
            v3l = xl + msg[offset + m] | 0;
            xh = xh + +(v3l >>> 0 < xl >>> 0) | 0;
            v3h = ((v3h + v4h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v14h ^ v3h;
            xl = v14l ^ v3l;
            v14h = xl;
            v14l = xh;
            xl = v9l + v14l | 0;
            v9h = (v9h + v14h | 0) + +(xl >>> 0 < v9l >>> 0) | 0;
            v9l = xl;
            xh = v4h ^ v9h;
            xl = v4l ^ v9l;
            v4h = xh >>> 24 | xl << 8;
            v4l = xh << 8 | xl >>> 24;
            m = S[j + 15];
            xl = v3l + v4l | 0;
            xh = +(xl >>> 0 < v3l >>> 0);
            v3l = xl + msg[offset + m] | 0;
            xh = xh + +(v3l >>> 0 < xl >>> 0) | 0;
            v3h = ((v3h + v4h | 0) + msg[offset + m + 1] | 0) + xh | 0;
            xh = v14h ^ v3h;
            xl = v14l ^ v3l;
            v14h = xh >>> 16 | xl << 16;
            v14l = xh << 16 | xl >>> 16;
            xl = v9l + v14l | 0;
            v9h = (v9h + v14h | 0) + +(xl >>> 0 < v9l >>> 0) | 0;
            v9l = xl;
            xh = v4h ^ v9h;
            xl = v4l ^ v9l;
            v4h = xh << 1 | xl >>> 31;
            v4l = xh >>> 31 | xl << 1;
          }
          H[0] ^= v0l ^ v8l;
          H[1] ^= v0h ^ v8h;
          H[2] ^= v1l ^ v9l;
          H[3] ^= v1h ^ v9h;
          H[4] ^= v2l ^ v10l;
          H[5] ^= v2h ^ v10h;
          H[6] ^= v3l ^ v11l;
          H[7] ^= v3h ^ v11h;
          H[8] ^= v4l ^ v12l;
          H[9] ^= v4h ^ v12h;
          H[10] ^= v5l ^ v13l;
          H[11] ^= v5h ^ v13h;
          H[12] ^= v6l ^ v14l;
          H[13] ^= v6h ^ v14h;
          H[14] ^= v7l ^ v15l;
          H[15] ^= v7h ^ v15h;
        }
        // END generated BLAKE2b compression
        destroy() {
          this.destroyed = true;
          clean(this.buffer32, this.S);
        }
      }
      const blake2b = /* @__PURE__ */ utils_createHasher((opts) => new _BLAKE2b(opts));
      function _compress(s, offset, msg, rounds, v0, v1, v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14, v15) {
        let j = 0;
        for (let i = 0; i < rounds; i++) {
          ({ a: v0, b: v4, c: v8, d: v12 } = G1s(v0, v4, v8, v12, msg[offset + s[j++]]));
          ({ a: v0, b: v4, c: v8, d: v12 } = G2s(v0, v4, v8, v12, msg[offset + s[j++]]));
          ({ a: v1, b: v5, c: v9, d: v13 } = G1s(v1, v5, v9, v13, msg[offset + s[j++]]));
          ({ a: v1, b: v5, c: v9, d: v13 } = G2s(v1, v5, v9, v13, msg[offset + s[j++]]));
          ({ a: v2, b: v6, c: v10, d: v14 } = G1s(v2, v6, v10, v14, msg[offset + s[j++]]));
          ({ a: v2, b: v6, c: v10, d: v14 } = G2s(v2, v6, v10, v14, msg[offset + s[j++]]));
          ({ a: v3, b: v7, c: v11, d: v15 } = G1s(v3, v7, v11, v15, msg[offset + s[j++]]));
          ({ a: v3, b: v7, c: v11, d: v15 } = G2s(v3, v7, v11, v15, msg[offset + s[j++]]));
          ({ a: v0, b: v5, c: v10, d: v15 } = G1s(v0, v5, v10, v15, msg[offset + s[j++]]));
          ({ a: v0, b: v5, c: v10, d: v15 } = G2s(v0, v5, v10, v15, msg[offset + s[j++]]));
          ({ a: v1, b: v6, c: v11, d: v12 } = G1s(v1, v6, v11, v12, msg[offset + s[j++]]));
          ({ a: v1, b: v6, c: v11, d: v12 } = G2s(v1, v6, v11, v12, msg[offset + s[j++]]));
          ({ a: v2, b: v7, c: v8, d: v13 } = G1s(v2, v7, v8, v13, msg[offset + s[j++]]));
          ({ a: v2, b: v7, c: v8, d: v13 } = G2s(v2, v7, v8, v13, msg[offset + s[j++]]));
          ({ a: v3, b: v4, c: v9, d: v14 } = G1s(v3, v4, v9, v14, msg[offset + s[j++]]));
          ({ a: v3, b: v4, c: v9, d: v14 } = G2s(v3, v4, v9, v14, msg[offset + s[j++]]));
        }
        return { v0, v1, v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14, v15 };
      }
      const B2S_IV = /* @__PURE__ */ Int32Array.from(SHA256_IV);
      class _BLAKE2s extends _BLAKE2 {
        // Internal state, same as SHA-256
        S = B2S_IV.slice();
        constructor(opts = {}) {
          opts = checkOpts2({}, opts, "opts", B2_KEYS);
          const olen = opts.dkLen === void 0 ? 32 : opts.dkLen;
          super(64, olen, Int32Array);
          checkBlake2Opts(olen, opts, 32, 8, 8);
          let { key, personalization, salt } = opts;
          let keyLength = 0;
          if (key !== void 0) {
            utils_abytes(key, void 0, "key");
            keyLength = key.length;
          }
          const H = this.S;
          H[0] ^= this.outputLen | keyLength << 8 | 1 << 16 | 1 << 24;
          if (salt !== void 0) {
            const slt = u32(copyBytes(salt));
            H[4] ^= swap8IfBE(slt[0]);
            H[5] ^= swap8IfBE(slt[1]);
          }
          if (personalization !== void 0) {
            const pers = u32(copyBytes(personalization));
            H[6] ^= swap8IfBE(pers[0]);
            H[7] ^= swap8IfBE(pers[1]);
          }
          if (key !== void 0) {
            const tmp = new Uint8Array(this.blockLen);
            tmp.set(key);
            this.update(tmp);
            clean(tmp);
          }
        }
        get() {
          return this.S;
        }
        // BEGIN generated BLAKE2s compression
        // Generated by test/misc/unrolled-blake2.js from RFC 7693 SIGMA. Do not edit by hand.
        // Loop form with binary `| 0` additions and separate `^=` before shifts; smaller than ten
        // unrolled rounds while keeping both V8 and JSC in int32 arithmetic.
        // prettier-ignore
        compress(msg, offset, isLast) {
          const length = this.length, H = this.S;
          let v0 = H[0], v1 = H[1], v2 = H[2], v3 = H[3];
          let v4 = H[4], v5 = H[5], v6 = H[6], v7 = H[7];
          let v8 = B2S_IV[0], v9 = B2S_IV[1], v10 = B2S_IV[2], v11 = B2S_IV[3];
          let v12 = B2S_IV[4] ^ (length | 0), v13 = B2S_IV[5] ^ (length / 4294967296 | 0);
          let v14 = isLast ? ~B2S_IV[6] : B2S_IV[6], v15 = B2S_IV[7];
          const S = BSIGMA;
          for (let j = 0; j < 160; j += 16) {
            v0 = (v0 + (msg[offset + S[j]] | 0) | 0) + v4 | 0;
            v1 = (v1 + (msg[offset + S[j + 2]] | 0) | 0) + v5 | 0;
            v2 = (v2 + (msg[offset + S[j + 4]] | 0) | 0) + v6 | 0;
            v3 = (v3 + (msg[offset + S[j + 6]] | 0) | 0) + v7 | 0;
            v12 ^= v0;
            v12 = v12 >>> 16 | v12 << 16;
            v13 ^= v1;
            v13 = v13 >>> 16 | v13 << 16;
            v14 ^= v2;
            v14 = v14 >>> 16 | v14 << 16;
            v15 ^= v3;
            v15 = v15 >>> 16 | v15 << 16;
            v8 = v8 + v12 | 0;
            v9 = v9 + v13 | 0;
            v10 = v10 + v14 | 0;
            v11 = v11 + v15 | 0;
            v4 ^= v8;
            v4 = v4 >>> 12 | v4 << 20;
            v5 ^= v9;
            v5 = v5 >>> 12 | v5 << 20;
            v6 ^= v10;
            v6 = v6 >>> 12 | v6 << 20;
            v7 ^= v11;
            v7 = v7 >>> 12 | v7 << 20;
            v0 = (v0 + (msg[offset + S[j + 1]] | 0) | 0) + v4 | 0;
            v1 = (v1 + (msg[offset + S[j + 3]] | 0) | 0) + v5 | 0;
            v2 = (v2 + (msg[offset + S[j + 5]] | 0) | 0) + v6 | 0;
            v3 = (v3 + (msg[offset + S[j + 7]] | 0) | 0) + v7 | 0;
            v12 ^= v0;
            v12 = v12 >>> 8 | v12 << 24;
            v13 ^= v1;
            v13 = v13 >>> 8 | v13 << 24;
            v14 ^= v2;
            v14 = v14 >>> 8 | v14 << 24;
            v15 ^= v3;
            v15 = v15 >>> 8 | v15 << 24;
            v8 = v8 + v12 | 0;
            v9 = v9 + v13 | 0;
            v10 = v10 + v14 | 0;
            v11 = v11 + v15 | 0;
            v4 ^= v8;
            v4 = v4 >>> 7 | v4 << 25;
            v5 ^= v9;
            v5 = v5 >>> 7 | v5 << 25;
            v6 ^= v10;
            v6 = v6 >>> 7 | v6 << 25;
            v7 ^= v11;
            v7 = v7 >>> 7 | v7 << 25;
            v0 = (v0 + (msg[offset + S[j + 8]] | 0) | 0) + v5 | 0;
            v1 = (v1 + (msg[offset + S[j + 10]] | 0) | 0) + v6 | 0;
            v2 = (v2 + (msg[offset + S[j + 12]] | 0) | 0) + v7 | 0;
            v3 = (v3 + (msg[offset + S[j + 14]] | 0) | 0) + v4 | 0;
            v15 ^= v0;
            v15 = v15 >>> 16 | v15 << 16;
            v12 ^= v1;
            v12 = v12 >>> 16 | v12 << 16;
            v13 ^= v2;
            v13 = v13 >>> 16 | v13 << 16;
            v14 ^= v3;
            v14 = v14 >>> 16 | v14 << 16;
            v10 = v10 + v15 | 0;
            v11 = v11 + v12 | 0;
            v8 = v8 + v13 | 0;
            v9 = v9 + v14 | 0;
            v5 ^= v10;
            v5 = v5 >>> 12 | v5 << 20;
            v6 ^= v11;
            v6 = v6 >>> 12 | v6 << 20;
            v7 ^= v8;
            v7 = v7 >>> 12 | v7 << 20;
            v4 ^= v9;
            v4 = v4 >>> 12 | v4 << 20;
            v0 = (v0 + (msg[offset + S[j + 9]] | 0) | 0) + v5 | 0;
            v1 = (v1 + (msg[offset + S[j + 11]] | 0) | 0) + v6 | 0;
            v2 = (v2 + (msg[offset + S[j + 13]] | 0) | 0) + v7 | 0;
            v3 = (v3 + (msg[offset + S[j + 15]] | 0) | 0) + v4 | 0;
            v15 ^= v0;
            v15 = v15 >>> 8 | v15 << 24;
            v12 ^= v1;
            v12 = v12 >>> 8 | v12 << 24;
            v13 ^= v2;
            v13 = v13 >>> 8 | v13 << 24;
            v14 ^= v3;
            v14 = v14 >>> 8 | v14 << 24;
            v10 = v10 + v15 | 0;
            v11 = v11 + v12 | 0;
            v8 = v8 + v13 | 0;
            v9 = v9 + v14 | 0;
            v5 ^= v10;
            v5 = v5 >>> 7 | v5 << 25;
            v6 ^= v11;
            v6 = v6 >>> 7 | v6 << 25;
            v7 ^= v8;
            v7 = v7 >>> 7 | v7 << 25;
            v4 ^= v9;
            v4 = v4 >>> 7 | v4 << 25;
          }
          H[0] ^= v0 ^ v8;
          H[1] ^= v1 ^ v9;
          H[2] ^= v2 ^ v10;
          H[3] ^= v3 ^ v11;
          H[4] ^= v4 ^ v12;
          H[5] ^= v5 ^ v13;
          H[6] ^= v6 ^ v14;
          H[7] ^= v7 ^ v15;
        }
        // END generated BLAKE2s compression
        destroy() {
          this.destroyed = true;
          clean(this.buffer32, this.S);
        }
      }
      function blake2sWrap(stateful) {
        const sharedState = { length: 0, S: new Int32Array(8) };
        const sharedMsg = new Int32Array(new ArrayBuffer(64));
        let busy = false;
        const compress = Function.prototype.call.bind(_BLAKE2s.prototype.compress);
        function core(input, len, msg, state) {
          let pos = 0;
          for (; pos + 4 <= len; pos += 4)
            msg[pos >>> 2] = input[pos] | input[pos + 1] << 8 | input[pos + 2] << 16 | input[pos + 3] << 24;
          let word = 0;
          for (let shift = 0; pos < len; pos++, shift += 8)
            word |= input[pos] << shift;
          if (pos & 3)
            msg[pos >>> 2] = word;
          const S = state.S;
          state.length = len;
          S.set(B2S_IV);
          S[0] ^= 16842784;
          compress(state, msg, 0, true);
          const out = new Uint8Array(32);
          for (let i = 0; i < 8; i++) {
            const v = S[i];
            const off = i << 2;
            out[off] = v;
            out[off + 1] = v >>> 8;
            out[off + 2] = v >>> 16;
            out[off + 3] = v >>> 24;
          }
          return out;
        }
        const hashOneShot = (input, len) => {
          const shared = !busy;
          const state = shared ? sharedState : { length: 0, S: new Int32Array(8) };
          const words = shared ? sharedMsg : new Int32Array(16);
          if (shared)
            busy = true;
          try {
            return core(input, len, words, state);
          } finally {
            for (let i = 0; i < 16; i++)
              words[i] = 0;
            for (let i = 0; i < 8; i++)
              state.S[i] = 0;
            state.length = 0;
            if (shared)
              busy = false;
          }
        };
        return _wrapShortHash(stateful, 64, hashOneShot, true);
      }
      const blake2s = (
        /* unused pure expression or super */
        null
      );
    })
  )
};
