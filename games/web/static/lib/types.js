/** @import { components, paths } from "../../../../build/openapi.js" */

/**
 * What the API sends. `make lint` generates it from the OpenAPI document.
 *
 * @typedef {components["schemas"]} Api
 * @typedef {Api["Seat"]} Seat
 * @typedef {Api["ListedGame"]} ListedGame
 * @typedef {Api["CatalogEntry"]} CatalogEntry
 * @typedef {Api["Position"]} Position
 * @typedef {Api["Event"]} GameEvent
 * @typedef {Api["Effect"]} Effect
 * @typedef {Omit<Api["Game"], never>} Game `Omit` merges the union, so any view fits.
 * @typedef {Partial<Api["Moves"] & Api["Answer"] & Api["MoreTime"]>} Details An action carries these.
 * @typedef {Record<string, any>} Json It is for what the document leaves open.
 */

/** @template G @typedef {G & {view: {}}} Dealt A game has a view only after the deal. */

/**
 * Each member gets the others' fields as absent, so they can be read before `type` is known.
 * @template U, [All=U]
 * @typedef {U extends {} ? U & {[K in Exclude<Keys<All>, keyof U>]?: undefined} : never} OneOf
 */

/** @template U @typedef {U extends {} ? keyof U : never} Keys */

/**
 * The document's entry for a request.
 * @template {string} Method
 * @template {string} Path
 * @typedef {{
 *   [R in keyof paths]: Fits<`/api/v1${Path extends `${infer P}?${string}` ? P : Path}`, R> extends true
 *     ? paths[R][Lowercase<Method> & keyof paths[R]] : never
 * }[keyof paths]} Operation
 */

/**
 * What a request is answered with. One that the document lacks gives `unknown`.
 * @template {string} Method
 * @template {string} Path
 * @typedef {Found<Body<Operation<Method, Path>>>} Answer
 */

/**
 * What a request may carry.
 * @template {string} Method
 * @template {string} Path
 * @typedef {Carried<Operation<Method, Path>>} Sent
 */

/**
 * `Omit` merges a union, since which game is meant is known only at run time.
 * @template O
 * @typedef {O extends {requestBody?: {content: {"application/json": infer B}}}
 *   ? Omit<B, never> : never} Carried
 */

/** @template T @typedef {[T] extends [never] ? unknown : T} Found */

/**
 * @template Path, Route
 * @typedef {[Path, Route] extends [`${infer P}/${infer Ps}`, `${infer R}/${infer Rs}`]
 *   ? Fits<P, R> extends true ? Fits<Ps, Rs> : false
 *   : Path extends `${string}/${string}` ? false
 *   : Route extends `${string}/${string}` ? false
 *   : Route extends `{${string}}` | Path ? true : false} Fits
 */

/**
 * `api` gives null for a 202 or a 204.
 * @template O
 * @typedef {O extends {responses: infer R}
 *   ? R[keyof R & (200 | 201)] extends {content: {"application/json": infer B}}
 *     ? unknown extends B ? null : B : never
 *   : never} Body
 */

export {};
