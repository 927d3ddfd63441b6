# After the last split the rest keeps its trailing space.
# level: language
# needs:
# exercises: split_whitespace
# since: 3.9
print(" a  b c ".split(None, 1), " a b ".split(None, 0), "a  ".split(None, 1))
