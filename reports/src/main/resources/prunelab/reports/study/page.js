for (const [index, heading] of document.querySelectorAll("h2").entries()) {
  heading.id = `part-${index + 1}`;
  document
    .querySelector("nav")
    ?.append(Object.assign(document.createElement("a"), { href: `#${heading.id}`, textContent: heading.textContent }));
}

for (const image of document.querySelectorAll("img")) {
  const figure = /** @type {HTMLElement} */ (image.closest("figure"));
  const enlarge = Object.assign(document.createElement("button"), { type: "button", textContent: "Enlarge" });
  const toggle = () => {
    enlarge.textContent = figure.classList.toggle("large") ? "Close" : "Enlarge";
  };
  enlarge.addEventListener("click", toggle);
  image.addEventListener("click", toggle);
  addEventListener("keydown", (event) => event.key === "Escape" && figure.classList.contains("large") && toggle());
  const save = Object.assign(document.createElement("a"), {
    href: image.src,
    download: image.dataset.name,
    textContent: `Save ${image.dataset.name}`,
  });
  figure.appendChild(document.createElement("figcaption")).append(enlarge, save);
}
