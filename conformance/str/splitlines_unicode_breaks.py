# Eight more characters end a line, but 0x1f does not.
# level: language
# needs: builtin len, builtin ord
# exercises: BLOOM_LINEBREAK
# since: 3.9
for c in "\v\f\x1c\x1d\x1e\x85\u2028\u2029\x1f":
    print(ord(c), len(("a" + c + "b").splitlines()))
