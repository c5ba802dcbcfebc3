import { read, Refused } from "../lib/api.js";
import { byId, el, fill } from "../lib/dom.js";
import { isolated, say } from "../lib/language.js";
import { drawRating } from "../players/ratings.js";
import { drawRivalry } from "../players/rivalry.js";

try {
  const [player, { results: catalog }] = await Promise.all([
    read(`/players/${location.pathname.split("/")[2]}`),
    read("/catalog"),
  ]);
  const { player_id, name, bot_account, ratings, record } = player;
  const shown = bot_account ? say("{name} (bot)", { name: isolated(name) }) : name;
  document.title = `${shown} · Cardpost`;
  fill(byId("name"), el("bdi", {}, shown));
  const none = say("No rating yet. To get one, choose “Rated” for a new game.");
  fill(
    byId("player"),
    record && drawRivalry(name, record),
    ...(await Promise.all(ratings.map((rating) => drawRating(player_id, rating, catalog)))),
    !ratings.length && el("p", { class: "note" }, none),
  );
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  const why = say("You can see a player's page once you share a club, or have shared a table.");
  fill(
    byId("player"),
    el("p", { class: "note" }, error.code === "not_found" ? why : error.message),
  );
}
