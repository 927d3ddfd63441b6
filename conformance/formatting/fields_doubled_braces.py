# Doubled braces are literal.
# level: language
# needs:
# exercises: MarkupIterator_next
# since: 3.9
print("{{}}".format(), "{{{}}}".format(1), "}}{{".format())
