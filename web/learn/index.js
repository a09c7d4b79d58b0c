import { School } from "./school.js";

/** @param {import("../core/app.js").App} app */
export function install(app) {
  const school = new School(app);
  app.offers.lessons = () => school.listLessons();
  app.menus.add(
    "coach.learn",
    { label: "&Lessons…", run: () => school.listLessons() },
    { label: "&Puzzles…", run: () => school.listPuzzles() },
    { label: "Puzzle of the &day", run: () => school.openPuzzle() },
  );

  /** @type {(name: string, open: (rest: string) => Promise<void>) => void} */
  const route = (name, open) =>
    app.routes.add(name, async (rest) => {
      await open(rest);
      // A list is a dialog, not a place: the address goes back to what is behind it.
      app.routes.show(app.mode.route ?? "");
    });
  route("lesson", (rest) => {
    const [id, step] = rest.split("/");
    return id ? school.openLesson(id, Number(step)) : school.listLessons();
  });
  route("puzzle", (id) => (id ? school.openPuzzle(id === "today" ? undefined : id) : school.listPuzzles()));
}
