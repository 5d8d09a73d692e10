// Whether the page shows what is stored. Leptos can miss an update, and a reload never does.
import { expect } from "@playwright/test";

/** The parts of the page that are rightly not kept over a reload. */
const NOT_KEPT = [
  // Open dialogs, messages, announcements and warnings.
  "dialog, .toasts, .unseen[role=status], .warnings, .printed-sheet, .tap-cover",
  // The page's list of players who ask to join, which is left out while a dialog is open.
  ".join-requests",
  // Text that is half typed, or pasted and not yet previewed.
  ".field-error, #paste",
  // The genre whose concepts are being looked through.
  ".genres, .concepts",
  // Which prepared item is open, and how the next battle would start.
  ".prep, .entrance",
  // What Undo and Redo would do.
  ".history, .undo",
];

/** Runs in the page. One line for each element and each text, with all that it shows. */
function render({ notKept, invalidFields }) {
  const generated = /^(id|for|list|aria-describedby|tabindex)$/;
  const lines = [];
  const visit = (node, indent) => {
    if (node instanceof Text && node.data.trim()) lines.push(indent + node.data);
    if (!(node instanceof Element) || node.matches(notKept) || invalidFields.includes(node.ariaLabel)) return;
    const attributes = [...node.attributes]
      .filter(({ name, value }) => !generated.test(name) && !(name === "class" && !value))
      .map(({ name, value }) => `${name}="${name === "class" ? [...node.classList].sort() : value}"`)
      .sort();
    if (node.matches("input, select, textarea"))
      attributes.push(`holds "${node.value}" ${node.checked ?? ""}`);
    lines.push(`${indent}<${node.localName} ${attributes.join(" ")}>`);
    for (const child of node.childNodes) visit(child, `${indent} `);
  };
  visit(document.querySelector("#screen"), "");
  return lines;
}

/** Reloads the page, and expects it to show the same as it did. */
export async function expectSameAfterReload(page, message) {
  await page.locator("html[data-app]").waitFor();
  const invalidFields = await page.evaluate(async () => {
    // A field shows its saved value only once it is left.
    document.activeElement.blur();
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("[aria-invalid]")].map((field) => field.ariaLabel).filter(Boolean);
  });
  const rendering = () => page.evaluate(render, { notKept: NOT_KEPT.join(), invalidFields });
  const before = await rendering();
  await page.reload();
  await expect.poll(rendering, message).toEqual(before);
}
