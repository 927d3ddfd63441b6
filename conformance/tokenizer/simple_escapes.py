# Each one-letter escape has its code.
# level: language
# needs:
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since:
for c in "\a\b\f\n\r\t\v\\\'\"":
    print(ord(c), end=" ")
print()
