# A backslash joins lines whatever the next one's indentation.
# level: language
# needs:
# exercises: tok_continuation_line
# since:
x = 1 + \
        2 + \
3
print(x)
