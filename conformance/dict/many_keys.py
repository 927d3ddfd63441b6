# Tables too large for one- and two-byte indices find every key.
# level: language
# needs: builtin len, builtin range
# exercises: dictkeys_get_index
# since: 3.9
d = {}
for n in range(70000):
    d[n * 7] = n
print(len(d), d[0], d[127 * 7], d[32768 * 7], d[69999 * 7], 1 in d)
