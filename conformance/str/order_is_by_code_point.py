# Strings are ordered by code point, whatever their width.
# level: language
# needs:
# exercises: unicode_compare
# since: 3.9
print(
    "Z" < "a", "\xff" < "\u0100", "\uffff" < "\U00010000", "\ud800" < "\ue000", "\u0201" < "\u0102"
)
