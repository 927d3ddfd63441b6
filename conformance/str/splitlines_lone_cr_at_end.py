# A CR at the very end is a whole break.
# level: language
# needs:
# exercises: splitlines
# since: 3.9
print("a\r".splitlines(True), "\r\r\n".splitlines(True), "\u20ac\r\n".splitlines())
