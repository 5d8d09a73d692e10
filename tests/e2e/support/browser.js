export const PHONE = { width: 360, height: 740 };
export const TABLET = { width: 1180, height: 820 };

/** A name that resolves to loopback, and that the browser treats as plain HTTP on a network. */
export const LAN_HOST = "table.test";

// scripts/tools.sh sets CHROMIUM. Without it, Playwright uses its own download.
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  // Under the C locale, Chromium on Linux drops any download name that is not ASCII.
  env: { ...process.env, LC_ALL: "C.UTF-8" },
  args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
};

/** Runs in the page. Lets a test choose the next dice, by replacing the app's source of randomness. */
export function scriptableDice() {
  const real = crypto.getRandomValues.bind(crypto);
  window.scriptedRandomValues = [];
  crypto.getRandomValues = (bytes) => {
    if (window.scriptedRandomValues.length === 0) return real(bytes);
    new DataView(bytes.buffer, bytes.byteOffset).setUint32(0, window.scriptedRandomValues.shift(), true);
    return bytes;
  };
}
