# The hobby's officers. Their addresses go in records/addresses.yaml. The example is invented.
format: 1
kind: directory
organisations:
  The Example Association:
    - office: Custodian
      holder: Ann Example
      see: the colophon      # A cross-reference.
      heard: $today
      # assistants: [{name: Bob Sample, field: Europe}]
    - office: Orphans Officer
      # apply to: Ann Example
