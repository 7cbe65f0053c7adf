format: 1
kind: awards
title: The Golden Stab Awards
year: 2026
teller: A. Editor
send to: 1 Example Street, Dalton
deadline: 31 March 2027

categories:
  - name: Best zine
    nominees: [The Albion Courier, Fleet Street]
  - name: Best allies
    winners: 2
    people: yes
    nominees:
      - Edna Quill
      - name: Otto Marsh
        for: nine years without a stab

aliases:
  The Albion Courier: [Albion Courier]

ineligible: [Cy Newcomer]

report: |
  My thanks to all who voted.

votes:
  - voter: Ann Example
    Best zine: Fleet Street
    Best allies: [Edna Quill, Otto Marsh]
  - voter: Bob Sample
    Best allies: Edna Quill
