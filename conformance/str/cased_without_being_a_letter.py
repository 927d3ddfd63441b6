# Circled letters and Roman numerals have case.
# level: language
# needs:
# exercises: _PyUnicode_IsCased
# since:
print(
    ascii("\u24d0\u2170".upper()), "\u24d0".islower(), "\u24d0".isalpha(), ascii("\u24d0a".title())
)
