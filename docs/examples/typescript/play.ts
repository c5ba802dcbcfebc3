// A whole game against a bot, on generated types: node build/play.js SITE TOKEN

import createClient from "openapi-fetch";
import type { components, paths } from "./cardpost.js";

type Game = components["schemas"]["Game"];
type GameEvent = components["schemas"]["Event"];

const [baseUrl, token] = process.argv.slice(2);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const created = await api.POST("/api/v1/games", {
  body: { game: "spite_and_malice", options: { payoff_size: 10 }, opponents: [{ bot: "easy" }] },
});
if (!created.data) throw new Error(created.error.detail);
const path = { id: created.data.id };

for await (const game of follow()) {
  if (game.result && game.game === "spite_and_malice") {
    const left = game.view?.players.map((player) => player.payoff_count);
    console.log(game.id, "ended with pay-off piles of", left);
  }
  if (game.result) break;
  const move = game.legal_moves.find((each) => each.includes("payoff")) ?? game.legal_moves[0];
  if (!move) continue;
  const { error } = await api.POST("/api/v1/games/{id}/moves", {
    params: { path, header: { "Idempotency-Key": crypto.randomUUID() } },
    body: { moves: [move], after: game.seq },
  });
  if (error && error.code !== "stale") throw new Error(error.detail);
}

/** Give the game each time that it changes. `EventSource` cannot send a token, so this fetches. */
async function* follow(): AsyncGenerator<Game> {
  for (let after = 0; ; await new Promise((done) => setTimeout(done, 1000))) {
    try {
      const { data, error } = await api.GET("/api/v1/games/{id}/stream", {
        params: { path, query: { game: true, after } },
        parseAs: "stream",
      });
      if (error && error.status < 429) throw new Error(error.detail);
      for await (const message of data ? messages(data) : []) {
        const json = /^data: (.*)$/m.exec(message)?.[1];
        if (!json) continue; // a keep-alive
        if (message.startsWith("event: game")) yield JSON.parse(json);
        else {
          const event: GameEvent = JSON.parse(json);
          console.log(event.text);
          after = event.seq; // where to resume, if the stream is cut
        }
      }
    } catch (failure) {
      if (!(failure instanceof TypeError)) throw failure; // which is how fetch reports a cut
    }
  }
}

async function* messages(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of body) {
    const parts = (rest + decoder.decode(chunk, { stream: true })).split("\n\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
}
