# One year's awards. In an issue, `show: nominations` prints the call for nominations,
# and `show: ballot` the ballot.
kind: awards
title: The Golden Stab Awards
year: 2026
teller: Your Name
send to: 1 Example Street, Your Town
deadline: 31 March 2027

categories:
  - name: Best zine
    nominees: [The Albion Courier, Fleet Street]
  - name: Best allies
    winners: 2
    people: yes        # Those who are level are listed by surname.
    nominees:
      - Edna Quill
      - name: Otto Marsh
        for: nine years without a stab

# A candidate or a voter, and its other spellings.
aliases:
  The Albion Courier: [Albion Courier]

# Their ballots are received, but not counted.
ineligible: [Cy Newcomer]

report: |
  My thanks to all who voted.

# Replace these examples. `zine records votes` adds more from a spreadsheet.
# A voter's last ballot is the one that counts.
votes:
  - voter: Ann Example
    Best zine: Fleet Street
    Best allies: [Edna Quill, Otto Marsh]
  - voter: Bob Sample
    Best allies: Edna Quill
