# Equal numbers share an entry, under the first key.
# level: language
# needs: floats, complex
# exercises: insertdict
# since: 3.9
d = {1.0: "a"}
d[1] = "b"
d[True] = "c"
d[1 + 0j] = "d"
print(d)
