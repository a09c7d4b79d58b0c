/** For `icon`, the buttons that step through a game. */
export const stepIcons = {
  first: "M3 2v12M13 2L7 8l6 6",
  previous: "M11 2L5 8l6 6",
  next: "M5 2l6 6-6 6",
  last: "M13 2v12M3 2l6 6-6 6",
};
