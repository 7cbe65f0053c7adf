def test_a_partial_backup_is_saved_whole(ed, client):
    ed.issue(1, "notice: Hello")
    ed.ok("publish", "--yes")
    client.ok("/backups", "back-up")
    first = min(ed.root.glob("backups/*.zip")).name
    assert f"{first}: partial" in client.page("/backups").xpath("//main//li/text()")
    assert "Saved whole" in client.ok("/backups", "save-whole", backup=first)
    [saved] = ed.root.glob("backups/whole-0001-*.zip")
    assert f"{saved.name}: whole" in client.page("/backups").xpath("//main//li/text()")
