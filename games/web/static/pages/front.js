import { byId, fill } from "../lib/dom.js";
import { cardFace } from "../play/cards.js";

const cards = ["As", "2h", "3c", "Qd", "Ks"].map(cardFace);
cards.forEach((card, place) => card.style.setProperty("--place", String(place - 2)));
fill(byId("spread"), ...cards);
