# A backslash joins lines whatever the next one's indentation.
# level: language
# needs:
# exercises: tok_continuation_line
# since: 3.9
x = 1 + \
        2 + \
3
print(x)
