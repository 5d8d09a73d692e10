// Aedes has no limit on a packet, which may arrive in any number of small WebSocket messages.

/** Follows the lengths in a stream of MQTT packets, and reads nothing else of them. */
export class PacketLimit {
  /** How many bytes of the present packet's header have been read. */
  #headerBytes = 0;
  #length = 0;
  /** How many bytes of its body are yet to come. */
  #bodyLeft = 0;
  #most;

  /** @param {number} most */
  constructor(most) {
    this.#most = most;
  }

  /** @param {Uint8Array} bytes The next part of the stream. */
  allows(bytes) {
    let at = 0;
    while (at < bytes.length) {
      if (this.#bodyLeft > 0) {
        const skipped = Math.min(this.#bodyLeft, bytes.length - at);
        this.#bodyLeft -= skipped;
        at += skipped;
      } else if (!this.#readHeader(bytes[at++])) {
        return false;
      }
    }
    return true;
  }

  /**
   * A header is the packet's type, and then its length, seven bits to a byte.
   * @param {number} byte
   */
  #readHeader(byte) {
    const position = this.#headerBytes++;
    if (position === 0) return true;
    this.#length += (byte & 0x7f) * 128 ** (position - 1);
    if (this.#length > this.#most) return false;
    if (byte < 0x80) [this.#bodyLeft, this.#length, this.#headerBytes] = [this.#length, 0, 0];
    return true;
  }
}
