# A long needle is found after many near misses.
# level: language
# needs:
# exercises: _two_way
# since: 3.9
needle = "x" + "a" * 200 + "y"
text = ("x" + "a" * 200 + "z") * 200 + needle
print(text.find(needle), text.count(needle), text.find(needle, 0, -1))
