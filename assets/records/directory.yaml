# The hobby's officers. Their addresses go in records/addresses.yaml.
# To use an example, delete the "# " before each of its lines.
format: 1
kind: directory
organisations:
  # The Example Association:
  #   - office: Custodian
  #     holder: Ann Example
  #     heard: 9 January 2027
  #     assistants:
  #       - name: Bob Sample
  #         field: Europe
  #         see: the colophon      # A cross-reference.
  #   - office: Orphans Officer
  #     apply to: Ann Example
