# Strings sort by code point, with prefixes first.
# level: language
# needs: builtin sorted
# exercises: unsafe_latin_compare
# since: 3.9
print(sorted(["b", "ab", "", "\xe9", "a", "B"]), sorted(["\U0001f600", "\uff41", "z"]))
