# Strings sort by code point, with prefixes first.
# level: language
# needs:
# exercises: unsafe_latin_compare
# since:
print(sorted(["b", "ab", "", "\xe9", "a", "B"]), sorted(["\U0001f600", "\uff41", "z"]))
