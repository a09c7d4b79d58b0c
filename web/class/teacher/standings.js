// The list of pupils beside the boards. With the standings hidden it is in the order of their names, without points.

/** @import { Class, Pupil } from "../../lib/wire.js" */
/** @import { TeacherMode } from "./mode.js" */
import { t } from "../../lib/messages.js";
import { Stored } from "../../lib/storage.js";
import { button, div, h, set, setText } from "../../ui/dom.js";
import { arrange } from "../screen.js";
import { byName, halves } from "../words.js";
import { openPupil } from "./pupil.js";

const hidden = new Stored("standings-hidden", 1, (data) => data === true);

/** @param {TeacherMode} teacher */
export function standings(teacher) {
  /** @type {Class} */
  let room;
  /** @type {Map<number, ReturnType<typeof row>>} */
  let rows = new Map();
  const [title, body] = [h("h3"), h("tbody")];
  const door = button({ label: "", run: () => teacher.request({ type: room.open ? "close" : "open" }) });
  const hide = button({
    label: "",
    run: () => {
      hidden.update((was) => !was);
      draw();
    },
  });
  /** @param {"rank" | "points" | "opponents" | "boxes"} name */
  const heading = (name) =>
    h(
      "th",
      { scope: "col", class: "figure" },
      h("abbr", { title: t(`class.column.${name}`) }, t(`class.short.${name}`)),
    );
  const names = h("th", { scope: "col" }, t("class.column.name"));
  const head = h("tr", {}, heading("rank"), names, heading("points"), heading("opponents"), heading("boxes"));
  const list = div("list", h("table", {}, h("thead", {}, head), body));
  const element = h(
    "section",
    { class: "standings", "aria-label": t("class.standings") },
    title,
    list,
    div("buttons", hide, door),
  );

  const draw = () => {
    const ranked = !hidden.read();
    const pupils = ranked ? room.pupils : byName(room.pupils);
    rows = new Map(pupils.map(({ id }) => [id, rows.get(id) ?? row(() => openPupil(teacher, id))]));
    for (const pupil of pupils) rows.get(pupil.id)?.draw(pupil, ranked, room.round > 0);
    arrange(
      body,
      [...rows.values()].map((each) => each.element),
    );
    set(element, { "data-ranked": ranked }).style.setProperty("--pupils", String(pupils.length));
    setText(title, t("class.pupils", { count: pupils.length }));
    setText(hide, t(ranked ? "class.standings.hide" : "class.standings.show"));
    setText(door, t(room.open ? "class.door.close" : "class.door.open"));
  };
  teacher.follow((now) => {
    if (now === room) return;
    room = now;
    draw();
  });
  return element;
}

/** @param {() => void} open */
function row(open) {
  const [name, away] = [h("bdi"), h("small")];
  const [rank, ...figures] = Array.from({ length: 4 }, () => h("td", { class: "figure" }));
  const opener = h("button", { type: "button", onclick: open }, name, " ", away);
  const element = h("tr", {}, rank, h("th", { scope: "row" }, opener), ...figures);
  /** @type {(pupil: Pupil, ranked: boolean, begun: boolean) => void} */
  const draw = (pupil, ranked, begun) => {
    set(element, { "data-standing": ranked && (pupil.rank ?? 1), "data-points": ranked && pupil.points });
    setText(name, pupil.name);
    setText(away, pupil.present ? "" : t("friends.seat.away"));
    setText(rank, begun ? String(pupil.rank) : "");
    for (const [i, figure] of [pupil.points, pupil.opponents, pupil.boxes].entries())
      setText(figures[i], halves(figure));
  };
  return { element, draw };
}
