# xmlcharrefreplace writes decimal references.
# level: language
# needs:
# exercises: xmlcharrefreplace
# since: 3.9
print(
    "\xe9\u20ac\U0010ffff<".encode("ascii", "xmlcharrefreplace"),
    "\ud800".encode("utf-8", "xmlcharrefreplace"),
)
