# A table is indexed by code point, not by character.
# level: language
# needs:
# exercises: charmaptranslate_lookup
# since: 3.9
print("a\U0001f600".translate({"a": "x", 0x1F600: "!"}))
