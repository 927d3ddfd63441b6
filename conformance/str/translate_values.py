# A table may give a code point, text or None.
# level: language
# needs:
# exercises: charmaptranslate_output
# since: 3.9
print("abcd".translate({97: 0x1F600, 98: "xyz", 99: None}), "ab".translate({97: ""}))
