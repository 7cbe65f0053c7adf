"""What the commands say of a zine, in the forms that are promised to stay."""


def answers(ed):
    games = sorted(path.parent.name for path in ed.root.glob("games/*/game.yaml"))
    post = {"post": ed.json("post", "list")} if (ed.root / "post").exists() else {}
    return post | {
        "readers": ed.json("subs", "list"),
        "credit": ed.json("credit"),
        "positions": {game: ed.json("game", "show", game, "--as", "gm") for game in games},
        "open turn": ed.json("adjudicate", "albatross"),
        "number": ed.ok("numbers", "assign", "albatross", "--year", 2027).out,
    }
