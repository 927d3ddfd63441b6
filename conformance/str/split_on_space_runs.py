# Without a separator, runs of white space split and the ends are dropped.
# level: language
# needs:
# exercises: split_whitespace
# since: 3.9
print("  a \t\nb  c ".split(), " ".split(), "".split())
