from writing.writer import png

from zine.source.folder import Folder


def test_the_look_is_chosen_on_the_settings_screen(ed, client):
    client.ok("/settings", "look-form", accent="#1a5276", display_face="slab")
    client.ok("/settings", "masthead-form", address="", website="example.org")
    assert client.refused("/settings", "masthead-form", issn="1234-5678")[0][0] == "issn"
    assert client.refused("/settings", "picture-form", file=("a.png", b"words"))[0][0] == "file"
    for _ in range(2):
        client.ok("/settings", "picture-form", file=("Mine.PNG", png()))
    settings = Folder(ed.root).settings
    assert (settings.accent.hex(), settings.display_face) == ("1a5276", "slab")
    assert (settings.address, settings.website) == ((), "https://example.org")
    assert settings.logo == "assets/logo-2.png"
    client.ok("/settings", "picture-form", remove="logo")
    assert not Folder(ed.root).settings.logo
    assert (ed.root / "assets/logo-2.png").read_bytes() == png()
