/** The selectors, for the probes, of the controls whose names start with `labels`. */
export const labelled = (...labels) => labels.map((label) => `[aria-label^="${label}"]`);

/** Runs inside the page, before the app does. */
export function installProbes() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.wasmMemory ??= result.instance.exports.memory;
    return result;
  };

  window.storageWrites = 0;
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (this === localStorage) window.storageWrites += 1;
    setItem.call(this, key, value);
  };

  /** When the first frame after start-up has been drawn, from the start of navigation. */
  window.ready = new Promise((resolve) => {
    const watch = () =>
      document.documentElement.dataset.app && frame().then(() => resolve(performance.now()));
    new MutationObserver(watch).observe(document, { subtree: true, attributeFilter: ["data-app"] });
  });

  window.firstPaint = new Promise((resolve) => {
    const watch = (list) =>
      list.getEntriesByName("first-contentful-paint").map(({ startTime }) => resolve(startTime));
    new PerformanceObserver(watch).observe({ type: "paint" });
  });

  /** One tap on each control in turn, or one keystroke in a field. */
  window.act = async (selectors, turn) => {
    const control = document.querySelector(selectors[turn % selectors.length]);
    if (control.matches("input, textarea")) control.value = `Typed ${turn}`;
    const start = performance.now();
    if (control.matches("input, textarea")) control.dispatchEvent(new InputEvent("input"));
    else control.click();
    // Views update in microtasks, so these let them finish.
    for (let tick = 0; tick < 20; tick += 1) await null;
    return performance.now() - start;
  };

  /** From following a link on the list of tables until the next frame has been drawn. */
  window.timeOpening = async (address) => {
    const go = (to) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(frame()), { once: true });
        location.hash = to;
      });
    await go("#/tables");
    const start = performance.now();
    await go(address);
    return performance.now() - start;
  };

  /** How many nodes change while a field is typed in, besides those that show its text. */
  window.countRedrawn = async (selectors, times) => {
    const changed = new Set();
    const observer = new MutationObserver((records) => records.map(({ target }) => changed.add(target)));
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    await window.timeScript(selectors, times);
    observer.disconnect();
    return [...changed].filter((node) => !/^Typed \d+$/.test(node.textContent)).length;
  };

  const wallClock = () => performance.timeOrigin + performance.now();

  /** Taps the button whose name matches, and says when. */
  window.press = (name) => {
    const control = [...document.querySelectorAll("button")].find((each) =>
      name.test(each.ariaLabel ?? each.textContent.trim()),
    );
    const now = wallClock();
    control.click();
    return now;
  };

  /** Sets `rollShown` to when the frame with the log's next `count` rolls has been drawn. */
  window.awaitRolls = (count) => {
    let left = count;
    window.rollShown = new Promise((resolve) => {
      const observer = new MutationObserver((records) => {
        left -= records.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node.tagName).length;
        if (left > 0) return;
        observer.disconnect();
        frame().then(() => resolve(wallClock()));
      });
      observer.observe(document.querySelector('[aria-label="Rolls"]'), { childList: true });
    });
  };

  /** From each event until its frame has been drawn. A pause before each lets the page fall idle, as a person would. */
  window.timeFrames = async (selectors, times) => {
    const costs = [];
    for (let turn = 0; turn < times; turn += 1) {
      await new Promise((resolve) => setTimeout(resolve, 40));
      const start = performance.now();
      await window.act(selectors, turn);
      await frame();
      costs.push(performance.now() - start);
    }
    return costs;
  };

  window.timeScript = async (selectors, times) => {
    const costs = [];
    for (let turn = 0; turn < times; turn += 1) {
      costs.push(await window.act(selectors, turn));
      await frame();
    }
    return costs;
  };
}

/** Runs in the page. Sets `drawn` to the time from the next `type` event until `selector` is drawn. */
export function timeUntilDrawn([type, selector]) {
  window.drawn = undefined;
  const watch = () => {
    const start = performance.now();
    const check = () => {
      if (document.querySelector(selector)) setTimeout(() => (window.drawn = performance.now() - start));
      else requestAnimationFrame(check);
    };
    requestAnimationFrame(check);
  };
  addEventListener(type, watch, { capture: true, once: true });
}
