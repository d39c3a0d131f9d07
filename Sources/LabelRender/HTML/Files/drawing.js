// Switches tabs, and keeps date and timer text up to date.
(() => {
  const opened = Date.now();
  const sizes = { year: 31557600, month: 2629800, day: 86400, hour: 3600, minute: 60, second: 1 };
  /** @typedef {"long" | "short" | "narrow"} Width */
  /** @type {Width[]} */
  const widths = ["long", "short", "narrow"];
  /** @type {(lang: string, value: number, unit: string, unitDisplay: Width) => string} */
  const amount = (lang, value, unit, unitDisplay) =>
    new Intl.NumberFormat(lang, { style: "unit", unit, unitDisplay }).format(value);

  /** @type {(lang: string, from: number, to: number, count: number, width: Width) => string} */
  function span(lang, from, to, count, width) {
    const [start, end] = [Math.min(from, to), Math.max(from, to)];
    /** @type {(months: number) => number} */
    const after = (months) => new Date(start).setMonth(new Date(start).getMonth() + months);
    let months = Math.floor((end - start) / 1000 / sizes.month) + 1;
    while (months > 0 && after(months) > end) months -= 1;
    let rest = months * sizes.month + Math.floor((end - after(months)) / 1000);
    const parts = [];
    for (const [unit, size] of Object.entries(sizes)) {
      const value = Math.floor(rest / size);
      rest -= value * size;
      if (value || parts.length) parts.push(value ? amount(lang, value, unit, width) : "");
    }
    const shown = parts.slice(0, count).filter(Boolean);
    if (!shown.length) return amount(lang, 0, "second", width);
    return width === "narrow" ? shown.join(" ") : new Intl.ListFormat(lang, { style: "narrow" }).format(shown);
  }

  /** @type {(lang: string, milliseconds: number, countsDown: boolean, showsHours: boolean) => string[]} */
  function clock(lang, milliseconds, countsDown, showsHours) {
    const seconds = (countsDown ? Math.ceil : Math.floor)(Math.abs(milliseconds) / 1000);
    const hasHours = showsHours && seconds >= 3600;
    const fields = hasHours ? [seconds / 3600, (seconds / 60) % 60] : [seconds / 60];
    /** @type {(value: number, index: number) => string} */
    const digits = (value, index) =>
      Math.floor(value).toLocaleString(lang, { minimumIntegerDigits: index ? 2 : 1, useGrouping: false });
    const unit = hasHours ? "hour" : seconds >= 60 ? "minute" : "second";
    const short = amount(lang, Math.floor(seconds / sizes[unit]), unit, "narrow");
    return [[...fields, seconds % 60].map(digits).join(":"), short];
  }

  /** @type {(element: HTMLElement) => string[]} */
  function forms({ lang, dataset }) {
    const now = Date.now() + (dataset.now ? Number(dataset.now) - opened : 0);
    const [start, end] = [Number(dataset.start), Number(dataset.end)];
    switch (dataset.clTime) {
      case "relative":
        return [...widths.map((width) => span(lang, start, now, 2, width)), span(lang, start, now, 1, "narrow")];
      case "offset":
        return widths.map((width) => (start > now ? "-" : "+") + span(lang, start, now, 1, width));
      case "timer":
        return clock(lang, start - now, start > now, true);
      default: {
        const moment = Math.min(Math.max(Math.min(now, Number(dataset.pause ?? now)), start), end);
        const countsDown = dataset.clTime === "down";
        return clock(lang, moment - (countsDown ? end : start), countsDown, !("noHours" in dataset));
      }
    }
  }

  function tick() {
    for (const element of document.querySelectorAll("time")) {
      if (!element.dataset.clTime) continue;
      const all = forms(element);
      const fitting = all.find((form) => form.length <= Number(element.dataset.room ?? Infinity));
      const text = fitting ?? all.sort((left, right) => left.length - right.length)[0];
      if (element.textContent !== text) element.textContent = text;
    }
  }

  /** @type {(tab: Element) => HTMLButtonElement[]} */
  const tabsBeside = (tab) => [...(tab.parentElement?.querySelectorAll("button") ?? [])];

  /** @type {(chosen: HTMLElement) => void} */
  function select(chosen) {
    for (const tab of tabsBeside(chosen)) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      const panel = document.getElementById(tab.getAttribute("aria-controls") ?? "");
      if (panel) panel.hidden = tab !== chosen;
    }
    chosen.focus();
  }

  // A page may hold several fragments, each with this script.
  if ("clearLabelIsRunning" in window) return;
  Object.assign(window, { clearLabelIsRunning: true });
  setInterval(tick, 500);
  document.addEventListener("click", ({ target }) => {
    const tab = target instanceof Element ? target.closest(".cl-tabbar > [role=tab]") : null;
    if (tab instanceof HTMLElement) select(tab);
  });
  document.addEventListener("keydown", ({ target, key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step || !(target instanceof HTMLButtonElement) || !target.matches(".cl-tabbar > [role=tab]")) return;
    const tabs = tabsBeside(target).filter((tab) => !tab.disabled);
    select(tabs.at((tabs.indexOf(target) + (target.matches(":dir(rtl)") ? -step : step)) % tabs.length) ?? target);
  });
})();
