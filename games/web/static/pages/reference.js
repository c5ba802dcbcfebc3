import { csrfToken } from "../lib/api.js";

const viewer = /** @type {any} */ (window).SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#reference",
  oauth2RedirectUrl: `${location.origin}/reference/oauth`,
  deepLinking: true,
  displayOperationId: innerWidth > 900, // on a phone they would crowd out the paths
  // So that "Try it out" works for someone who is signed in, with no token.
  requestInterceptor: (/** @type {any} */ request) => {
    request.headers["X-CSRFToken"] = csrfToken();
    return request;
  },
});

viewer.initOAuth({ usePkceWithAuthorizationCodeGrant: true, scopes: ["read", "play"] });
