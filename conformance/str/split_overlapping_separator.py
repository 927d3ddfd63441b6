# Overlapping separators are taken from the side where the split starts.
# level: language
# needs:
# exercises: rsplit
# since: 3.9
print("aaa".split("aa"), "aaa".rsplit("aa"), "x--y--z".rsplit("--", 1))
