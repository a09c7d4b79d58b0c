// How the page was opened: its query, and whether it is inside another.

/** As it was when the page loaded. */
export const query = new URLSearchParams(location.search);

/** Whether the page shows the board alone. */
export const embedded = query.has("embed");

export const framed = window.parent !== window;
