// Makes the page agree with the state.

const stage = element("#stage", HTMLDivElement);
const radiusInput = element("#radius", HTMLSelectElement);
const wholeInput = element("#whole", HTMLInputElement);
const literalInput = element("#literal", HTMLInputElement);
const copied = element("#copied", HTMLParagraphElement);

/** @type {() => void} */
const showFocus = () => {
  const { board, focus } = currentPlace();
  const { marks, status } = VIEWS[settings.view](focus, { radius: settings.radius, cramped: board.cramped });
  for (const style of /** @type {const} */ (["chosen", "pointed"])) {
    const mark = marks.get(focus[style]);
    marks.set(focus[style], { ...mark, style: `${mark?.style ?? ""} ${style}` });
  }
  board.paint(marks);
  element("#status", HTMLParagraphElement).textContent = status;
  const { literal } = board.positions[focus.chosen];
  if (literalInput.value !== literal) {
    literalInput.value = literal;
    copied.textContent = "";
  }
};

/** @type {() => void} */
const showAll = () => {
  const { board, focus } = currentPlace();
  element(`[name=view][value=${settings.view}]`, HTMLInputElement).checked = true;
  radiusInput.value = String(settings.radius);
  wholeInput.checked = settings.whole;
  for (const place of places) place.board.svg.toggleAttribute("hidden", place.board !== board);
  for (const part of document.querySelectorAll("[data-view]")) {
    part.classList.toggle("idle", !part.getAttribute("data-view")?.split(" ").includes(settings.view));
  }
  for (const part of document.querySelectorAll("[data-top]")) {
    part.classList.toggle("idle", part.getAttribute("data-top") !== currentTop());
  }
  const isLevel = settings.view === "level";
  const tooLarge = board.fit(stage, isLevel && settings.whole);
  element("#whole-choice", HTMLLabelElement).classList.toggle("idle", !(isLevel && tooLarge));
  showFocus();
  board.reveal(stage, focus.pointed);
  board.hideFarTiles(stage);
};

showAll();
stage.addEventListener("scroll", () => currentPlace().board.hideFarTiles(stage));
new ResizeObserver(showAll).observe(stage, { box: "border-box" });
