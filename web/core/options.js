import { oneOf, Stored } from "./storage.js";

/** The pause before each of the computer's lines, in milliseconds. */
export const speeds = { slow: 900, normal: 450, fast: 180, instant: 0 };

const speedNames = /** @type {(keyof typeof speeds)[]} */ (Object.keys(speeds));

/** @typedef {ReturnType<typeof clean>} Options */

/** @param {any} data */
function clean(data) {
  return {
    speed: oneOf(data?.speed, speedNames, "normal"),
    coordinates: data?.coordinates === true,
    colouredLines: data?.colouredLines !== false,
    sounds: data?.sounds === true,
    confirmMoves: data?.confirmMoves === true,
  };
}

/**
 * Adds the Options menu's own items, and returns the options. The object stays current.
 * @param {import("./app.js").App} app
 * @returns {Readonly<Options>}
 */
export function installOptions(app) {
  const stored = new Stored("options", 1, clean);
  const options = stored.read();
  /** @param {Partial<Options>} change */
  const apply = (change) => {
    Object.assign(options, change);
    app.render();
  };
  /** @param {Partial<Options>} change */
  const choose = (change) => {
    apply(change);
    stored.write(options);
  };
  /** @type {(label: string, name: Exclude<keyof Options, "speed">) => import("./menu.js").Item} */
  const toggle = (label, name) => ({
    label,
    checked: () => options[name],
    run: () => choose({ [name]: !options[name] }),
  });
  const speedLabels = { slow: "&Slow", normal: "&Normal", fast: "&Fast", instant: "&Instant" };
  const speedItems = speedNames.map((speed) => ({
    label: speedLabels[speed],
    radio: true,
    checked: () => options.speed === speed,
    run: () => choose({ speed }),
  }));

  stored.changedElsewhere.listen(apply);
  app.menus.add("options.look", toggle("&Coordinates", "coordinates"), toggle("Coloured &lines", "colouredLines"));
  app.menus.add("options.play", toggle("&Sounds", "sounds"), toggle("Confirm each &move", "confirmMoves"), {
    label: "Computer’s s&peed",
    items: () => speedItems,
  });
  return options;
}
