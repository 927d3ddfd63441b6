# Iteration yields one code point at a time.
# level: language
# needs:
# exercises: unicodeiter_next
# since:
for c in "a\xe9\u20ac\U0001f600\ud800":
    print(ord(c))
