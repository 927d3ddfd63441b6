# A search finds matches that begin with an anchor, an optional part or a lookaround.
# level: language
# needs: comprehensions, import re
# exercises: sre_search
# since: 3.9
import re
for pattern in r"(^|[^a])bc", r"x*$", r"(?=b)\w|^c", r"(?:ab)?c", r"(a|b){2}c", r"\s*\Z", r"(b)?(?(1)c|a)":
    print([match.span() for match in re.finditer(pattern, "cabc bc\nxx")])
