# Earlier deletions and replacements survive a later wide result.
# level: language
# needs:
# exercises: unicode_fast_translate
# since: 3.9
print("aabbccaa".translate({97: None, 98: "B", 99: "\u20ac"}))
