format: 1
kind: poll
title: The zine poll
teller: A. Editor
send to: 1 Example Street, Dalton
deadline: 30 June 2027
minimum: 5
weights: {mean: 2, preference: 1}

zines:
  - name: The Albion Courier
    by: Edna Quill
  - Fleet Street
subzines: [Back Channel]
gamesmasters: [Edna Quill, Otto Marsh]

aliases:
  The Albion Courier: [Albion Courier]

votes:
  - voter: Ann Example
    zines:
      The Albion Courier: 8
      Fleet Street: 6
    gamesmasters:
      Otto Marsh: 9
  - voter: Bob Sample
    zines: |
      Fleet Street: 7
    imported: 23991f812c-e9c675
