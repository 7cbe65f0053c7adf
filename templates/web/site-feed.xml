{% set home = edition.website and edition.website.rstrip("/") ~ "/" %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ edition.language }}">
  <id>{{ id_of("feed.xml") }}</id>
  <title>{{ edition.title }}</title>
  {% if edition.tagline %}
  <subtitle>{{ edition.tagline }}</subtitle>
  {% endif %}
  <updated>{{ updated }}T00:00:00Z</updated>
  {% for editor in edition.editors or [edition.title] %}
  <author><name>{{ editor }}</name></author>
  {% endfor %}
  <link rel="self" type="application/atom+xml" href="{{ home }}feed.xml"/>
  <link rel="alternate" type="text/html" href="{{ home }}index.html"/>
  {% for issue in issues | reverse %}
  <entry>
    <id>{{ id_of(issue.address) }}</id>
    <title>{{ edition.title }} {{ issue.number }}</title>
    <updated>{{ issue.published }}T00:00:00Z</updated>
    <link rel="alternate" type="text/html" href="{{ home }}{{ issue.address | urlencode }}"/>
    {% if issue.pdf %}
    <link rel="related" type="application/pdf" href="{{ home }}{{ issue.pdf | urlencode }}"/>
    {% endif %}
    <summary>{{ issue.page.opening ~ "\n\n" if issue.page.opening }}{{ issue.page.contents | map("last") | join(" · ") or issue.date }}</summary>
  </entry>
  {% endfor %}
</feed>
