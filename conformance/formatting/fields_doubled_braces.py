# Doubled braces are literal.
# level: language
# needs:
# exercises: MarkupIterator_next
# since:
print("{{}}".format(), "{{{}}}".format(1), "}}{{".format())
