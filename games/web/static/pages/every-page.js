/** The tab's title, and the app's icon, show how many games wait. */

import { waitingOnMe, watchMyGames } from "../lib/my-games.js";

watchMyGames(() => {
  const count = waitingOnMe().length;
  document.title = (count ? `(${count}) ` : "") + document.title.replace(/^\(\d+\) /, "");
  navigator.setAppBadge?.(count).catch(() => {});
});

// A page brought back by the Back button may be from before a sign-in or a move.
addEventListener("pageshow", (event) => event.persisted && location.reload());
