# Written by `zine mail`, so that no one is sent the same thing twice: do not edit it.
format: 1
messages:
- {"reader": "ed-electronic", "to": "ed@example.org", "fate": "unknown", "why": "`zine mail` was stopped before the server answered.", "at": "2026-12-25 19:15:11 UTC", "of": "a1006a9860b202f8"}
- {"reader": "ed-electronic", "to": "ed@example.org", "fate": "sent", "at": "2026-12-25 19:15:11 UTC", "of": "a1006a9860b202f8"}
