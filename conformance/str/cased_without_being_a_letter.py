# Circled letters and Roman numerals have case.
# level: language
# needs: builtin ascii
# exercises: _PyUnicode_IsCased
# since: 3.9
print(
    ascii("\u24d0\u2170".upper()), "\u24d0".islower(), "\u24d0".isalpha(), ascii("\u24d0a".title())
)
