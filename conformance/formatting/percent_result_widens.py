# Wide and narrow pieces mix in one result.
# level: language
# needs:
# exercises: unicode_format_arg_output
# since: 3.9
print("%s\xe9%3s%c" % ("a", "\u20ac", 0x1F600), ("%.1s" % "a\u20ac").isascii())
