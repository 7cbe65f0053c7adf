# The mailing list. Fill it with `zine subs import FILE` or `zine subs add`, or type entries
# like this one:
#
#  - name: Ann Example
#    address: |
#      2 Example Road
#      Dalton, MA 01226
#    country: US
#    email: ann@example.org
#    status: subscriber    # or trade, free, sample, former
#    delivery: both        # or paper, email
format: 1
subscribers:
