# backslashreplace writes the shortest escape.
# level: language
# needs:
# exercises: backslashreplace
# since:
print(
    "\xff\u0100\U00010000".encode("ascii", "backslashreplace"),
    "\udc80".encode("utf-8", "backslashreplace"),
)
