# An octal escape takes one to three digits.
# level: language
# needs: keyword-arguments, bytes, builtin ord
# exercises: _PyUnicode_DecodeUnicodeEscapeInternal2
# since: 3.9
for c in "\0\12\101\1011\18":
    print(ord(c), end=" ")
print()
print("\101" == "A", b"\101\0" == b"A\x00")
