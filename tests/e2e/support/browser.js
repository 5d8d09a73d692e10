export const PHONE = { width: 360, height: 740 };
export const TABLET = { width: 1180, height: 820 };

/** A name that resolves to loopback, and that the browser treats as plain HTTP on a network. */
export const LAN_HOST = "table.test";

// scripts/tools.sh sets CHROMIUM. Without it, Playwright uses its own download.
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
};
