/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const table = /** @type {HTMLTableElement} */ (heading.closest("table"));
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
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

for (const heading of document.querySelectorAll("th")) {
  heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
}
