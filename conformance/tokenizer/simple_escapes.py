# Each one-letter escape has its code.
# level: language
# needs: keyword-arguments, builtin ord
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.9
for c in "\a\b\f\n\r\t\v\\\'\"":
    print(ord(c), end=" ")
print()
