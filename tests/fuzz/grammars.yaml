# Each rule's choices have ` / ` between them. <name> is another rule, and ¶ a new line.
# A game supplies <own>, <unit>, <place>, <power> and <example> from its position.
letter: &letter
  text: <line> / <line><gap><text> / <line><gap><text> / <line><gap><text>
  gap: '¶ / ¶ / ¶¶ / ,␣ / .␣ / ;␣ / ␣and␣ / ␣ / ¶-␣ / ¶␣␣ / ¶>␣ / ¶1)␣'
  line: <order> / <order> / <order> / <order> / <talk> / <aside>
  number: 0 / 1 / 2 / 3 / 12 / 400 / 1901 / 2,000 / 1.5 / two / both / no / 5k
  talk: >-
    Dear GM, / Cheers, Ann / Sorry this is late / I might try <order> / Don't <order> / Last turn <order> /
    On 3 May 2027, Ed <ed@example.org> wrote: / From: Ann¶Subject: Re: <power> / --␣ / PS / Sent from my phone /
    <power>: / Spring 1901 / Fall '02 / W1901A / Actually, <order> / Sorry, make that <order> / Scratch that
  aside: >-
    Press: <talk> / Grey press:¶ROME to VIENNA: Hello. / Press if <condition>: Ha! / End of press /
    I vote yes to the draw / I vote no / I propose a draw / Please separate the seasons / I resign /
    The rest stand / This replaces all my orders / One change: <order> / New address: 1 Hidden Road
  condition: >-
    <power> builds <number> fleets / <own> is dislodged / <unit> retreats to <place> / I take <place> /
    I get <number> builds / <place> is vacant / <condition> and <condition> / (<condition> or <condition>) /
    not <condition> / neither <condition> nor <condition> / <power> NMRs / <unit>-<place> fails / he doesn't /
    it goes to <place> or <place> / <power> has at least <number> centres / <unit> supports <unit> to <place> /
    I have to remove <number> / a standby takes over <power> / there is no <unit> / <power> loses <place>

diplomacy: &diplomacy
  <<: *letter
  order: <move> / <move> / <move> / <winter> / <retreat> / <branch> / <change> / <example>
  move: >-
    <own>-<place> / <own> to <place> via convoy / <own> H / <own> S <unit> / <own> S <unit>-<place> /
    <own> C <unit>-<place> / <own>-<place>-<place> / <own> & <own> S <unit> / <own> MS <own> / all others hold /
    <own>-<place>, supported by <own> / Support <unit>-<place> with <own> / <own>-<place>(nc) / <own>, <own> all stand /
    <own> S <unit>, <own> ditto / <power>: fleet to <place> / <own> converts to a fleet / Switch <place>
  winter: >-
    Build <own> / Builds: F <place>, A <place> / Remove <own> / waive <number> / +A <place> /
    With one build: F <place> / <place> builds a fleet / build fleets in <place> and <place>
  retreat: >-
    <own> R <place> / <own> retreats to <place>, <place> or off the board / Retreats:¶<own>: <place> /
    <own> disbands / <move> (if dislodged, <place>, else <place>)
  branch: >-
    If <condition>, <order> / <order> unless <condition> / if <condition> then <order> else <order> /
    IF <condition>¶␣␣<order>¶ELSE¶␣␣<order>¶ENDIF / <order>, or <order> if <condition> / Otherwise <order>
  change: Change <own> to <place> / Cancel <own> / <move> instead of <move> / Change <move> to <move>

bids:
  <<: *diplomacy
  order: <power> <number> / I bid <number> on <power> / R <number>, T<number> / no bids / a couple on <power> / <move>

downfall:
  <<: *diplomacy
  order: <move> / <move> / <special> / <special> / <example> / <example> / <winter> / <retreat>
  piece: Gandalf / the Nazgûl / Sauron / Faramir / the Ranger / the Fellowship / Saruman / Elrond / Aragorn / Frodo
  special: >-
    <piece> to <place> / <piece> and <piece> <place>-<place>-<place> / <piece> with <own> / <move> with <piece> /
    <piece> S <unit>-<place> / <piece> leads <own> to <place> / <own>-<place> then back to <place> /
    <piece> retreats to <place>, <place> or <place> / Pass the Ring to <unit> / <move> and <example> /
    <own> C <piece> <place>-<place> / <move> <example> / <piece> starts in <place> / Kill <piece> and <power>

parlement:
  <<: *letter
  own: <region> / <power> <region>
  unit: <place>
  region: Western / Eastern / Capital / Northern / South / W
  place: <region> <number> / <region> 1-6, 8 / <region> 3 and 4 / W5
  post: Premier / Foreign / Justice / Finance / Agriculture / Defense / Education / Welfare
  level: H / L / A / high / low / yes / no / for / against / abstain
  order: >-
    <example> / <example> / Pay <number> to <power> / Pay <number> each to <place> / Vote <level> / Vote HLLH /
    Vote <level> <level> <level> <level> / <own>: <level>, <own>: <level> / <post> <level>, <level> the rest /
    Vote <level> on bill <number> / Vote for the Budget / Revise the Budget to HHHL / Propose bills <number> and <number> /
    Propose <post> <level> / <post> <place> / Endorsed by <own> and <power> / File <place> except <place> /
    Buy <number> for the <power> in <place> / Direct the Workers to <power> in <place> / Withdraw in <place> /
    Veto low <post> / Resign <post> / Expel <own> / Appoint <place> to <post> / Vote: / No orders /
    In <region>, run on the <region> record

# Each W must print, and each S must not.
prose:
  text: <block> / <block><gap><text> / <block><gap><text> / <block><gap><text>
  gap: ¶¶ / ¶¶ / ¶¶ / ¶ / ¶␣␣ / ¶¶␣␣␣␣ / ¶>␣ / ¶→
  words: <span> / <span> <words> / <span> <words> / <span><words> / <span>¶<words>
  span: >-
    W / W / W / W. / *<words>* / **<words>** / ~~W~~ / `W` / <u><words></u> / <br> / \¶ / ((<words>)) / [[S]] / [[S¶¶S]] /
    ^[<words>] / W[^1] / [<words>](https://example.org) / [W](letters.md) / ![<words>](dog.png "small") / "W" / W's /
    W - W / W... / 12.5 / <script> / <img src=x onerror=y> / &lt;i&gt; / [W](javascript:x) / <https://example.org> / &#1;
  number: 1) / 2) / 1. / (4) / 4a) / 2.1) / 1°/ / a) / b) / h) / i) / ii) / A. / B. / 1901. / - / * / •
  part: box W / plug / verse / centre / signed / columns 4 / wide / clipping
  cell: <span> / <span> / 12.5 / 1,000* / - / ␣
  block: >-
    <words> / <words> / <words> / <number> <words> / <number> W¶<number> W¶<number> <words> / # <words> / ## <words> /
    ### <words> / W¶=== / > <block> / * * * / ```¶W¶``` / ::: <part>¶<text>¶::: / ::: divider W / ::: continued / ::: end /
    W[^1]¶¶[^1]: <block> / Table: <words> / Topic: W / ((<text>)) / W␣␣␣W¶W␣␣␣12 / ![W](league.csv) /
    | <cell> | <cell> |¶|-|-:|¶| <cell> | <cell> |¶| <cell> | <cell> | / <cell>→<cell>¶<cell>→<cell>¶<cell>→<cell>

mail:
  text: '<header>¶MIME-Version: 1.0¶<header>¶<part>'
  header: >-
    From: Ann <ann@example.org> / From: "=?<charset>?Q?Ann_=E9?=" <a@b>, (x) ; / Subject: =?<charset>?B?w6k=?= Fall 1901 /
    Date: Sat, 9 Jan 2027 10:00:00 -0000 / Date: 31 Dec 9999 23:59 -2359 / Date: 1 Jan 0001 00:00 +2359 / <header>¶<header>
  charset: utf-8 / utf-8 / iso-8859-1 / utf-16 / utf-7 / idna / punycode / unicode_escape / base64 / unknown
  part: >-
    Content-Type: text/plain; charset=<charset>; format=flowed¶¶<letter> /
    Content-Type: text/plain¶Content-Transfer-Encoding: quoted-printable¶¶<letter>=¶=E9 /
    Content-Type: text/plain; charset="<charset>"¶Content-Transfer-Encoding: base64¶¶QSBQYXItQnVy /
    Content-Type: text/html; charset=<charset>¶¶<html><html> / Content-Type: message/rfc822¶¶<text> /
    Content-Type: multipart/alternative; boundary=b¶¶--b¶<part>¶--b¶<part>¶--b-- /
    Content-Type: multipart/related; boundary=c; start="<x>"¶¶--c¶<part>¶--c¶<part>¶--c-- /
    Content-Type: multipart/mixed; boundary=d¶¶--d¶<part>¶--d¶Content-Disposition: attachment; filename*=<charset>''a%E9¶¶x
  html: >-
    <letter> / <div><html></div><html> / <blockquote><html></blockquote> / <pre><letter></pre> / <br><html> /
    <style>p{}</style> / <!--[if mso]><html><![endif]--> / <![if !lists]><html><![endif]> / &nbsp;&#55296;&#1; / <?xml x?>
  letter: >-
    A Par-Bur␣¶F Bre H / Press: PARIS to ROME: Ha! / Grey press:¶LONDON: <letter>¶¶Ann / <letter>¶<letter>
