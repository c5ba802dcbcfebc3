/** A club's members: challenging one, appointing or removing one, and leaving. */

import { api } from "../lib/api.js";
import { askFirst, openDialog } from "../lib/dialog.js";
import { byId, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { isolated, say } from "../lib/language.js";
import { attempt } from "./acting.js";
import { toldApart } from "./words.js";
/** @import { Api } from "../lib/types.js" */

const AT_FIRST = 20;

let showsAll = false;

/** @param {Api["Club"]} club */
export function drawMembers(club) {
  const names = toldApart(club.members);
  const shown = showsAll ? club.members : club.members.slice(0, AT_FIRST);
  const onclick = () => {
    showsAll = true;
    drawMembers(club);
  };
  draw(
    byId("members"),
    el("ul", { class: "managed people" }, ...shown.map((each, n) => line(club, each, names[n]))),
    shown.length < club.members.length && el("button", { onclick }, say("Show all members")),
  );
}

/**
 * @param {Api["Club"]} club
 * @param {Api["Member"]} member
 * @param {string} name
 */
function line(club, member, name) {
  const isMe = member.player_id === document.body.dataset.user;
  const about = [
    isMe && say("You"),
    member.organiser && say("Organiser"),
    member.guest && say("Guest"),
    member.bot_account && say("Bot account"),
  ];
  /** @param {string} action */
  const label = (action) => say("{action}: {name}", { action, name: isolated(name) });
  const href = `/new?club=${club.id}&member=${member.player_id}`;
  const challenge = { class: "button", href, "aria-label": label(say("Challenge")) };
  const onclick = () => manage(club, member, isolated(name));
  return el(
    "li",
    {},
    el("span", {}, el("bdi", {}, name), el("small", {}, about.filter(Boolean).join(" · "))),
    el(
      "div",
      { class: "actions" },
      !isMe && el("a", challenge, say("Challenge")),
      club.role === "organiser" &&
        el("button", { "aria-label": label(say("Manage")), onclick }, "⋯"),
    ),
  );
}

/**
 * @param {Api["Club"]} club
 * @param {Api["Member"]} member
 * @param {string} name
 */
function manage(club, { player_id, organiser }, name) {
  const path = /** @type {const} */ (`/clubs/${club.id}/members/${player_id}`);
  const isMe = player_id === document.body.dataset.user;
  const appoint = () => {
    dialog.close();
    attempt(() => api("PATCH", path, { organiser: !organiser }));
  };
  const remove = async () => {
    const consequence = say(
      "They forfeit what is left of its seasons, and only a new link lets them in again.",
    );
    if (await askFirst(say("Remove {name}?", { name }), consequence, say("Yes, remove")))
      await attempt(() => api("DELETE", path));
  };
  const demote = isMe ? say("Step down as organiser") : say("Make an ordinary member");
  const dialog = openDialog(
    name,
    el(
      "p",
      {},
      say(
        "Organisers run the seasons and manage the members. To hand the club on, make another member one, and then step down.",
      ),
    ),
    !(isMe && isLastOrganiser(club)) &&
      el("button", { onclick: appoint }, organiser ? demote : say("Make an organiser")),
    !isMe && el("button", { class: "danger", onclick: remove }, say("Remove from the club")),
  );
}

/** @param {Api["Club"]} club */
function isLastOrganiser({ role, members }) {
  return role === "organiser" && members.filter(({ organiser }) => organiser).length === 1;
}

/** @param {Api["Club"]} club */
export async function leave(club) {
  const { id, member_count } = club;
  if (member_count > 1 && isLastOrganiser(club)) {
    const why = say("A club needs an organiser. Make another member one first.");
    return void openDialog(say("Leave the club"), el("p", {}, why));
  }
  const consequence =
    member_count > 1
      ? say("You forfeit what is left of its seasons.")
      : say("You are its last member, so the club ends.");
  if (!(await askFirst(say("Leave the club?"), consequence, say("Yes, leave")))) return;
  await attempt(async () => {
    await api("DELETE", `/clubs/${id}/members/${document.body.dataset.user}`);
    location.replace("/clubs");
  });
}
