/**
 * @param {HTMLTableCellElement} heading
 * @param {boolean} ascending
 */
function sortBy(heading, ascending = heading.getAttribute("aria-sort") !== "ascending") {
  const table = /** @type {HTMLTableElement} */ (heading.closest("table"));
  for (const other of table.rows[0].cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const numeric = heading.classList.contains("number");
  const value = (/** @type {HTMLTableRowElement} */ row) => Number(row.cells[heading.cellIndex].dataset.value);
  const text = (/** @type {HTMLTableRowElement} */ row) => row.cells[heading.cellIndex].firstChild?.textContent ?? "";
  // Rows without a number go last in both directions.
  const rows = [...table.tBodies[0].rows].filter((row) => !numeric || !Number.isNaN(value(row)));
  rows.sort(
    (a, b) =>
      (ascending ? 1 : -1) * (numeric ? value(a) - value(b) : text(a).localeCompare(text(b), "en", { numeric: true })),
  );
  table.tBodies[0].prepend(...rows);
}

/**
 * One cost over another. A stopped run makes it a bound, and unknown where that says nothing.
 * @param {HTMLTableCellElement[]} cells
 * @returns {[string, number]}
 */
function gapOf(cells) {
  const [stopped, otherStopped] = cells.map((cell) => cell.textContent.startsWith("≥"));
  const gap = Number(cells[0].dataset.value) / Number(cells[1].dataset.value);
  if (!Number.isFinite(gap) || (stopped && gap <= 1) || (otherStopped && (stopped || gap >= 1))) return ["–", NaN];
  return [`${stopped ? "≥ " : otherStopped ? "≤ " : ""}${Number(gap.toPrecision(3))}x`, gap];
}

/**
 * Adds a column for the gap between two configs of the reader's choice.
 * @param {HTMLTableElement} table
 */
function offerGap(table) {
  const configs = [...table.rows[0].cells].slice(1);
  const heading = /** @type {HTMLTableCellElement} */ (configs[0].cloneNode(true));
  /** @type {HTMLElement} */ (heading.querySelector("span")).textContent = "Gap";
  configs[0].before(heading);
  const rows = [...table.tBodies[0].rows];
  for (const row of rows) row.insertCell(1).className = "number";
  const choices = [0, configs.length - 1].map((first) => {
    const choice = document.createElement("select");
    choice.append(...configs.map((config, index) => new Option(config.textContent, "", false, index === first)));
    return choice;
  });
  const fill = () => {
    for (const row of rows) {
      const [text, gap] = gapOf(choices.map((choice) => row.cells[choice.selectedIndex + 2]));
      Object.assign(row.cells[1], { textContent: text }).dataset.value = String(gap);
    }
  };
  const line = document.createElement("p");
  line.append("Rank by the gap: the cost of ", choices[0], " over that of ", choices[1]);
  line.addEventListener("change", () => {
    fill();
    sortBy(heading, false);
  });
  table.parentElement?.before(line);
  fill();
}

for (const table of document.querySelectorAll("table")) {
  if (table.querySelector("th.instance") && table.rows[0].cells.length > 2) offerGap(table);
}
for (const heading of document.querySelectorAll("th")) {
  heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
}
