# A nested field has its own accessors, conversion and specification.
# level: language
# needs:
# exercises: output_markup
# since: 3.9
print("{0:{1[0]!s}>{2:x}}".format("a", ["*"], 4))
