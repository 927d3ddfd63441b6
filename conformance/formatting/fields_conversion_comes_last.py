# The conversion applies to the end of the chain.
# level: language
# needs:
# exercises: output_markup
# since: 3.9
print("{0[0]!r:*^7}".format(["a"]))
