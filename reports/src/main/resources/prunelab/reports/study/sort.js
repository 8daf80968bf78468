"use strict";

function sortBy(heading) {
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const numeric = heading.classList.contains("number");
  const key = row => {
    const cell = row.cells[heading.cellIndex];
    return numeric ? Number(cell.dataset.value) : cell.firstChild.textContent;
  };
  const compare = (a, b) => (numeric ? a - b : a.localeCompare(b, "en", { numeric: true }));
  const body = heading.closest("table").tBodies[0];
  // Rows without a number go last in both directions.
  const rows = [...body.rows].filter(row => !Number.isNaN(key(row)));
  body.prepend(...rows.sort((a, b) => (ascending ? 1 : -1) * compare(key(a), key(b))));
}

for (const button of document.querySelectorAll("th button")) {
  button.addEventListener("click", () => sortBy(button.parentElement));
}
