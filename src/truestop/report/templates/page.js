// The page is whole without this. It adds the filter, and opens the run that a link names.
const runs = [...document.querySelectorAll(".run")];
const [filter, words, outcome, shown, more] = ["filter", "words", "outcome", "shown", "more"].map((id) =>
  document.getElementById(id),
);
const AT_A_TIME = 25;
const texts = new Map();
let most = AT_A_TIME;

function textOf(run) {
  if (!texts.has(run)) texts.set(run, run.textContent.toLowerCase());
  return texts.get(run);
}

function matches(run) {
  const wanted = words.value.trim().toLowerCase();
  if (outcome.value && run.dataset.outcome !== outcome.value) return false;
  return !wanted || textOf(run).includes(wanted);
}

function show() {
  const found = runs.filter(matches);
  const visible = new Set(found.slice(0, most));
  for (const run of runs) run.hidden = !visible.has(run);
  shown.textContent = `Showing ${visible.size.toLocaleString("en")} of ${found.length.toLocaleString("en")}`;
  more.hidden = visible.size === found.length;
  return found;
}

function openLinkedRun() {
  const position = runs.findIndex((run) => `#${run.id}` === location.hash);
  if (position < 0) return;
  words.value = outcome.value = "";
  most = Math.max(most, position + 1);
  show();
  runs[position].open = true;
  runs[position].scrollIntoView();
  runs[position].querySelector("summary").focus();
}

if (filter) {
  filter.hidden = false;
  filter.addEventListener("input", () => {
    most = AT_A_TIME;
    show();
  });
  more.addEventListener("click", () => {
    const firstNew = most;
    most += 4 * AT_A_TIME;
    show()[firstNew].querySelector("summary").focus();
  });
  addEventListener("hashchange", openLinkedRun);
  show();
  openLinkedRun();
}
