# backslashreplace writes the shortest escape, for what the encoding lacks.
# level: language
# needs:
# exercises: backslashreplace
# since: 3.9
for name in "ascii", "latin-1", "utf-8":
    print("\xff\u0100\U00010000\udc80".encode(name, "backslashreplace"))
