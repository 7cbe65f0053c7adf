format: 1
kind: directory
organisations:
  The Example Association:
    - office: Custodian
      holder: Ann Example
      see: the colophon
      heard: 2027-01-05
    - office: Orphans Officer
