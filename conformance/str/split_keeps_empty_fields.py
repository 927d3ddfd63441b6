# A separator yields empty fields, even for the empty string.
# level: language
# needs:
# exercises: split_char
# since: 3.9
print(",a,,b,".split(","), "".split(","), "a".split(","))
