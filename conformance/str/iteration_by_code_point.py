# Iteration yields one code point at a time.
# level: language
# needs: builtin ord
# exercises: unicodeiter_next
# since: 3.9
for c in "a\xe9\u20ac\U0001f600\ud800":
    print(ord(c))
