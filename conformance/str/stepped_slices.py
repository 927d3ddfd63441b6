# A step picks code points forwards or backwards.
# level: language
# needs: slices
# exercises: unicode_subscript
# since: 3.9
s = "a\xe9b\u20acc\U0001f600"
print(s[::2], s[1::2], s[::-1], s[4:0:-3])
