# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
address: who@example.org
name: Stranger
received: 2027-03-13 10:00 UTC
dated: yes
subject: Hello
message id: <3@example.org>
digest: c56e5553d9a0a0c5
passages:
  - {span: 0-20, kind: unclear, maybe: talk, why: It is not known who wrote this.}
  - {span: 20-45, kind: courtesy}
  - {span: 45-55, kind: unclear, maybe: talk, why: It is not known who wrote this.}
