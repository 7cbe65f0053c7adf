# Payments received, in US dollars. Charges for issues are not entered here.
entries:
  - date: 2026-10-12
    reader: barnaby-goodfaith
    amount: 15.00
    note: Check, with a thank-you card
  - date: 2026-10-13
    reader: connie-vance
    amount: 30.00
    note: Twenty issues
  - date: 2026-10-14
    reader: jurgen-zugzwang
    amount: 9.00
    note: Four issues; does not expect to need more
  - date: 2026-10-15
    reader: pearl-hatpin
    amount: 12.00
    note: Cash, in a birthday card
  - date: 2026-10-16
    reader: dwight-flowchart
    amount: 2.00
    note: Phase one of a payment plan
  - date: 2026-10-17
    reader: thaddeus-foolscap
    amount: 15.00
    note: Check, typed
  - date: 2026-10-19
    reader: prudence-fogbound
    amount: 22.50
    note: Ten issues
  - date: 2026-10-20
    reader: milo-fretwork
    amount: 9.00
    note: Check
  - date: 2026-10-21
    reader: alistair-quibble
    amount: 11.25
    note: Five issues exactly
  - date: 2026-10-22
    reader: bozena-przykladowa
    amount: 13.50
    note: Six issues
  - date: 2026-10-23
    reader: milo-fretwork
    amount: 9.00
    note: In case the first check was lost
  - date: 2026-10-24
    reader: gord-sorrey
    amount: 10.00
    note: Money order
  - date: 2026-10-26
    reader: siobhan-oreally
    amount: 13.50
    note: Six issues
  - date: 2026-10-27
    reader: aurele-longdejeuner
    amount: 18.00
    note: Notes, smelling of cheese
  - date: 2026-10-28
    reader: wanda-standby
    amount: 6.00
    note: Four issues
  - date: 2026-10-29
    reader: zofia-niebyla
    amount: 11.25
    note: Five issues
  - date: 2026-10-30
    reader: merv-stonewall
    amount: 27.50
    note: Ten issues
  - date: 2026-11-01
    reader: renee-untel
    amount: 7.50
    note: Five issues
  - date: 2026-11-02
    reader: noelene-yonder
    amount: 16.50
    note: Six issues
  - date: 2026-11-03
    reader: horace-stalemate
    amount: 17.00
    note: Would not go to eighteen
  - date: 2026-11-04
    reader: oystein-oppdiktet
    amount: 13.50
    note: Six issues
  - date: 2026-11-05
    reader: ida-paperless
    amount: 2.50
    note: Ten issues by e-mail
  - date: 2026-11-06
    reader: maarten-niemand
    amount: 11.25
    note: Five issues
  - date: 2026-11-07
    reader: kev-furphy
    amount: 5.50
    note: Two issues
  - date: 2026-11-09
    reader: ines-perado
    amount: 9.00
    note: Four issues
  - date: 2026-11-10
    reader: fenella-pillarbox
    amount: 4.50
    note: Two issues
  - date: 2026-11-11
    reader: jose-fulano
    amount: 5.00
    note: Cash
  - date: 2026-11-12
    reader: otis-lurker
    amount: 3.00
    note: Two issues; no letter
  - date: 2026-11-14
    reader: chip-fairweather
    amount: 1.50
    note: One issue, to see
  - date: 2026-11-16
    reader: agnes-postscript
    amount: 3.00
    note: Two issues
  - date: 2026-12-12
    reader: wanda-standby
    amount: 6.00
    note: Four more
  - date: 2026-12-15
    reader: agnes-postscript
    amount: 7.50
    note: And another thing
