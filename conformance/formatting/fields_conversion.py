# !s, !r and !a convert before the specification applies.
# level: language
# needs:
# exercises: do_conversion
# since: 3.9
print("{0!s:>3}|{0!r:>4}|{0!a}|{1!s:.2}".format("\xe9", None))
