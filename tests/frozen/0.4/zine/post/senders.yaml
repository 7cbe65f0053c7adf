# Readers' other e-mail addresses. Mail from them is filed, but none is sent.
format: 1
senders:
  - {address: bob@example.org, reader: bob-sample}
