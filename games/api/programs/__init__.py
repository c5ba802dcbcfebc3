"""The inputs, outputs and shapes of the routes that let programs in: tokens, apps, webhooks."""
