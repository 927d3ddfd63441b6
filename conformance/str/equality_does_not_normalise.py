# Composed and decomposed text are different strings.
# level: language
# needs:
# exercises: unicode_eq
# since:
print("\xe9" == "e\u0301", "\u212b" != "\xc5")
