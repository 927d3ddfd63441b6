# A separator yields empty fields, even for the empty string.
# level: language
# needs:
# exercises: split_char
# since:
print(",a,,b,".split(","), "".split(","), "a".split(","))
