# \x, \u and \U take exactly two, four and eight digits.
# level: language
# needs: keyword-arguments, builtin ord
# exercises: decode_unicode_with_escapes
# since: 3.9
for c in "\x414\u20ac1\U0001F6000":
    print(ord(c), end=" ")
print()
print("\x41" == "\u0041" == "\U00000041")
