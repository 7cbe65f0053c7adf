"""Older mail within a letter, as each mail program and language sets it out."""

import random
import time

import pytest

from zine.letters.quoting import own_words, quoted_spans, without_struck

OWN = "Dear Doug,\n\nA Par-Bur\nF Bre-MAO\n\nAnn\n\n"
OLD = "Your orders on file:\nA Par-Pic\n"
MARKED = "> Your orders on file:\n>\n> A Par-Pic\n"
DOUG = "Doug Dale <doug@example.org>"


def quoted(text):
    return [text[start:end] for start, end in quoted_spans(text)]


ATTRIBUTIONS = [
    # Gmail
    f"On Mon, 1 Feb 2027 at 10:15, {DOUG} wrote:",
    f"On Mon, Feb 1, 2027 at 10:15\u202fAM {DOUG}\nwrote:",
    "On Mon, 1 Feb 2027 at 10:15, Douglas Dale of The Swift <\ndoug@example.org> wrote:",
    "On Mon, 1 Feb 2027 at 10:15, Douglas Dale of The Swift Zine <\n"
    "douglas.dale.of.the.swift.postal.diplomacy.zine@mail.example.org>\nwrote:",
    "Am Mo., 1. Feb. 2027 um 10:15 Uhr schrieb Doug Dale <\ndoug@example.org>:",
    f"Le lun. 1 févr. 2027 à 10:15, {DOUG} a\nécrit :",
    "El lun, 1 feb 2027 a las 10:15, Doug Dale (<doug@example.org>)\nescribió:",
    f"Op ma 1 feb 2027 om 10:15 schreef {DOUG}:",
    f"Den mån 1 feb. 2027 kl 10:15 skrev {DOUG}:",
    f"pon., 1 lut 2027 o 10:15 {DOUG} napisał(a):",
    f"пн, 1 февр. 2027 г. в 10:15, {DOUG}:",
    f"2027年2月1日(月) 10:15 {DOUG}:",
    f"{DOUG} 于2027年2月1日周一 10:15写道：",
    "Doug Dale <\ndoug@example.org> 于2027年2月1日周一 10:15写道：",
    f"2027-02-01 10:15 GMT+01:00 {DOUG}:",
    # Apple Mail
    f"On 1 Feb 2027, at 10:15, {DOUG} wrote:",
    "On Feb 1, 2027, at 10:15 AM, Doug <doug@example.org<mailto:doug@example.org>> wrote:",
    f"1 feb. 2027 kl. 10:15 skrev {DOUG}:",
    f"Wiadomość napisana przez {DOUG} w dniu 01.02.2027, o godz. 10:15:",
    f"2027/02/01 10:15、{DOUG}のメール:",
    f"在 2027年2月1日，10:15，{DOUG} 写道：",
    # Thunderbird
    "On 01/02/2027 10:15, Doug Dale wrote:",
    "On 2/1/27 10:15 AM, doug wrote:",
    "Am 01.02.27 um 10:15 schrieb Doug Dale:",
    "Le 01/02/2027 à 10:15, Doug Dale a écrit\xa0:",
    "El 1/2/27 a las 10:15, Doug Dale escribió:",
    "W dniu 1.02.2027 o 10:15, Doug Dale pisze:",
    "01.02.2027 10:15, Doug Dale пишет:",
    "在 2027/2/1 10:15, 道格 写道:",
    # Yahoo, AOL, Proton and GMX
    f"    On Monday, 1 February 2027 at 10:15:00 GMT, {DOUG} wrote:  ",
    f"    Am Montag, 1. Februar 2027 um 10:15:00 MEZ hat {DOUG} Folgendes geschrieben:",
    "In a message dated 2/1/2027 10:15:00 AM Eastern Standard Time, doug@example.org writes:",
    f"------- Original Message -------\nOn Monday, February 1st, 2027 at 10:15, {DOUG} wrote:",
    f"Am 01.02.27, 10:15 schrieb {DOUG}:",
]


@pytest.mark.parametrize("attribution", ATTRIBUTIONS)
def test_an_attribution_quotes_all_below_it(attribution):
    old = f"{attribution}\n\n{OLD}"
    assert quoted(OWN + old) == [old]
    assert quoted(f"A Par-Bur\n{old}") == [old]


@pytest.mark.parametrize(
    "attribution",
    [
        *ATTRIBUTIONS,
        "Doug Dale wrote:",
        "Doug Dale schreef op 1-2-2027 om 10:15:",
        f"{DOUG} kirjoitti:",
    ],
)
def test_above_marked_lines_it_quotes_only_those(attribution):
    old = f"{attribution}\n\n{MARKED}"
    assert quoted(f"{OWN}{old}\nF Bre-ENG instead\n") == [old]


HEADERS = [
    "From: Doug Dale\nSent: 01 February 2027 10:15\nTo: Ann Alder\nSubject: Swift 12",
    f"*From:* {DOUG}\n*Sent:* Monday, February 1, 2027 10:15 AM\n*To:* Ann\n*Subject:* Swift",
    f"From: {DOUG}\nTo: Ann <ann@example.org>; Bob\n<bob@example.org>; Cy <cy@example.org>;\n"
    "Di Dogwood\nSent: Mon, Feb 1, 2027 10:15 am\nSubject: Swift",
    f"Gesendet: Montag, 01. Februar 2027 um 10:15 Uhr\nVon: {DOUG}\nAn: Ann\nBetreff: Swift",
    "De\xa0: Doug Dale\nEnvoyé\xa0: lundi 1 février 2027 10:15\nÀ\xa0: Ann\nObjet\xa0: Swift",
    f"De: {DOUG}\nEnviado el: lunes, 1 de febrero de 2027 10:15\nPara: Ann\nAsunto: Swift",
    "Van: Doug Dale\nVerzonden: maandag 1 februari 2027 10:15\nAan: Ann\nOnderwerp: Swift",
    "Från: Doug Dale\nSkickat: den 1 februari 2027 10:15\nTill: Ann\nÄmne: Swift",
    "Od: Doug Dale\nWysłane: poniedziałek, 1 lutego 2027 10:15\nDo: Ann\nTemat: Swift",
    "От: Doug Dale\nОтправлено: 1 февраля 2027 г. 10:15\nКому: Ann\nТема: Swift",
    "差出人: Doug Dale\n送信日時: 2027年2月1日 10:15\n宛先: Ann\n件名: Swift",
    "发件人：Doug Dale\n发送时间：2027年2月1日 10:15\n收件人：Ann\n主题：Swift",
    "Από: Doug Dale\nΣτάλθηκε: Δευτέρα, 1 Φεβρουαρίου 2027 10:15\nΠρος: Ann\nΘέμα: Swift",
    "प्रेषक: Doug Dale\nभेजा गया: 1 फ़रवरी 2027 10:15\nप्रति: Ann\nविषय: Swift",
    f"Subject: \tSwift\nDate: \tMon, 1 Feb 2027 10:15:00 +0000\nFrom: \t{DOUG}",
    "Von: Doug Dale\nGesendet: Montag, 28. Dezember 2026\nAn: Jürgen\nBetreff: Swift",
    "Feladó: Doug Dale\nKüldve: 2027. február 1.\nCímzett: Ann\nTárgy: Swift",
    "Van: Doug Dale\nAan: Ann\nDatum: 1 februari 2027",
    "From: Doug Dale [mailto:doug@example.org]\nTo: Ann\nSubject: Swift",
]


@pytest.mark.parametrize("headers", HEADERS)
@pytest.mark.parametrize(
    "above",
    [
        "",
        "________________________________\n",
        "-----Ursprüngliche Nachricht-----\n",
        "---------- Forwarded message ---------\n",
        "Début du message réexpédié :\n\n",
    ],
)
def test_headers_quote_all_below_them(above, headers):
    old = f"{above}{headers}\n\n{OLD}"
    assert quoted(OWN + old) == [old]
    assert quoted(old) == ([old] if above else [])


def test_a_paste_may_quote_below_its_own_headers():
    old = f"{HEADERS[0]}\n\n{OLD}"
    assert quoted(f"{HEADERS[1]}\n\n{OWN}{old}") == [old]


def test_yahoo_goes_straight_on_from_the_attribution():
    old = f" On Monday, 1 February 2027 at 10:15:00 GMT, {DOUG} wrote: {OLD}"
    assert quoted(OWN + old) == [old]


def test_samsung_runs_it_all_into_one_line():
    old = (
        f"-------- Original message --------From: {DOUG} Date: 01/02/2027  10:15  (GMT+00:00) "
        "To: ann@example.org Subject: Swift A Par-Pic\n"
    )
    assert quoted(OWN + old) == [old]


@pytest.mark.parametrize(
    "line",
    ["PS: see below", "--- End of press ---", "I have forwarded Bob's orders:", "=== END ==="],
)
def test_the_writers_last_line_is_not_taken_with_the_headers(line):
    old = f"{HEADERS[0]}\n\n{OLD}"
    assert quoted(f"{OWN}{line}\n{old}") == [old]


def test_an_attachment_ends_an_unmarked_quotation():
    old = f"{HEADERS[0]}\n\n{OLD}"
    assert quoted(f"{OWN}{old}\n[Attachment: orders.txt]\nA Mar-Spa\n") == [old]
    assert quoted(f"{OWN}[Attachment: orders.txt]\n{old}") == []


def test_answers_between_marked_lines_are_the_writers():
    text = "> A Par-Pic\nNo, make this one a hold:\n> F Bre-ENG\n\n| A Mar-Spa\nAnn"
    assert quoted(text) == ["> A Par-Pic\n", "> F Bre-ENG\n\n| A Mar-Spa\n"]
    assert own_words(text)[0] == "\nNo, make this one a hold:\n\n\n\nAnn"


@pytest.mark.parametrize(
    "own",
    [
        "Game: Swift\nPower: England\nSeason: Spring 1901\nDate: 1 Feb 2027",
        "Game: Swift\nPower: England\nDate: 1 Feb 2027 10:15\nE-mail: ann@example.org",
        "Partie: Swift\nMacht: England\nDatum: 1. Februar 2027",
        "Tel: 01632 960123\nEmail: ann@example.org\nWeb: example.org",
        "LONDON: Fog.\nPARIS: Write to tsar@example.org\nROME: Rain at 10:15.",
        "From: The Tsar\nTo: The Sultan\nDate: 3 March 1901\nSubject: Your fleet",
        "Orders for Spring 1901:",
        "My orders for the 14 February 2027 deadline:",
        "My orders for the 14 February 2027 18:00 London deadline:",
        "On 3 March I move to:",
        "LONDON, 3 March 1901:",
        "LONDON, 3 March 1901, 10:15, The Times wrote:",
        "ROME, 1 Feb 2027, 10:15 GMT:",
        "From 1 March 2027 I am at ann@example.org, so note this:",
        "I shall be away from 14 February 2027, and my flight leaves at 10:15 so\nhere goes:",
        "A Par > Bur",
        "| Unit | Order |\n|------|-------|\n| A Par | Bur |",
        ">>> PRESS <<<",
        "----- Press -----",
        "________________________________",
    ],
)
def test_what_only_resembles_quoting(own):
    assert quoted(f"Dear Doug,\n\n{own}\nA Par-Bur\n") == []
    assert quoted(f"{own}\nA Par-Bur\n") == []


def test_a_letter_quoted_from_top_to_bottom_is_its_own():
    text = "> A Par-Bur\n>\n> > A Par-Pic\n"
    assert quoted(text) == ["> > A Par-Pic\n"]
    assert own_words(text) == (" A Par-Bur\n\n\n", "> A Par-Pic")


def test_struck_words_of_any_length_are_taken_out():
    long = "All is lost. " * 40 + "Farewell."
    assert without_struck(f"A Par ~~Pic~~ Bur ~~{long}~~") == ("A Par ; Bur ;", ["Pic", long])


def test_spans_are_whole_lines_in_order():
    pieces = [*ATTRIBUTIONS, *HEADERS, OWN, MARKED, "", "_____", "|", "[Attachment: a]", "a:", "<"]
    lines = "\n".join(pieces).split("\n")
    chance = random.Random(1)
    for _ in range(2000):
        text = "\n".join(chance.choices(chance.choice([pieces, lines]), k=chance.randrange(9)))
        done = -1
        for start, end in quoted_spans(text):
            assert done < start < end <= len(text), text
            assert text[start - 1 : start] in ("", "\n"), text
            assert end == len(text) or text[end - 1] == "\n", text
            done = end


@pytest.mark.parametrize(
    "piece", ["\n", "> a\n", "a: b\n", "a:\n", ">", "| ", "-", " ", "~~a ", "a@"]
)
def test_no_text_takes_long(piece):
    text = "Ann\n" + piece * (100_000 // len(piece)) + ":"
    started = time.process_time()
    without_struck(own_words(text)[0])
    assert time.process_time() - started < 5
