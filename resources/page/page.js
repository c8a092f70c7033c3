// Every picture was drawn by Logit Lab. This only chooses which one is on show.
"use strict";
const byId = (id) => document.getElementById(id);
const { pictures, sheets, words } = JSON.parse(byId("data").textContent);
const [scene, step, value, play] = ["scene", "step", "value", "play"].map(byId);
const phone = matchMedia("(max-width: 640px)");
const PLAY_MS = 6000, LONGEST_STEP_MS = 450;
let sheet, images, timer = null;

function element(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

// Users' words go in as text nodes, never as markup.
function write(place, prose) {
  if (prose.pieces.every((piece) => typeof piece === "string")) {
    place.textContent = prose.pieces.join("");
    return;
  }
  const seen = element("span");
  seen.setAttribute("aria-hidden", "true");
  for (const piece of prose.pieces) {
    seen.append(typeof piece === "string" ? piece : formula(piece));
  }
  place.replaceChildren(seen, element("span", { className: "spoken", textContent: prose.text }));
}

function formula({ picture, height, depth }) {
  const image = element("img", { src: picture, alt: "" });
  Object.assign(image.style, { height: `${height}em`, verticalAlign: `${-depth}em` });
  return image;
}

function layOut() {
  const { board, places } = sheet, frame = element("div");
  frame.style.setProperty("--shape", board.width / board.height);
  images = places.map((place) => {
    const image = element("img", { decoding: "sync", draggable: false });
    const whole = { left: board.width, width: board.width, top: board.height, height: board.height };
    for (const side in whole) {
      image.style.setProperty(`--${side}`, `${(100 * place[side]) / whole[side]}%`);
    }
    return image;
  });
  frame.append(...images);
  byId("board").replaceChildren(frame);
}

function turnTo(number) {
  if (!sheets[number]) return;
  pause();
  sheet = sheets[number];
  scene.selectedIndex = number;
  // Not `disabled`, which would drop the keyboard's focus.
  byId("previous").setAttribute("aria-disabled", number === 0);
  byId("next").setAttribute("aria-disabled", number === sheets.length - 1);
  write(byId("title"), sheet.title);
  write(byId("caption"), sheet.caption);
  layOut();
  const steps = sheet.tracks[0].moments.length, values = sheet.tracks.length;
  step.max = steps - 1;
  step.value = sheet.step;
  value.max = values - 1;
  value.value = sheet.value;
  play.hidden = step.hidden = byId("step-name").hidden = steps < 2;
  value.hidden = byId("value-name").hidden = values < 2;
  byId("controls").hidden = step.hidden && value.hidden;
  byId("sheet").scrollTop = 0;
  show();
}

function show() {
  const track = sheet.tracks[value.value], moment = track.moments[step.value];
  moment.tiles.forEach((tile, pane) => {
    images[pane].src = pictures[phone.matches ? tile.on_a_phone : tile.picture];
    images[pane].alt = tile.words;
  });
  byId("settings").textContent = moment.settings;
  byId("remark").textContent = moment.remark;
  for (const [slider, name] of [[step, moment.name], [value, track.name]]) {
    byId(`${slider.id}-name`).textContent = name;
    slider.setAttribute("aria-valuetext", name);
  }
}

function pause() {
  clearInterval(timer);
  timer = null;
  play.textContent = words.play;
}

function playOrPause() {
  if (timer !== null || play.hidden) return pause();
  if (step.value === step.max) step.value = 0;
  show();
  play.textContent = words.pause;
  timer = setInterval(() => {
    step.stepUp();
    show();
    if (step.value === step.max) pause();
  }, Math.min(PLAY_MS / step.max, LONGEST_STEP_MS));
}

function stepBy(count) {
  pause();
  step.value = step.valueAsNumber + count;
  show();
}

const turnBy = (count) => turnTo(scene.selectedIndex + count);
const isDeck = sheets.length > 1;
const KEYS = {
  " ": playOrPause,
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
  ...(isDeck && { PageUp: () => turnBy(-1), PageDown: () => turnBy(1) }),
};

addEventListener("keydown", (event) => {
  const { key, target } = event;
  // A control keeps the keys that it has a use for.
  const owners = key === " " ? "button, select" : key.startsWith("Arrow") ? "input, select" : "select";
  if (!KEYS[key] || target.closest(owners) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[key]();
});
play.addEventListener("click", playOrPause);
step.addEventListener("input", () => stepBy(0));
value.addEventListener("input", show);
phone.addEventListener("change", show);
scene.addEventListener("change", () => turnBy(0));
byId("previous").addEventListener("click", () => turnBy(-1));
byId("next").addEventListener("click", () => turnBy(1));

sheets.forEach(({ name }, number) => scene.add(new Option(`${number + 1} / ${sheets.length}  ${name}`)));
byId("deck").hidden = !isDeck;
byId("sheet").hidden = false;
turnTo(0);
