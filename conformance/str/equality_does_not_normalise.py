# Composed and decomposed text are different strings.
# level: language
# needs:
# exercises: unicode_eq
# since: 3.9
print("\xe9" == "e\u0301", "\u212b" != "\xc5")
