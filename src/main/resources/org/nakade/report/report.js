const BATCH = 20;
const EXHIBITS_AT_FIRST = 3;
const GRAVEST_FIRST = ["faulty", "error", "warning", "unmarked", "unknown"];

const byId = id => document.getElementById(id);
const cards = JSON.parse(byId("data").textContent);
const heading = cards.pop();
let filter = "all";
let matches = [];
let shown = 0;

/** Strings among the children become text, never markup. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function button(text, className, onClick) {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

const badge = word => element("span", "badge " + word, word);
const has = (card, word) => word === "all" || card.word === word
  || (word === "warning" && card.exhibits.some(exhibit => exhibit.tone === word));

function gravity(card) {
  const rank = GRAVEST_FIRST.findIndex(word => has(card, word));
  return rank < 0 ? GRAVEST_FIRST.length : rank;
}

function showExhibit(card, exhibit) {
  const board = new Board(card);
  const moves = points(exhibit.moves);
  const picture = element("div", "board");
  const text = element("div", "", element("p", "", ...(exhibit.tone ? [badge(exhibit.tone), " "] : []), exhibit.message));
  const section = element("section", "exhibit", picture, text);
  const moveButtons = moves.map((move, i) => button(`${i + 1} ${board.vertex(move)}`, exhibit.colours[i], () => go(i + 1)));
  // The line with its first answer tells most of a finding at a glance.
  const opening = Math.min(moves.length, exhibit.recorded + 1);
  let step;

  function go(wanted) {
    step = Math.max(0, Math.min(moves.length, wanted));
    section.dataset.step = step;
    picture.innerHTML = drawBoard(card, exhibit, step);
    moveButtons.forEach((each, i) => each.setAttribute("aria-pressed", i + 1 === step));
  }

  const targets = {Home: () => 0, ArrowLeft: () => step - 1, ArrowRight: () => step + 1, End: () => moves.length};
  [moveButtons.slice(0, exhibit.recorded), moveButtons.slice(exhibit.recorded)].forEach((part, i) => {
    if (part.length > 0) text.append(element("div", "line", element("span", "", exhibit.labels[i]), ...part));
  });
  if (moves.length > 0) {
    const controls = [["«", "Start", "Home"], ["‹", "Back", "ArrowLeft"], ["›", "Forward", "ArrowRight"], ["»", "End", "End"]];
    text.append(element("div", "steps", ...controls.map(([sign, name, key]) => {
      const control = button(sign, "", () => go(targets[key]()));
      control.setAttribute("aria-label", name);
      return control;
    })));
    section.tabIndex = 0;
    picture.addEventListener("click", () => go((step + 1) % (moves.length + 1)));
    section.addEventListener("keydown", event => {
      if (event.key in targets && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        go(targets[event.key]());
      }
    });
  }
  go(opening);
  return section;
}

function showCard(card) {
  const article = element("article", "", element("h2", "", badge(card.word), card.name), element("p", "", card.summary));
  const exhibits = (from, to) => card.exhibits.slice(from, to).map(exhibit => showExhibit(card, exhibit));
  article.append(...exhibits(0, EXHIBITS_AT_FIRST));
  if (card.exhibits.length > EXHIBITS_AT_FIRST) {
    const rest = button(`Show ${card.exhibits.length - EXHIBITS_AT_FIRST} more`, "rest", () => rest.replaceWith(...exhibits(EXHIBITS_AT_FIRST)));
    article.append(rest);
  }
  if (card.notes.length > 0) article.append(element("p", "notes", card.notes.join(" ")));
  return article;
}

/** Boards are drawn only as the reader comes to them, so a long report opens at once. */
function showMore(count) {
  matches.slice(shown, shown + count).forEach(card => byId("cards").append(showCard(card)));
  shown = Math.min(matches.length, shown + count);
  byId("shown").textContent = `${shown} of ${matches.length} shown.`;
  byId("more").hidden = shown === matches.length;
}

function applyFilter() {
  const wanted = byId("search").value.trim().toLowerCase();
  matches = cards.filter(card => has(card, filter) && card.name.toLowerCase().includes(wanted));
  for (const each of byId("filters").children) each.setAttribute("aria-pressed", each.dataset.word === filter);
  byId("cards").replaceChildren();
  shown = 0;
  showMore(BATCH);
}

document.title = heading.title;
["title", "summary", "caveat"].forEach(id => (byId(id).textContent = heading[id]));
if (heading.title.endsWith("verify")) cards.sort((one, other) => gravity(one) - gravity(other));
for (const word of new Set(["all", ...GRAVEST_FIRST, ...cards.map(card => card.word)])) {
  const count = cards.filter(card => has(card, word)).length;
  const choice = button(`${word} ${count}`, "", () => {
    filter = word;
    applyFilter();
  });
  choice.dataset.word = word;
  if (count > 0) byId("filters").append(choice);
}
byId("search").addEventListener("input", applyFilter);
byId("more").addEventListener("click", () => showMore(BATCH));
new IntersectionObserver(seen => seen.some(entry => entry.isIntersecting) && showMore(BATCH), {rootMargin: "600px"}).observe(byId("more"));
window.addEventListener("beforeprint", () => {
  showMore(matches.length);
  document.querySelectorAll(".rest").forEach(rest => rest.click());
});
// With no board chosen, the arrow keys go to the first one in sight.
document.addEventListener("keydown", event => {
  if (!["ArrowLeft", "ArrowRight"].includes(event.key) || event.altKey || event.target.closest(".exhibit, input")) return;
  const first = [...document.querySelectorAll(".exhibit[tabindex]")].find(each => each.getBoundingClientRect().top >= 0);
  first?.focus();
  first?.dispatchEvent(new KeyboardEvent("keydown", {key: event.key}));
});
applyFilter();
